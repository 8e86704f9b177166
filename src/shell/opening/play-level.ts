import { readSettings } from '../../engine/config/settings.ts'
import { describeProblem, InputError } from '../../engine/errors.ts'
import { Campaign } from '../../engine/simulation/campaign.ts'
import type { Game } from '../../engine/simulation/game.ts'
import { GENERATED } from '../../engine/simulation/level.ts'
import { findPreset, planGame, type SetupOptions } from '../../engine/simulation/setup.ts'
import { pluralize } from '../../engine/text/wording.ts'
import { gamesOfLevel, MAX_CHECKED_TEXT } from '../../formats/identify.ts'
import type { Report } from '../../formats/report.ts'
import { fetchGame } from '../../host/games.ts'
import { currentOptions } from '../../view-kit/options.ts'
import { notify, notifyError } from '../../view-kit/ui/notices.tsx'
import { catalog, listingOf } from '../catalog.ts'
import { play, screen } from '../navigation.ts'
import { importedFile, lastImport, rememberImport } from './last-import.ts'
import { optionFor, type Reading, review, settle } from './level-file.ts'

/** The rest of an import's notes are a click away. */
const LONGEST_NOTICE = 100

export function allGames(): Promise<Game[]> {
  return Promise.all(catalog().map(({ id }) => fetchGame(id)))
}

export async function playLevel(asked: Reading): Promise<void> {
  const opened = await settle(asked)
  if (!opened) return
  const { reading, source, report } = opened
  const { game } = reading
  const campaign = new Campaign(game, planGame(game, { level: source }))
  const level = campaign.levelAt(1)
  const isChecked = level && source.text.length <= MAX_CHECKED_TEXT
  const warnings = isChecked ? game.checkLevel(level, campaign.configAt(1, {})) : []
  const options = { ...wayOfPlaying(game, Object.keys(level?.settings ?? {})), level: source }
  if (!(await play({ game: game.id, options }))) return
  lastImport.value = undefined
  if (report) announce(reading, report, source.name)
  for (const { reason, place } of warnings) notify(describeProblem(reason, place), { isProblem: true })
}

/** The preset and tuning of the open game, which go on with a new level unless that has its own word on them. */
function wayOfPlaying(game: Game, ownKeys: readonly string[]): SetupOptions {
  const session = screen.value?.session
  if (session?.game.id !== game.id || session.isStress) return {}
  const { preset, config } = currentOptions(session)
  const fits = (keys: object): boolean => !ownKeys.some((key) => key in keys)
  const found =
    preset === undefined || preset === session.card.menuOptions?.preset ? undefined : findPreset(game, preset)
  // A preset that brings its own level was sized for that level alone, as was the tuning of a generated one.
  return {
    preset: found && !found.level && fits(readSettings(game.config, found.config)) ? preset : undefined,
    config: session.latest.level.name !== GENERATED.name && fits(config) ? config : undefined,
  }
}

function announce(reading: Reading, report: Report, level: string): void {
  rememberImport({ level, missing: report.missing }, { ...reading, game: reading.game.id }, reviewLastImport)
  const { notes, guesses } = report
  if (notes.length === 0) return
  const shown = notes.filter((_, index) => index === 0 || notes.slice(0, index + 1).join(' ').length <= LONGEST_NOTICE)
  const more = notes.length > shown.length ? ` (${pluralize(notes.length - shown.length, 'more note')})` : ''
  const action = { label: guesses.length > 0 || report.places ? 'Change' : 'Details', run: reviewLastImport }
  notify(shown.join(' ') + more, { action, isBrief: true, until: screen.value?.session?.ended })
}

async function lastReading(): Promise<Reading> {
  const file = await importedFile()
  if (!file) throw new InputError('The browser no longer holds that file. Open it again.')
  return { ...file, game: await fetchGame(file.game) }
}

/** Opens the map in play again if it was waiting for these files, and says whether it was. */
export async function supplyLastImport(files: readonly File[]): Promise<boolean> {
  const last = lastImport.value
  if (!last || last.level !== screen.value?.session?.latest.level.name) return false
  const missing = last.missing.map((name) => name.toLowerCase())
  if (!files.every(({ name }) => missing.includes(name.toLowerCase()))) return false
  const reading = await lastReading()
  // The answers given without them may no longer be needed.
  await playLevel({ ...reading, others: [...files, ...reading.others], settings: {} })
  return true
}

export async function reviewLastImport(): Promise<void> {
  try {
    const opened = await settle(await lastReading())
    if (!opened?.report) return
    const { reading, report } = opened
    const takers = await gamesOfLevel(await allGames(), reading.bytes, reading.name)
    const options = takers
      .filter(({ isConverted }) => isConverted)
      .map(({ game }) => ({
        ...optionFor(listingOf(game.id).title, { ...reading, game }),
        isCurrent: game === reading.game,
      }))
    const chosen = await review({ ...opened, report }, [{ question: 'Which game?', options }])
    if (chosen) await playLevel(chosen)
  } catch (error) {
    notifyError(error)
  }
}
