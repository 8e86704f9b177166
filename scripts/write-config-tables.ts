// Rewrites the config table in each game's manual: `npm run docs`.
import { readFileSync, writeFileSync } from 'node:fs'
import { GAME_IDS, loadGame } from '../src/games/registry.ts'
import { manualOf, withConfigTable } from './config-table.ts'

for (const id of GAME_IDS) {
  const game = await loadGame(id)
  writeFileSync(manualOf(game), withConfigTable(game, readFileSync(manualOf(game), 'utf8')))
}
