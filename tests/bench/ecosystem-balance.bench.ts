import { runFoodChain, speciesLeft } from '../games/ecosystem/balance.ts'
import { median } from './measure.ts'
import { target } from './report.ts'

const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1)

export function measure() {
  const varied = seeds(100).filter((seed) => speciesLeft({ seed }) >= 5)
  target('Meadow: seeds of 100 with five species after 200 turns', varied.length, '', { atLeast: 51 })

  const runs = seeds(10).map((seed) => runFoodChain(seed, 3000))
  const survivors = runs.filter((run) => run.survived)
  target('Food chain: seeds of 10 in which all three last 3,000 turns', survivors.length, '', { atLeast: 9 })
  target('Food chain: cycles of both wolves and sheep, median', median(runs.map((run) => run.cycles)), '', {
    atLeast: 4,
  })
  const lagging = runs.filter((run) => run.wolvesFollow > 0)
  target('Food chain: seeds of 10 in which wolves peak after sheep', lagging.length, '', { atLeast: 9 })
}
