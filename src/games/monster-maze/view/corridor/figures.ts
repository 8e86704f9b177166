import { mix } from 'myriad-arcade/ui'
import type { Point } from '../../board.ts'
import { scatter } from '../scatter.ts'
import type { Monster } from '../sight.ts'
import { BITMAPS, type Bitmap, LUMINOUS } from './bitmaps.ts'
import type { Eye } from './eye.ts'
import type { Screen } from './screen.ts'
import { EYE_LEVEL } from './walls.ts'

/** A monster or a flare as it is drawn now, by its middle. */
export interface Figure extends Point {
  kind: Monster | 'flare'
  /** How far a ghost has appeared, or a zombie has come in its step, from 0 to 1. */
  progress: number
}

/** Where a bitmap goes on the screen. `shift` moves each row sideways, by its share of the way down. */
interface Placement {
  middle: number
  top: number
  height: number
  shift(down: number): number
}

const NEAREST = 0.2
/** Heights are in cells. Eyes are in pixels of the bitmap, from its middle and its top. */
const WALKERS = {
  zombie: { height: 0.94, eyes: { across: [-3.5, 4.5], down: 9.5, colour: 0xffa030 } },
  hunter: { height: 1, eyes: { across: [-3.5, 3.5], down: 12.5, colour: 0xff2030 } },
}
const FLARE_HEIGHT = 0.3
const GHOST_HEIGHT = 0.88
/** Even beyond the lamp, a zombie is a shape against the dark. */
const SILHOUETTE = 0.16
const GHOST_GLOW = 0x7fe4ff
const GHOST_SHADOW = 0x080c22
const FLAME_GLOW = 0xffb060
const MOTES = 36

/** Draws the monsters from far to near. Walls only dim a ghost, and hide the rest. */
export function drawFigures(screen: Screen, eye: Eye, figures: readonly Figure[], seconds: number): void {
  const inFront = figures.map((figure) => ({ ...figure, ...eye.locate(figure) })).filter(({ depth }) => depth > NEAREST)
  for (const { kind, x, y, progress, depth, aside } of inFront.sort((one, other) => other.depth - one.depth)) {
    const size = screen.focalLength / depth
    const middle = screen.width / 2 + aside * size
    const floor = screen.horizon + EYE_LEVEL * size
    const phase = seconds + 1.3 * x + 2.1 * y
    if (kind === 'flare') {
      const height = size * FLARE_HEIGHT
      if (depth < screen.depths[Math.floor(middle)]) drawGlow(screen, middle, floor - height / 2, height, 0xff4050, 0.5)
      forEachPixel(
        screen,
        BITMAPS.flare,
        { middle, top: floor - height, height, shift: () => 0 },
        (column, row, pixel) => {
          if (depth < screen.depths[column]) screen.plot(column, row, pixel, 1)
        },
      )
    } else if (kind !== 'ghost') {
      const lurch = Math.sin(2 * Math.PI * progress)
      const height = size * WALKERS[kind].height * (1 + 0.012 * Math.sin(2.6 * phase) - 0.06 * Math.abs(lurch))
      const lean = size * (0.03 * Math.sin(1.5 * phase) + 0.1 * lurch)
      const light = Math.max(SILHOUETTE, 1.35 * eye.lightAt(depth, aside, 0))
      const place = { middle, top: floor - height, height, shift: (down: number) => lean * (1 - down) }
      forEachPixel(screen, BITMAPS[kind], place, (column, row, pixel) => {
        if (depth < screen.depths[column]) screen.plot(column, row, pixel, light)
      })
      drawEyes(screen, kind, place, depth)
    } else {
      const height = size * GHOST_HEIGHT * mix(1.3, 1, progress)
      const top = floor - height - size * (0.06 + 0.03 * Math.sin(1.9 * phase))
      const shift = (down: number): number => size * mix(0.2, 0.035, progress) * down * Math.sin(3 * phase + 9 * down)
      const presence = progress * (0.86 + 0.1 * Math.sin(1.3 * phase))
      // It drinks the light around it, so that it shows even on a bright wall.
      drawGlow(screen, middle, top + 0.4 * height, 1.1 * size, GHOST_SHADOW, 1.8 * presence)
      drawGlow(screen, middle, top + 0.3 * height, 0.5 * size, GHOST_GLOW, 0.4 * presence)
      forEachPixel(screen, BITMAPS.ghost, { middle, top, height, shift }, (column, row, pixel, down) => {
        const isBehindWall = depth > screen.depths[column]
        const opacity = presence * Math.min(1, 2.6 * (1 - down)) * (isBehindWall ? 0.42 + 0.26 * (row & 1) : 0.85)
        screen.blend(column, row, isBehindWall ? pixel & GHOST_GLOW : pixel, opacity)
      })
    }
  }
}

/** The monster that has just caught the player, at their very face. `progress` runs from 0 to 1 as it comes. */
export function drawLunge(screen: Screen, kind: Monster, progress: number): void {
  const height = screen.focalLength * mix(1.1, 2.9, progress)
  const place = { middle: screen.width / 2, top: screen.horizon - 0.19 * height, height, shift: () => 0 }
  forEachPixel(screen, BITMAPS[kind], place, (column, row, pixel) => {
    if (kind !== 'ghost') screen.plot(column, row, pixel, 1)
    else screen.blend(column, row, pixel, 0.85)
  })
}

/** The lamp in the player's hand, which swings by `swing` from -1 to 1. A blue flame has its red and blue swapped. */
export function drawLantern(screen: Screen, swing: number, strength: number, chill: number): void {
  const { lantern } = BITMAPS
  const scale = Math.max(1, Math.round(screen.focalLength / 100))
  const height = scale * lantern.height
  const middle = screen.width - scale * (lantern.width / 2 - 3 + 2 * swing)
  const top = screen.height - height + scale * (1 + Math.abs(swing))
  const glow = chill > 0.5 ? GHOST_GLOW : FLAME_GLOW
  drawGlow(screen, middle - 12.5 * scale, top + 21 * scale, 30 * scale, glow, 0.42 * strength * strength)
  forEachPixel(screen, lantern, { middle, top, height, shift: () => 0 }, (column, row, pixel) => {
    const isFlame = pixel & LUMINOUS && strength > 0.5
    screen.plot(column, row, isFlame ? pixel : pixel & ~LUMINOUS, 0.2 + 0.8 * strength)
    if (isFlame) screen.blend(column, row, ((pixel & 255) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 255), chill)
  })
}

/** Specks that hang in the air of the maze, and so drift past as the player walks. */
export function drawDust(screen: Screen, eye: Eye, seconds: number): void {
  const around = (centre: number, place: number): number => centre + ((((place - centre) % 3) + 3) % 3) - 1.5
  for (let mote = 0; mote < MOTES; mote++) {
    const x = around(eye.x + eye.aheadX, 3 * scatter(mote, 0, 0) + 0.05 * Math.sin(0.4 * seconds + mote))
    const y = around(eye.y + eye.aheadY, 3 * scatter(mote, 1, 0) + 0.02 * seconds)
    const fall = (scatter(mote, 2, 0) + 0.018 * seconds) % 1
    const { depth, aside } = eye.locate({ x, y })
    const column = Math.floor(screen.width / 2 + (aside * screen.focalLength) / depth)
    const row = Math.floor(screen.horizon + ((fall - 1 + EYE_LEVEL) * screen.focalLength) / depth)
    if (depth < NEAREST || !(depth < screen.depths[column]) || row < 0 || row >= screen.height) continue
    screen.blend(column, row, 0xffe9c2, Math.min(0.6, 0.5 * eye.lightAt(depth, aside, 0)) * Math.sin(Math.PI * fall))
  }
}

/** From afar a monster's eyes are less than a pixel, and they are what the player should see first. */
function drawEyes(
  screen: Screen,
  kind: keyof typeof WALKERS,
  { middle, top, height, shift }: Placement,
  depth: number,
): void {
  const { eyes } = WALKERS[kind]
  const texel = height / BITMAPS[kind].height
  for (const across of eyes.across) {
    const x = middle + shift(0.15) + across * texel
    if (!(depth < screen.depths[Math.floor(x)])) continue
    drawGlow(screen, x, top + eyes.down * texel, Math.max(2, 2.6 * texel), eyes.colour, 1)
  }
}

function drawGlow(screen: Screen, x: number, y: number, radius: number, colour: number, opacity: number): void {
  for (let row = Math.max(0, Math.floor(y - radius)); row < Math.min(screen.height, y + radius); row++) {
    for (let column = Math.max(0, Math.floor(x - radius)); column < Math.min(screen.width, x + radius); column++) {
      const near = 1 - Math.sqrt((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2) / radius
      if (near > 0) screen.blend(column, row, colour, Math.min(1, opacity * near * near))
    }
  }
}

function forEachPixel(
  screen: Screen,
  bitmap: Bitmap,
  { middle, top, height, shift }: Placement,
  draw: (column: number, row: number, pixel: number, down: number) => void,
): void {
  const scale = height / bitmap.height
  for (let row = Math.max(0, Math.ceil(top)); row < Math.min(screen.height, top + height); row++) {
    const down = (row - top) / height
    const left = middle + shift(down) - (scale * bitmap.width) / 2
    const first = Math.floor(down * bitmap.height) * bitmap.width
    const end = Math.min(screen.width, left + scale * bitmap.width)
    for (let column = Math.max(0, Math.ceil(left)); column < end; column++) {
      const pixel = bitmap.pixels[first + Math.floor((column - left) / scale)]
      if (pixel) draw(column, row, pixel, down)
    }
  }
}
