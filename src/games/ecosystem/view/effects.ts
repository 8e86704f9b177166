import { addSprite, createFrame, type GameEvent, spritesOf } from 'myriad-arcade/engine'
import { Bursts, SpriteLayer, type Tileset } from 'myriad-arcade/phaser'
import { easedProgress } from 'myriad-arcade/ui'
import type Phaser from 'phaser'
import type { GridKind } from '../board.ts'
import type { Happening } from '../happenings.ts'
import type { Species } from '../species.ts'
import { centreOf } from './geometry.ts'
import { SCENERY_TILE, type SceneryName } from './tiles.ts'
import { rowOf } from './wording.ts'

interface Effect {
  /** Flashes on the cell. */
  sign?: SceneryName
  /** How many sparks fly, in the colour of whoever suffered. */
  sparks?: number
  /** Heard when the human is in it. */
  sound?: string
}

const EFFECTS: Record<Happening, Effect> = {
  killed: { sign: 'clash', sparks: 10, sound: 'fight' },
  poisoned: { sign: 'skull', sparks: 6 },
  burned: { sign: 'skull', sparks: 6 },
  starved: { sign: 'skull' },
  froze: { sign: 'skull' },
  autumn: {},
  winter: {},
  spring: { sparks: 24 },
  bred: { sign: 'heart' },
  fled: { sign: 'dust', sound: 'dodge' },
  repelled: { sign: 'shield', sound: 'dodge' },
  ate: { sound: 'munch' },
  purified: { sign: 'clash', sparks: 8, sound: 'fight' },
  aged: {},
  arrived: { sign: 'dust' },
  immortal: { sparks: 24 },
  boosted: { sparks: 24, sound: 'immortal' },
  sprinting: { sparks: 24, sound: 'immortal' },
  shielded: { sparks: 24, sound: 'immortal' },
  purifying: { sparks: 24, sound: 'immortal' },
  died: { sparks: 40 },
}
const SIGN_MS = 620
const SIGN_RISE = 0.45

/** The sounds of what the human did or met. */
export function soundsOf(events: readonly GameEvent[], species: readonly Species[]): string[] {
  const sounds = events
    .filter(({ urgent }) => urgent)
    .flatMap(({ type, object }) =>
      type === 'ate' && rowOf(species, object).strengthGain > 0 ? 'stronger' : (EFFECTS[type as Happening].sound ?? []),
    )
  return [...new Set(sounds)]
}

/** Shows a turn's fights, births and deaths where they happened. Under reduced motion it shows nothing. */
export class Effects {
  private readonly frame = createFrame()
  private readonly signs: SpriteLayer
  private readonly bursts: Bursts

  constructor(scene: Phaser.Scene, atlas: Tileset) {
    this.signs = new SpriteLayer(scene, atlas)
    this.bursts = new Bursts(scene)
  }

  show(events: readonly GameEvent[], grid: GridKind, species: readonly Species[]): void {
    const signs = spritesOf(this.frame, 'signs', events.length)
    for (const event of events) {
      const { sign, sparks } = EFFECTS[event.type as Happening]
      const { x, y } = centreOf(event, grid)
      if (sign) addSprite(signs, SCENERY_TILE[sign], x, sign === 'clash' ? y : y - SIGN_RISE, x, y)
      const colour = rowOf(species, event.object ?? event.subject).color
      if (sparks) this.bursts.burst(x, y, colour, { count: sparks, reach: event.urgent ? 1.6 : 0.9 })
    }
    const startedAt = performance.now()
    const progress = (): number => easedProgress(startedAt, SIGN_MS)
    this.signs.show(signs, progress)
    this.signs.style = (pose): void => {
      pose.alpha = 1 - progress() ** (pose.tile === SCENERY_TILE.clash ? 1 : 4)
    }
  }
}
