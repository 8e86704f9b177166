import type { ComponentBit } from './matcher.ts'

const MOST_LISTED = 512

/**
 * The entities that may have a component without a pool that gives it. While they are few they are listed, so that
 * finding one tag among a million entities takes no pass over them all. Some may have lost it since.
 */
export class Strays {
  /** Absent once there have been too many. */
  ids: Set<number> | undefined = new Set()

  get isEmpty(): boolean {
    return this.ids?.size === 0
  }

  add(id: number, { masks, bit }: ComponentBit): void {
    const { ids } = this
    if (!ids || ids.add(id).size < 2 * MOST_LISTED) return
    for (const listed of ids) if ((masks[listed] & bit) === 0) ids.delete(listed)
    if (ids.size > MOST_LISTED) this.ids = undefined
  }

  clear(): void {
    this.ids = new Set()
  }
}
