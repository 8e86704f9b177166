import { readSettings } from '../../engine/config/settings.ts'
import { describeProblem } from '../../engine/errors.ts'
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
import { lastImport } from './last-import.ts'
import { optionFor, type Reading, sectionFor, settle } from './level-file.ts'
import { pick } from './picker.tsx'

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
  const review = (): Promise<void> => offerOtherReadings(reading, report).catch(notifyError)
  const supply = async (files: readonly File[]): Promise<boolean> => {
    const isAwaited = files.every(({ name }) =>
      report.missing.some((missing) => missing.toLowerCase() === name.toLowerCase()),
    )
    // The answers given without them may no longer be needed.
    if (isAwaited) await playLevel({ ...reading, others: [...files, ...reading.others], settings: {} })
    return isAwaited
  }
  lastImport.value = { level, review, supply }
  const { notes, guesses } = report
  if (notes.length === 0) return
  const shown = notes.filter((_, index) => index === 0 || notes.slice(0, index + 1).join(' ').length <= LONGEST_NOTICE)
  const more = notes.length > shown.length ? ` (${pluralize(notes.length - shown.length, 'more note')})` : ''
  const action = { label: guesses.length > 0 ? 'Change' : 'Details', run: review }
  notify(shown.join(' ') + more, { action, isBrief: true, until: screen.value?.session?.ended })
}

async function offerOtherReadings(reading: Reading, { notes, guesses }: Report): Promise<void> {
  const sections = guesses.map((guess) => sectionFor(reading, guess))
  const takers = (await gamesOfLevel(await allGames(), reading.bytes, reading.name)).filter(
    ({ isConverted }) => isConverted,
  )
  const options = takers.map(({ game }) => ({
    ...optionFor(listingOf(game.id).title, { ...reading, game }),
    isCurrent: game === reading.game,
  }))
  const chosen = await pick({
    title: `How ${reading.name} was read`,
    notes: notes.length > 0 ? notes : ['Nothing was guessed, added or left out.'],
    sections: [...sections, { question: 'Which game?', options }].filter(
      (one) => one.options.length > 1 || ('typed' in one && one.typed),
    ),
  })
  if (chosen) await playLevel(chosen)
}
