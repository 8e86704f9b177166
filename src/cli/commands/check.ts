import type { Settings } from '../../engine/config/settings.ts'
import { atPlace, describeProblem, InputError, type Warning } from '../../engine/errors.ts'
import { Campaign } from '../../engine/simulation/campaign.ts'
import type { Game } from '../../engine/simulation/game.ts'
import type { Level, LevelSource } from '../../engine/simulation/level.ts'
import { levelsIn, planGame } from '../../engine/simulation/setup.ts'
import { pluralize } from '../../engine/text/wording.ts'
import { fetchGame } from '../../host/games.ts'
import { type Arguments, type Command, EXIT } from '../command.ts'
import { CONFIG_FLAGS, readLevelFile, readPlayerSettings } from '../game-flags.ts'
import { printLine, showProgress, warn } from '../output.ts'

export const command: Command = {
  summary: 'Validate levels, and warn of those that cannot be won.',
  operands: ['GAME', 'FILE...'],
  flags: CONFIG_FLAGS,
  examples: ['check maze maps/maze/*.txt'],
  run,
}

interface Findings {
  levels: number
  errors: Warning[]
  warnings: Warning[]
}

async function run(args: Arguments): Promise<void> {
  const [id, ...files] = args.operands
  const game = await fetchGame(id)
  const settings = await readPlayerSettings(game, args)
  for (const [index, file] of files.entries()) {
    showProgress('Files', index, files.length)
    const findings = await checkFile(game, file, settings)
    for (const { reason, place = { file } } of findings.errors) warn(describeProblem(reason, place))
    for (const { reason, place = { file } } of findings.warnings) warn(describeProblem(`warning: ${reason}`, place))
    if (findings.errors.length > 0) process.exitCode = EXIT.badInput
    await printLine(`${file}: ${summarize(findings)}`)
  }
}

async function checkFile(game: Game, file: string, settings: Settings): Promise<Findings> {
  const errors: Warning[] = []
  const noteError = (error: unknown): never[] => {
    if (!(error instanceof InputError)) throw error
    errors.push(error)
    return []
  }
  const sources = await readLevelFile(game, file, settings)
    .then((source) => levelsIn(game, source))
    .catch(noteError)
  const warnings = sources.flatMap((source) => {
    try {
      return checkLevel(game, source, settings)
    } catch (error) {
      return noteError(error)
    }
  })
  return { levels: sources.length, errors, warnings }
}

function checkLevel(game: Game, source: LevelSource, settings: Settings): Warning[] {
  const place = { file: source.name, line: source.firstLine }
  return atPlace(place, () => {
    const campaign = new Campaign(game, { ...planGame(game), settings, levels: [source], firstStage: 1 })
    // The rules may refuse a level only as they build it.
    const { config } = campaign.build(1, settings)
    return game.checkLevel(campaign.levelAt(1) as Level, config).map((warning) => ({ place, ...warning }))
  })
}

function summarize({ levels, errors, warnings }: Findings): string {
  return [
    errors.length > 0 ? pluralize(errors.length, 'error') : 'ok',
    warnings.length > 0 && pluralize(warnings.length, 'warning'),
    levels > 1 && pluralize(levels, 'level'),
  ]
    .filter(Boolean)
    .join(', ')
}
