// Rewrites the config table in each game's manual: `npm run docs`.
import { readFileSync, writeFileSync } from 'node:fs'
import { manualOf, withConfigTable } from './config-table.ts'
import { fetchGame, GAME_IDS } from './shipped.ts'

for (const id of GAME_IDS) {
  const game = await fetchGame(id)
  writeFileSync(manualOf(game), withConfigTable(game, readFileSync(manualOf(game), 'utf8')))
}
