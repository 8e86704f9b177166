import { expect, test } from 'vitest'
import { createFrame } from '../../../src/engine/simulation/frame.ts'
import { game } from '../../../src/games/monster-maze/game.ts'
import { drawCorridor } from '../../../src/games/monster-maze/view/corridor/picture.ts'
import { Screen } from '../../../src/games/monster-maze/view/corridor/screen.ts'
import { surfacesOf } from '../../../src/games/monster-maze/view/corridor/surfaces.ts'
import { monsterMoves } from '../../../src/games/monster-maze/view/monster-moves.ts'
import { arrange } from './arrange.ts'

const [WIDTH, HEIGHT] = [120, 80]
const surfaces = surfacesOf(1)

/** What the player sees along a row of cells. The way out is behind them. */
function seen(row, { turned = 0, config = {} } = {}) {
  const frame = createFrame()
  game.paint(arrange([`X...>${row}`, '.'.repeat(5 + row.length)], { warningRadius: 0, ...config }).world, frame)
  const lamp = { x: 4.5, y: 0.5, heading: Math.PI / 2 + turned, strength: 1, chill: 0, flare: 0 }
  const figures = monsterMoves({ frame, events: [] }, false).map(({ kind, to }) => ({ kind, ...to, progress: 1 }))
  const screen = new Screen(WIDTH, HEIGHT)
  drawCorridor(screen, frame, surfaces, { lamp, figures, seconds: 0 })
  return screen.pixels
}

const differences = (one, other) => one.filter((pixel, index) => pixel !== other[index]).length

/** The mean red of the middle of the picture, above the dark's own. */
function brightness(pixels) {
  const middle = [-2, -1, 0, 1].flatMap((row) => [...pixels.subarray((36 + row) * WIDTH + 56).slice(0, 8)])
  return middle.reduce((sum, pixel) => sum + (pixel & 255) - 12, 0) / middle.length
}

test('the light falls off with distance, and ends where sight does', () => {
  const walls = [0, 1, 2, 4].map((cells) => brightness(seen(`${'.'.repeat(cells)}#`)))
  expect(walls).toEqual(walls.toSorted((one, other) => other - one))
  expect(walls[0]).toBeGreaterThan(4 * walls[3])
  expect(walls[3]).toBeGreaterThan(1)
  expect(brightness(seen('.........'))).toBeLessThan(walls[3])
  expect(differences(seen('......#..'), seen('.......G.'))).toBe(0)
})

test('a zombie grows as it comes', () => {
  const sizes = ['...Z..', '..Z...', '.Z....', 'Z.....'].map((row) => differences(seen(row), seen('......')))
  for (let step = 1; step < sizes.length; step++) expect(sizes[step]).toBeGreaterThan(1.3 * sizes[step - 1])
  expect(sizes[0]).toBeGreaterThan(20)
})

test('a wall hides a zombie, and a ghost shows through it', () => {
  expect(differences(seen('#Z.'), seen('#..'))).toBe(0)
  expect(brightness(seen('#G.'))).not.toBe(brightness(seen('#..')))
  expect(differences(seen('#G.'), seen('#..'))).toBeGreaterThan(200)
})

test('every pixel is drawn at any point of a turn, with the least sight and the most', () => {
  for (const forwardVision of [1, 256]) {
    for (let turned = 0; turned < 2 * Math.PI; turned += Math.PI / 4) {
      expect(seen('.Z#G', { turned, config: { forwardVision } }).every((pixel) => pixel >>> 24 === 255)).toBe(true)
    }
  }
})
