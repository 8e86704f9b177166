import { colourNumber } from 'myriad-arcade/ui'

const HEAT = ['cyan', 'lime', 'amber', 'pink'].map((name) => `#${colourNumber(name).toString(16).padStart(6, '0')}`)
const BRICKS_PER_HEAT = 3

/** The colour of a combo, which grows hotter with each few bricks. */
export function heatOf(combo: number): string {
  return HEAT[Math.min(HEAT.length - 1, Math.floor(combo / BRICKS_PER_HEAT))]
}
