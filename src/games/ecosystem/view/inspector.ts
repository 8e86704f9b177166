import { signal } from '@preact/signals'
import type { Point } from 'myriad-arcade/phaser'
import type { Inspection, Question } from '../probe.ts'

export interface Sighting {
  /** As it was last seen alive. */
  organism: Inspection
  seenAt: number
  isDead: boolean
}

/** Keeps an eye on one organism. It asks by serial, because the entity id of the dead passes to the next one born. */
export class Inspector {
  readonly sighting = signal<Sighting | undefined>()
  /** The camera goes with it. */
  readonly isFollowing = signal(false)

  constructor(
    private readonly ask: (question: Question) => Promise<Inspection | null>,
    private readonly tick: () => number,
  ) {}

  /** Picks the nearest animal within `reach`, or else whoever holds the cell. An empty one closes the inspector. */
  async inspect({ x, y }: Point, reach = 0): Promise<void> {
    const organism = await this.ask({ ask: 'cell', x, y, reach })
    if (organism) this.watch(organism)
    else this.close()
  }

  watch(organism: Inspection): void {
    this.sighting.value = { organism, seenAt: this.tick(), isDead: false }
  }

  close(): void {
    this.sighting.value = undefined
    this.isFollowing.value = false
  }

  /** Call after each change to the world, saying whether it went back in time. */
  async refresh(hasRewound: boolean): Promise<void> {
    const before = this.sighting.peek()
    if (!before || (before.isDead && !hasRewound)) return
    const organism = await this.ask({ ask: 'organism', serial: before.organism.serial })
    const current = this.sighting.peek()
    if (current?.organism.serial !== before.organism.serial) return
    if (organism) this.watch(organism)
    // Missing from a turn that it lived to see, it is unborn rather than dead, and its serial may go to another.
    else if (hasRewound && this.tick() <= current.seenAt) this.close()
    else this.sighting.value = { ...current, isDead: true }
  }
}
