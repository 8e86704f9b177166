// How hard each map of the first house is. It prints the table in docs/games/maze.md; tests/long/maze.long.ts holds the targets.
import { FIRST_HOUSE } from '../games/maze/support.ts'
import { winRates } from '../games/maze/win-rates.ts'

const ROWS = { blind: '`blind`', carefulAlone: '`careful`, never switching', careful: '`careful`' }

export function measure() {
  const rates = FIRST_HOUSE.map(winRates)
  console.log(`|Level|${rates.map((_, index) => index + 1).join('|')}|\n|---|${'--:|'.repeat(rates.length)}`)
  for (const bot of Object.keys(ROWS) as (keyof typeof ROWS)[]) {
    console.log(`|${ROWS[bot]}, %|${rates.map((rate) => rate[bot]).join('|')}|`)
  }
}
