import { Campaign } from '../../engine/simulation/campaign.ts'
import { planGame } from '../../engine/simulation/setup.ts'
import { withGameName } from '../../engine/text/grid-level.ts'
import { fetchGame } from '../../host/games.ts'
import type { Arguments, Command } from '../command.ts'
import { CONFIG_FLAGS, readLevelFile, readPlayerSettings } from '../game-flags.ts'
import { printLine } from '../output.ts'

export const command: Command = {
  summary: "Print another tool's level as this game's level text.",
  operands: ['GAME', 'FILE'],
  flags: CONFIG_FLAGS,
  examples: ['convert maze office.tmx > office.txt', 'convert maze office.tmx --set wallLayer=Furniture'],
  run,
}

async function run(args: Arguments): Promise<void> {
  const [id, file] = args.operands
  const game = await fetchGame(id)
  const config = await readPlayerSettings(game, args)
  const level = await readLevelFile(game, file, config)
  // Reading every level refuses a file of no known format, which would otherwise be printed as it came.
  new Campaign(game, planGame(game, { level, config }))
  await printLine(level.name === file ? level.text : withGameName(level.text, game.id))
}
