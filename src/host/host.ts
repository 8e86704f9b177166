import { setupOf } from '../engine/persistence/save.ts'
import { readSaveFile } from '../engine/persistence/save-file.ts'
import { Campaign } from '../engine/simulation/campaign.ts'
import { fetchSavedGame } from './games.ts'
import { type Opening, Runner } from './runner.ts'
import { WorkerHost } from './worker-host.ts'
import { installedWorker } from './workers.ts'

export type Method = keyof Runner

/** A runner, on this thread or in a worker. The page cannot tell which, except that one answers at once. */
export interface Host {
  readonly isWorker: boolean
  call<Name extends Method>(
    method: Name,
    ...input: Parameters<Runner[Name]>
  ): ReturnType<Runner[Name]> | Promise<ReturnType<Runner[Name]>>
  /** Hears that the worker has died by itself. */
  onCrash?: (error: Error) => void
  /** Hears the share of a long undo that is done. Only a worker can tell it. */
  onUndoProgress?: (share: number) => void
  close(): void
}

interface HostOptions {
  /** `total` is absent for a save whose size is not yet known. */
  onProgress?: (entitiesBuilt: number, total?: number) => void
  signal?: AbortSignal
  createWorker?: () => Worker
}

// Above any of these, building or ticking the world would make the page stutter.
const MAX_LOCAL_ENTITIES = 20_000
const MAX_LOCAL_CELLS = 200 * 200
const MAX_LOCAL_SAVE_BYTES = 256 * 1024

export async function openHost(opening: Opening, options: HostOptions = {}): Promise<Host> {
  const { onProgress, signal, createWorker = installedWorker() } = options
  const size = await sizeOf(opening)
  const seemsSmall = size && size.entities <= MAX_LOCAL_ENTITIES && size.cells <= MAX_LOCAL_CELLS
  if (!createWorker) return hostHere(await Runner.open(opening))
  const runner = seemsSmall && (await openIfSmall(opening))
  if (runner) return hostHere(runner)
  const total = seemsSmall ? undefined : size?.entities
  signal?.throwIfAborted()
  onProgress?.(0, total)
  let host: Host | undefined
  const hear = (progress: number): void => (host ? host.onUndoProgress?.(progress) : onProgress?.(progress, total))
  host = await WorkerHost.open(createWorker, opening, hear, signal)
  return host
}

function hostHere(runner: Runner): Host {
  return { isWorker: false, call: (method, ...input) => Reflect.apply(runner[method], runner, input), close: () => {} }
}

/** A game need not say how big its worlds are, so building one is given up once it turns out big. */
async function openIfSmall(opening: Opening): Promise<Runner | undefined> {
  let isBig = false
  try {
    return await Runner.open(opening, (built) => {
      isBig = built > MAX_LOCAL_ENTITIES
      if (isBig) throw new RangeError('The world is too big for this thread.')
    })
  } catch (error) {
    if (isBig) return undefined
    throw error
  }
}

/** How big the world is, unless finding out is itself too much work for the page. */
export async function sizeOf(opening: Opening): Promise<{ entities: number; cells: number } | undefined> {
  if ('save' in opening && opening.save.length > MAX_LOCAL_SAVE_BYTES) return undefined
  const stored = 'setup' in opening ? opening : readSaveFile(opening.save, opening.file)
  const game = await fetchSavedGame(stored.game)
  const setup = setupOf(game, stored)
  const campaign = new Campaign(game, setup)
  const sizes = setup.levels.map((_, index) => campaign.sizeAt(setup.firstStage + index, setup.settings))
  return {
    entities: Math.max(...sizes.map((size) => size.entities)),
    cells: Math.max(...sizes.map((size) => size.cells)),
  }
}
