import { readSaveFile } from '../engine/persistence/save-file.ts'
import { Campaign } from '../engine/simulation/campaign.ts'
import { fetchSavedGame } from './games.ts'
import { type Opening, Runner } from './runner.ts'
import { WorkerHost } from './worker-host.ts'
import { hasWorkers } from './workers.ts'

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
  close(): void
}

interface HostOptions {
  /** `total` is absent for a save whose size is not yet known. */
  onProgress?: (entitiesBuilt: number, total?: number) => void
  signal?: AbortSignal
}

// Above any of these, building or ticking the world would make the page stutter.
const MAX_LOCAL_ENTITIES = 20_000
const MAX_LOCAL_CELLS = 200 * 200
const MAX_LOCAL_SAVE_BYTES = 256 * 1024

export async function openHost(opening: Opening, { onProgress, signal }: HostOptions = {}): Promise<Host> {
  const size = await sizeOf(opening)
  if (hasWorkers() && (!size || size.entities > MAX_LOCAL_ENTITIES || size.cells > MAX_LOCAL_CELLS)) {
    signal?.throwIfAborted()
    onProgress?.(0, size?.entities)
    return WorkerHost.open(opening, (built) => onProgress?.(built, size?.entities), signal)
  }
  const runner = await Runner.open(opening)
  return { isWorker: false, call: (method, ...input) => Reflect.apply(runner[method], runner, input), close: () => {} }
}

/** How big the world is, unless finding out is itself too much work for the page. */
export async function sizeOf(opening: Opening): Promise<{ entities: number; cells: number } | undefined> {
  if ('save' in opening && opening.save.length > MAX_LOCAL_SAVE_BYTES) return undefined
  const { game, setup } = 'setup' in opening ? opening : readSaveFile(opening.save, opening.file)
  const campaign = new Campaign(await fetchSavedGame(game), setup)
  const sizes = setup.levels.map((_, index) => campaign.sizeAt(setup.firstStage + index, setup.settings))
  return {
    entities: Math.max(...sizes.map((size) => size.entities)),
    cells: Math.max(...sizes.map((size) => size.cells)),
  }
}
