// Rewrites the generated tables in each game's manual: `npm run docs`.
import { readFileSync, writeFileSync } from 'node:fs'
import { manualOf, withConfigTable } from './config-table.ts'
import { fetchGame, GAME_IDS } from './shipped.ts'
import { withStructureTable } from './structure-table.ts'

for (const id of GAME_IDS) {
  const game = await fetchGame(id)
  writeFileSync(manualOf(game), withStructureTable(game, withConfigTable(game, readFileSync(manualOf(game), 'utf8'))))
}
