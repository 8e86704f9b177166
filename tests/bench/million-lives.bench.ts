import { SMALLEST_SHARE } from '../../src/games/ecosystem/view/toy/size.ts'
import { lowestCounts } from '../games/ecosystem/million-lives.ts'
import { target } from './report.ts'

const TURNS = 5000
const SEEDS = 10

export function measure() {
  for (const [size, share] of Object.entries({ smallest: SMALLEST_SHARE, full: 1 })) {
    // Half are in a wide window, and half on an upright phone.
    const runs = Array.from({ length: SEEDS }, (_, index) =>
      lowestCounts(index + 1, TURNS, share, index % 2 === 0 ? [1280, 720] : [390, 844]),
    )
    const rarest = runs.map(({ wolf, sheep, grass }) => Math.min(wolf, sheep, grass))
    const lasting = rarest.filter((count) => count > 0).length
    target(`A million lives, ${size}: seeds of 10 with all three species at turn 5,000`, lasting, '', { atLeast: 10 })
    target(`A million lives, ${size}: the fewest that any species fell to`, Math.min(...rarest), '', { atLeast: 1 })
    const fewest = Math.min(...runs.map(({ organisms }) => organisms))
    target(`A million lives, ${size}: the fewest lives`, fewest, '', { atLeast: 900_000 * share })
  }
}
