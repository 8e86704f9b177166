// How hard each map is. It prints the table in docs/games/maze.md; tests/games/maze/campaign.test.ts holds the targets.
import { game } from '../../src/games/maze/game.ts'
import { winRates } from '../games/maze/win-rates.ts'
import { start } from '../support/games.ts'

export function measure() {
  console.log('| Map | Size | Clones | Ghosts | Blind | Careful, never switching | Careful |')
  console.log('|---|---|--:|--:|--:|--:|--:|')
  for (const { name } of game.levels) {
    const { width, height, pools } = start(game, { level: name }).world
    const rates = Object.values(winRates(name)).map((rate) => `${rate}%`)
    const cells = [`\`${name}\``, `${width}×${height}`, pools.clones.count, pools.ghosts.count, ...rates]
    console.log(`| ${cells.join(' | ')} |`)
  }
}
