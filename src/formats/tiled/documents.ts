import { InputError } from '../../engine/errors.ts'
import type { LevelSource } from '../../engine/simulation/level.ts'
import { type Job, readCompanion } from '../foreign.ts'
import type { Element } from './element.ts'

/** A map, tileset or template, in XML or JSON. A map in one may refer to a tileset in the other. */
export async function readDocument(source: LevelSource, tag: string): Promise<Element> {
  const { readRoot } = await (/^\s*</.test(source.text) ? import('./xml.ts') : import('./json.ts'))
  return readRoot(source, tag)
}

/** Every path costs a look for a file, so a map cannot have any number followed. */
const MOST_COMPANIONS = 256

/** The tilesets and templates that a map keeps in other files. It can do without any of them. */
export class Companions {
  private readonly read = new Map<string, Element | undefined>()

  constructor(private readonly job: Job) {}

  async get(path: string, tag: 'tileset' | 'template'): Promise<Element | undefined> {
    if (!this.read.has(path) && this.read.size < MOST_COMPANIONS) this.read.set(path, await this.fetch(path, tag))
    return this.read.get(path)
  }

  private async fetch(path: string, tag: string): Promise<Element | undefined> {
    try {
      const source = await readCompanion(this.job, path)
      return source && (await readDocument(source, tag))
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      this.job.report.note(`Did without a ${tag} that cannot be read. ${error.message}`)
      return undefined
    }
  }
}
