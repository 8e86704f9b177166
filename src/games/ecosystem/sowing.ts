import { type GridSize, grid, type Random } from 'myriad-arcade/engine'
import type { EcosystemConfig } from './config.ts'
import { frontsDensity, SHEEP, sowFronts, WOLF } from './fronts.ts'
import { forEachTextCell } from './lettering.ts'
import type { Layout } from './level.ts'
import { EMPTY, HUMAN } from './species.ts'
import { speciesOf } from './species-table.ts'

/** Far enough that nothing kills the human before his first move. */
const CLEARING_RADIUS = 2
/** A crowded board may have no clearing at all. */
const CLEARING_TRIES = 200
/** Wolves come in small packs, since one alone cannot breed. About this many packs lie in wait in each letter of a word. */
const PACKS_PER_LETTER = 2
const PACK_REACH = 2

/** How many of each kind to sow. Every species with a share gets at least one cell, while there are cells. */
function quotasOf(config: EcosystemConfig): Map<number, number> {
  const cells = config.width * config.height
  const species = speciesOf(config)
  const quotas = new Map(config.species.human.share > 0 ? [[HUMAN, 1]] : [])
  const sown = species.filter(({ form, share }) => form !== 'human' && share > 0)
  let room = cells - quotas.size
  let due = 0
  sown.forEach((row, index) => {
    // Rounding the running total lets shares that add up to 1 fill the board exactly.
    const before = Math.round(due)
    due += row.share * cells
    const spare = room - (sown.length - 1 - index)
    const quota = Math.min(room, Math.max(1, Math.min(Math.round(due) - before, spare)))
    quotas.set(species.indexOf(row) + 1, quota)
    room -= quota
  })
  return quotas
}

/** How many will be sown. Fronts and a word make it an estimate. */
export function sownCount(config: EcosystemConfig): number {
  if (config.sowing === 'fronts') return Math.round(config.width * config.height * frontsDensity())
  return [...quotasOf(config).values()].reduce((total, quota) => total + quota, 0)
}

export function sow(config: EcosystemConfig, random: Random): Layout {
  const { width, height, word } = config
  const cells = config.sowing === 'fronts' ? sowFronts(config, random) : scatter(config, random)
  sowWord(config, word, random, (x, y, kind) => {
    const cell = grid.cellAt(config, x, y)
    if (cells[cell] !== HUMAN) cells[cell] = kind
  })
  return { width, height, cells, elders: new Map(), immortalTurns: 0 }
}

/**
 * Puts a word in sheep on bare ground, where they keep its shape, and some wolves among them.
 * Returns false if there is no word, or no room for it.
 */
export function sowWord(
  size: GridSize,
  word: string,
  random: Random,
  put: (x: number, y: number, kind: number) => void,
): boolean {
  const ink: number[] = []
  const fits = forEachTextCell(size, word, (x, y, isInk) => {
    if (isInk) ink.push(grid.cellAt(size, x, y))
    else put(x, y, EMPTY)
  })
  const wolves = new Set<number>()
  // Small letters would be all wolves.
  for (let packs = Math.min(PACKS_PER_LETTER * word.length, ink.length >> 9); packs > 0; packs--) {
    const centre = random.pick(ink)
    for (let down = -PACK_REACH; down <= PACK_REACH; down++)
      for (let across = -PACK_REACH; across <= PACK_REACH; across++) wolves.add(centre + down * size.width + across)
  }
  for (const cell of ink) put(grid.xOf(size, cell), grid.yOf(size, cell), wolves.has(cell) ? WOLF : SHEEP)
  return fits
}

function scatter(config: EcosystemConfig, random: Random): Uint8Array {
  const cells = new Uint8Array(config.width * config.height)
  let filled = 0
  for (const [kind, quota] of quotasOf(config)) {
    cells.fill(kind, filled, filled + quota)
    filled += quota
  }
  random.shuffle(cells)
  moveHumanToClearing(cells, config, random)
  return cells
}

/** Swaps the human with whatever is in a random cell that has no killer near it. */
function moveHumanToClearing(cells: Uint8Array, config: EcosystemConfig, random: Random): void {
  const { width, height } = config
  const human = cells.indexOf(HUMAN)
  const killers = speciesOf(config).flatMap(({ poisonous, burns, strength }, index) =>
    poisonous || burns || strength > config.species.human.strength ? index + 1 : [],
  )
  const isClearing = (cell: number): boolean => {
    const [x, y] = [grid.xOf(config, cell), grid.yOf(config, cell)]
    for (let row = Math.max(0, y - CLEARING_RADIUS); row <= Math.min(height - 1, y + CLEARING_RADIUS); row++) {
      const near = cells.subarray(
        row * width + Math.max(0, x - CLEARING_RADIUS),
        row * width + Math.min(width, x + CLEARING_RADIUS + 1),
      )
      if (near.some((kind) => killers.includes(kind))) return false
    }
    return true
  }
  for (let tries = 0; human !== -1 && tries < CLEARING_TRIES; tries++) {
    const cell = random.below(cells.length)
    if (!isClearing(cell)) continue
    cells[human] = cells[cell]
    cells[cell] = HUMAN
    return
  }
}
