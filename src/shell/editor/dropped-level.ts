import { InputError } from '../../engine/errors.ts'
import type { Game } from '../../engine/simulation/game.ts'
import { decodeText } from '../../engine/text/decode.ts'
import { detectFormat, refuseBinary } from '../../formats/detect.ts'
import { type Candidate, gamesOfLevel } from '../../formats/identify.ts'
import { readFile } from '../../view-kit/ui/files.tsx'
import { ask } from '../../view-kit/ui/question.tsx'
import { listingOf } from '../catalog.ts'
import { rememberEditedFile } from '../opening/last-import.ts'
import { mainFileFirst, type Reading, review, settle } from '../opening/level-file.ts'
import { allGames } from '../opening/play-level.ts'
import { nearestMiss, openFiles } from '../play/open-file.ts'

export interface DroppedLevel {
  game: Game
  text: string
  notes: string[]
  /** Present for an imported maze, which can be read in another way. */
  reading?: Reading
}

/** A file as a level to edit: in this game, or in its own if the author agrees. What is no level is refused. */
export async function readDroppedLevel(here: Game, files: readonly File[]): Promise<DroppedLevel | undefined> {
  const [file, ...others] = await mainFileFirst(files)
  const bytes = await readFile(file)
  const candidates = await gamesOfLevel(await allGames(), bytes, file.name)
  if (candidates.length === 0) throw refusal(here, bytes, file.name)
  if (candidates.every(({ game, problem }) => problem && !game.legend)) throw nearestMiss(candidates[0])
  const chosen = await choose(here, candidates, file.name)
  if (!chosen) return undefined
  const { game, problem } = chosen
  if (!game.legend) return void (await openFiles(files))
  // Mending a broken level is what an editor is for.
  if (problem) return { game, text: decodeText(bytes, file.name), notes: [] }
  return readLevel({ game, bytes, name: file.name, others, settings: {} })
}

/** Shows the picker. Resolves to the level as it is then read, or to nothing if the author keeps it as it is. */
export async function readAgain(reading: Reading): Promise<DroppedLevel | undefined> {
  const opened = await settle(reading)
  const chosen = opened?.report && (await review({ ...opened, report: opened.report }))
  return chosen && readLevel(chosen)
}

async function readLevel(asked: Reading): Promise<DroppedLevel | undefined> {
  const opened = await settle(asked)
  if (!opened) return undefined
  const { source, report, reading } = opened
  const level = { game: reading.game, text: source.text, notes: report?.notes ?? [] }
  if (!report?.places) return level
  rememberEditedFile({ ...reading, game: reading.game.id })
  return { ...level, reading }
}

/** Why a file is a level of no game: what kind of file it is, or else where this game's reader stops. */
function refusal(here: Game, bytes: Uint8Array, name: string): InputError {
  try {
    refuseBinary(bytes, name)
    const source = { name, text: decodeText(bytes, name) }
    detectFormat(source, here.legend)
    here.readLevel(source)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const verdict = error.place?.line ? 'This is not a level of any game. ' : ''
    return new InputError(`${verdict}${error.reason} Your draft is as it was.`, error.place)
  }
  return new InputError('This is not a level of any game. Your draft is as it was.', { file: name })
}

async function choose(here: Game, candidates: readonly Candidate[], name: string): Promise<Candidate | undefined> {
  const own = candidates.find(({ game }) => game === here)
  // A broken level of this game may be a sound one of another.
  if (own && (!own.problem || candidates.every(({ problem }) => problem))) return own
  const choices = candidates.map(({ game }) => `${game.legend ? 'Edit' : 'Play'} it in ${listingOf(game.id).title}`)
  const text = `${name} looks like a level of ${listingOf(candidates[0].game.id).title}. Your draft is kept either way.`
  const answer = await ask({ title: "Another game's level", text, choices })
  return candidates[choices.indexOf(answer ?? '')]
}
