// Many grids suit more than one game: P is a player and a purple brick, and W a wolf and a wide paddle.
import { findField } from '../engine/config/fields.ts'
import { InputError } from '../engine/errors.ts'
import { Campaign } from '../engine/simulation/campaign.ts'
import type { Game } from '../engine/simulation/game.ts'
import type { LevelSource } from '../engine/simulation/level.ts'
import { planGame } from '../engine/simulation/setup.ts'
import { decodeText } from '../engine/text/decode.ts'
import { HEADER_FIELDS, HEADER_LINE, NOT_A_SYMBOL, namedGame, symbolTable } from '../engine/text/grid-level.ts'
import { formatOf, isStory } from './detect.ts'
import { hasEntries } from './foreign.ts'
import { type OpenedLevel, openLevelText } from './open-text.ts'
import { ChoiceNeeded } from './report.ts'

export interface Candidate {
  game: Game
  /** Why it does not open, though it looks like a level of this game. */
  problem?: InputError
  /** It is another tool's file, which opens alike in every game that takes it. */
  isConverted?: boolean
}

interface Trial extends Candidate {
  /** It opens, but the game warns that it cannot be won. */
  isDoubtful?: boolean
}

/** Enough to tell whose a level is. Looking for a way through a longer one would stall the page. */
export const MAX_CHECKED_TEXT = 1_000_000
/** A broken level has at most this share of symbols that are not its game's. */
const MOST_STRAY_SHARE = 0.15

/** The games that a file could be meant for, those that open it first. None, if it is no level. */
export async function gamesOfLevel(games: readonly Game[], bytes: Uint8Array, name: string): Promise<Candidate[]> {
  let source: LevelSource
  try {
    const format = formatOf(bytes, name)
    const suited = games.filter(({ legend }) => format && legend && hasEntries(legend, format.needs))
    if (format) return suited.map((game) => ({ game, isConverted: true }))
    source = { name, text: decodeText(bytes, name) }
  } catch (error) {
    if (error instanceof InputError) return []
    throw error
  }
  const named = namedGame(source.text)
  const isProse = !named && isStory(source.text)
  const asked = games.filter((game) =>
    named ? named === game.id || named === game.extends : !isProse || (!game.legend && game.levelSchema),
  )
  const trials = asked.map((game) => tryOut(game, source))
  if (named || isProse) return trials

  const opens = trials.filter(({ problem }) => !problem)
  // A text that is only walls has nothing that a game could be known by, and where one opens it, a rival must fit as well.
  const allowed = opens.length > 0 ? 0 : Infinity
  const broken = nearestFits(
    trials.filter(({ problem }) => problem),
    source.text,
    allowed,
  )
  const sound = [...opens.filter(({ isDoubtful }) => !isDoubtful), ...broken]
  return sound.length > 0 ? sound : opens
}

function tryOut(game: Game, text: LevelSource): Trial {
  let opened: OpenedLevel
  try {
    opened = openLevelText(game, text, {})
    const campaign = new Campaign(game, planGame(game, { level: opened.source }))
    const level = campaign.levelAt(1)
    const isChecked = level && game.legend && text.text.length <= MAX_CHECKED_TEXT
    const isDoubtful = !!isChecked && game.checkLevel(level, campaign.configAt(1, {})).length > 0
    return { game, isConverted: opened.report !== undefined, isDoubtful }
  } catch (problem) {
    if (problem instanceof ChoiceNeeded) return { game, isConverted: true }
    if (problem instanceof InputError) return { game, problem }
    throw problem
  }
}

function nearestFits(trials: readonly Trial[], text: string, allowed: number): Trial[] {
  const strays = trials.map(({ game }) => countStrays(game, text.slice(0, MAX_CHECKED_TEXT), allowed === 0))
  const fewest = Math.min(allowed, ...strays)
  return trials.filter((_, index) => strays[index] === fewest && fewest < Infinity)
}

/** The symbols and header keys that are not this game's, or Infinity if the text is not at all like its levels. */
function countStrays({ legend, config }: Game, text: string, needsFigure: boolean): number {
  if (!legend) return Infinity
  const table = symbolTable(legend)
  const ownKeys: readonly string[] = ['game', ...HEADER_FIELDS, ...(legend.annotationKeys ?? [])]
  let [own, figures, strays, strayKeys] = [0, 0, 0, 0]
  for (const line of text.split('\n')) {
    const key = HEADER_LINE.exec(line)?.[2].toLowerCase()
    if (key && !ownKeys.includes(key) && !findField(config, key)) strayKeys++
    if (/^\s*(;|-{3,}\s*$)/.test(line)) continue
    for (const symbol of line.replace(/\s/g, '')) {
      if ((table[symbol.charCodeAt(0)] ?? NOT_A_SYMBOL) === NOT_A_SYMBOL) strays++
      else if (symbol === '#' || symbol === '.') own++
      else figures++
    }
  }
  const isAlike = own + figures > strays && strays <= Math.max(1, MOST_STRAY_SHARE * (own + figures))
  return isAlike && (figures > 0 || !needsFigure) ? strays + strayKeys : Infinity
}
