import type { GameCard } from 'myriad-arcade/ui'
import { FULL_CELLS, PRESET } from './size.ts'

const COLOURS: Record<string, string> = { '.': '#193d2e', g: '#2f8a4c', S: '#f4f0ff', W: '#f0484f' }
/** One wave, from its back to its front, a pixel to a letter. */
const WAVE = 'gggggg..WWWSSSSSSggggg'
const CENTRES = [20, 105, 188, 262, 326].map((x, index) => ({ x, y: index % 2 ? 31 : 25, spin: index % 2 ? -1 : 1 }))

/** Spirals as the game sows them. The menu cannot afford to load the rules that do. */
function colourAt(x: number, y: number): string {
  const distance = Math.min(...CENTRES.map((centre) => Math.hypot(x - centre.x, y - centre.y)))
  const turns = CENTRES.reduce((sum, at) => sum + (at.spin * Math.atan2(y - at.y, x - at.x)) / (2 * Math.PI), 9)
  const grain = (Math.imul(x * 7919 + y * 104_729, x * 31 + y * y + 0x9e3779b1) >>> 24) / 140
  return COLOURS[WAVE[Math.floor(distance + turns * WAVE.length + grain) % WAVE.length]]
}

export const featured: GameCard['featured'] = {
  title: 'A Million Lives',
  tagline: 'Watch them, paint them, or write a word in sheep.',
  preset: PRESET,
  entities: FULL_CELLS,
  colourAt,
}
