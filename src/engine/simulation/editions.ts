import { strToU8 } from 'fflate'
import { hashBytes } from '../persistence/hash.ts'
import type { LevelSource } from './level.ts'

/** A game's shipped levels, and by name the checksums of their earlier texts, oldest first. All must play alike. */
interface Edited {
  levels: readonly LevelSource[]
  earlierEditions?: Readonly<Record<string, readonly string[]>>
}

/** Saves hold their levels' text. This replaces any that is an earlier edition of a shipped level with today's. */
export function currentEditions({ levels, earlierEditions }: Edited, stored: readonly LevelSource[]): LevelSource[] {
  return stored.map((source) => {
    const shipped = levels.find(({ name }) => name === source.name)
    return shipped && earlierEditions?.[shipped.name]?.includes(checksumOf([source])) ? shipped : source
  })
}

/** The checksum of some levels' text. Every edition of a shipped level, played alone, has that of the first. */
export function levelsKey(game: Edited, sources: readonly LevelSource[]): string {
  const [only, another] = currentEditions(game, sources)
  const isShipped = !another && game.levels.some(({ name, text }) => name === only.name && text === only.text)
  return (isShipped && game.earlierEditions?.[only.name]?.[0]) || checksumOf(sources)
}

function checksumOf(sources: readonly LevelSource[]): string {
  return hashBytes(sources.map(({ text }) => strToU8(text)))
}
