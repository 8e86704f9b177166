import { numberTiles } from 'myriad-arcade/engine'

export const POWER_UPS = ['multiBall', 'widePaddle', 'stickyPaddle', 'slowBall', 'extraLife', 'energyBall'] as const
export type PowerUp = (typeof POWER_UPS)[number]

export const TIMED_POWER_UPS = ['widePaddle', 'stickyPaddle', 'slowBall'] as const
export type TimedPowerUp = (typeof TIMED_POWER_UPS)[number]

interface BrickKind {
  symbol: string
  name: string
  label: string
  color: string
  hits: number
  drops?: PowerUp
}

const BRICKS = [
  { symbol: 'R', name: 'red', label: 'Red', color: 'red', hits: 1 },
  { symbol: 'O', name: 'orange', label: 'Orange', color: 'orange', hits: 1 },
  { symbol: 'G', name: 'green', label: 'Green', color: 'green', hits: 1 },
  { symbol: 'C', name: 'cyan', label: 'Cyan', color: 'cyan', hits: 1 },
  { symbol: 'B', name: 'blue', label: 'Blue', color: 'blue', hits: 1 },
  { symbol: 'Y', name: 'yellow', label: 'Yellow', color: 'yellow', hits: 1 },
  { symbol: 'P', name: 'purple', label: 'Purple', color: 'purple', hits: 1 },
  { symbol: '2', name: 'twoHits', label: 'Two hits', color: 'silver', hits: 2 },
  { symbol: '3', name: 'threeHits', label: 'Three hits', color: 'silver', hits: 3 },
  { symbol: '4', name: 'fourHits', label: 'Four hits', color: 'silver', hits: 4 },
  { symbol: '#', name: 'unbreakable', label: 'Unbreakable', color: 'gray', hits: 1 },
  { symbol: '*', name: 'explosive', label: 'Explosive', color: 'magenta', hits: 1 },
  { symbol: 'M', name: 'multiBall', label: 'Drops multi-ball', color: 'gold', hits: 1, drops: 'multiBall' },
  { symbol: 'W', name: 'widePaddle', label: 'Drops wide paddle', color: 'gold', hits: 1, drops: 'widePaddle' },
  { symbol: 'S', name: 'stickyPaddle', label: 'Drops sticky paddle', color: 'gold', hits: 1, drops: 'stickyPaddle' },
  { symbol: 'Z', name: 'slowBall', label: 'Drops slow ball', color: 'gold', hits: 1, drops: 'slowBall' },
  { symbol: '+', name: 'extraLife', label: 'Drops extra life', color: 'gold', hits: 1, drops: 'extraLife' },
  { symbol: '=', name: 'shield', label: 'Shield', color: 'teal', hits: 1 },
  { symbol: 'E', name: 'energyBall', label: 'Drops energy ball', color: 'gold', hits: 1, drops: 'energyBall' },
  { symbol: '7', name: 'layered', label: 'Seven layers', color: 'red', hits: 7 },
] as const

export const EMPTY = 0

/** A brick's kind is its place here, which is also its place in the legend and its tile. Saves hold it: only append. */
export const KINDS: readonly BrickKind[] = [
  { symbol: '.', name: 'empty', label: 'Empty', color: '', hits: 0 },
  ...BRICKS,
]

export const TILE = numberTiles([
  ...BRICKS.map((kind) => kind.name),
  'cracked',
  'ball',
  'chargedBall',
  'laserBolt',
  ...POWER_UPS.map((name) => `${name}Capsule` as const),
])

export const RAINBOW = [TILE.red, TILE.orange, TILE.yellow, TILE.green, TILE.cyan, TILE.blue, TILE.purple]

/** Whether any ball can break it. These are the bricks that must be cleared. */
export function isBreakable(kindOrTile: number): boolean {
  return kindOrTile !== EMPTY && kindOrTile !== TILE.unbreakable && kindOrTile !== TILE.shield
}

/** A tough brick looks like the hits that it has left. */
export function tileOf(kind: number, hitsLeft: number): number {
  if (hitsLeft === 0) return EMPTY
  if (hitsLeft === KINDS[kind].hits) return kind
  if (kind === TILE.layered) return RAINBOW[hitsLeft - 1]
  return hitsLeft === 1 ? TILE.cracked : TILE.twoHits + hitsLeft - 2
}
