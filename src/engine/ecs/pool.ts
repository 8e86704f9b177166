import { addComponent, addEntity, removeEntity } from 'bitecs'
import type { Declared, Entities, Follower } from './entities.ts'
import { isUnbrokenRun } from './id-runs.ts'
import type { Matcher } from './matcher.ts'
import { keepLiving, reconcile } from './roster.ts'

/**
 * The bulk path for a kind that is born and dies by the hundred thousand. It lists, oldest first, every entity that
 * has all its components and is in no earlier pool, whoever made it. Saves and hashes pack each pool's fields together.
 *
 * A loop over `ids` is safe: what a system does through bitECS shows in the list when that system has ended.
 */
export class Pool implements Follower {
  private readonly listed: Int32Array
  private length = 0
  private readonly matcher: Matcher
  /** The bits of its own components and of earlier pools', which together decide who belongs. */
  private readonly bits: number
  private readonly changed: number[] = []
  private isStale = false
  private hasReleased = false
  /** The list is known to be an unbroken run of ids for as long as it is this long, and nobody has left it. */
  private runLength = -1

  constructor(
    private readonly entities: Entities,
    readonly components: readonly Declared[],
    private readonly earlier: readonly Pool[],
  ) {
    this.listed = new Int32Array(entities.roster.alive.length)
    this.matcher = entities.bridge.matcherFor({ all: components.map(({ component }) => component), none: [], any: [] })
    this.bits = earlier.reduce((bits, pool) => bits | pool.bits, this.matcher.bits)
    for (const declared of components) {
      declared.isUsed = true
      declared.pools.push(this)
    }
    entities.followers.push(this)
  }

  /** The first `count` are the pool's entities. The array never moves. */
  get ids(): Int32Array {
    if (this.isStale && !this.entities.isStepping) this.dropDead()
    return this.listed
  }

  get count(): number {
    if (this.isStale && !this.entities.isStepping) this.dropDead()
    return this.length
  }

  /** Whether its ids go up by one, so that its fields can be copied whole. */
  get isRun(): boolean {
    if (this.count !== this.runLength && isUnbrokenRun(this.view())) this.runLength = this.length
    return this.length === this.runLength
  }

  /** Appends an entity whose fields are all zero. A loop that read `count` before it began will not visit it. */
  spawn(): number {
    const { entities } = this
    if (entities.bridge.isIdle !== true) return this.spawnThroughBitecs()
    const id = entities.create(this.matcher.required)
    this.listed[this.length++] = id
    return id
  }

  /** Removes an entity. It stays listed, with `world.alive[id]` at 0, until the end of the step or a `sweep`. */
  release(id: number): void {
    const { entities } = this
    if (entities.roster.alive[id] !== 1) return
    const { bridge, world } = entities
    this.hasReleased = true
    if (bridge.masks[id] !== this.matcher.required && !this.includes(id)) removeEntity(world, id)
    else if (bridge.isIdle === true) entities.destroyPooled(id)
    else this.releaseThroughBitecs(id)
  }

  /** Drops the released entities from the list. The engine does so after each command and tick. */
  sweep(): void {
    if (this.entities.isStepping) this.dropDead()
    else this.entities.settle()
  }

  /** The listed ids as an array, for code off the hot path. */
  list(): number[] {
    return Array.from(this.view())
  }

  /** The listed ids, without a copy. */
  view(): Int32Array {
    return this.listed.subarray(0, this.count)
  }

  includes(id: number): boolean {
    if (this.entities.roster.alive[id] !== 1 || !this.matcher.test(id)) return false
    for (const pool of this.earlier) if (pool.matcher.test(id)) return false
    return true
  }

  noteChange(id: number, bit: number): void {
    if ((this.bits & bit) === 0) return
    // One that leaves keeps the rest of the pool's components.
    for (const declared of this.components) if (declared.masks[id] & declared.bit) declared.strays.add(id, declared)
    this.changed.push(id)
    this.isStale = true
  }

  noteDeath(mask: number): void {
    this.isStale ||= (mask & this.matcher.required) === this.matcher.required
  }

  refresh(): void {
    if (this.isStale) this.dropDead()
  }

  dropDead(): void {
    if (!this.isStale && !this.hasReleased) return
    const { listed, length, changed } = this
    const { roster } = this.entities
    this.length =
      changed.length > 0
        ? reconcile(roster, listed, length, changed, (id) => this.includes(id), listed)
        : keepLiving(listed, length, roster.alive, listed)
    this.isStale = this.hasReleased = false
    this.runLength = -1
    changed.length = 0
  }

  /** Lists these entities and no others, and gives them its components. They must have none yet. */
  replace(ids: Int32Array): void {
    this.listed.set(ids)
    this.length = ids.length
    const { bridge } = this.entities
    const isRun = isUnbrokenRun(ids)
    this.runLength = isRun ? ids.length : -1
    if (isRun) bridge.masks.fill(this.matcher.required, ids[0], ids[0] + ids.length)
    for (const { component, masks } of this.components)
      if (!isRun || masks !== bridge.masks) bridge.stamp(ids, component)
  }

  /** The ordinary way, by which bitECS's own queries and observers hear of it. */
  private spawnThroughBitecs(): number {
    const { world } = this.entities
    const id = addEntity(world)
    this.listed[this.length++] = id
    this.unheard(id, () => {
      for (const { component } of this.components) addComponent(world, id, component)
    })
    return id
  }

  private releaseThroughBitecs(id: number): void {
    this.unheard(id, () => removeEntity(this.entities.world, id))
  }

  /** So that the lists change at the same moments, whether or not anybody is observing. */
  private unheard(id: number, work: () => void): void {
    const { entities } = this
    const outer = entities.pooledId
    entities.pooledId = id
    try {
      work()
    } finally {
      entities.pooledId = outer
    }
  }
}
