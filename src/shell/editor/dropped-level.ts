import { InputError } from '../../engine/errors.ts'
import type { Game } from '../../engine/simulation/game.ts'
import { decodeText } from '../../engine/text/decode.ts'
import { type Candidate, gamesOfLevel } from '../../formats/identify.ts'
import { readFile } from '../../view-kit/ui/files.tsx'
import { ask } from '../../view-kit/ui/question.tsx'
import { listingOf } from '../catalog.ts'
import { mainFileFirst } from '../opening/level-file.ts'
import { allGames } from '../opening/play-level.ts'
import { importLevel, openFiles } from '../play/open-file.ts'

interface DroppedLevel {
  game: Game
  text: string
  notes: string[]
}

/** A file as a level to edit: in this game, or in its own if the author agrees. What is no level is refused. */
export async function readDroppedLevel(here: Game, files: readonly File[]): Promise<DroppedLevel | undefined> {
  const [file, ...others] = await mainFileFirst(files)
  const bytes = await readFile(file)
  const candidates = await gamesOfLevel(await allGames(), bytes, file.name)
  if (candidates.length === 0) {
    throw new InputError('This is not a level of any game, so your draft is as it was.', { file: file.name })
  }
  const chosen = await choose(here, candidates, file.name)
  if (!chosen) return undefined
  const { game, problem } = chosen
  if (!game.legend) return void (await openFiles(files))
  // Mending a broken level is what an editor is for.
  if (problem) return { game, text: decodeText(bytes, file.name), notes: [] }
  const opened = await importLevel(game, bytes, file.name, others)
  return opened && { game, text: opened.source.text, notes: opened.notes }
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
