import { signal } from '@preact/signals'

/** The file that was last converted for play. It is apart from the importers, so that a dialog can ask without loading them. */
interface LastImport {
  /** The name of the level that it became. */
  level: string
  /** Shows its notes, and offers other readings of it. */
  review(): Promise<void>
  /** Opens it again if it was waiting for any of these files, and says whether it was. */
  supply(files: readonly File[]): Promise<boolean>
}

export const lastImport = signal<LastImport | undefined>()
