import type { World as EcsWorld } from 'bitecs'
import { bytesOf, byWidth, type Column, type Components, mapValues } from './columns.ts'
import { addLeanEntity } from './lean-entities.ts'

/** What the pools of one world share. */
export interface PoolHost {
  /** 1 for each entity id in play, and 0 for one that is parked in a pool. */
  alive: Uint8Array
  onProgress?: (entitiesBuilt: number) => void
}

const PROGRESS_INTERVAL = 16_384

/**
 * The entities of one kind, oldest first. Systems loop over `ids[0..count)`, an order that is explicit and saved.
 * Adding or removing a bitECS entity takes microseconds, so the dead are parked and reused instead.
 */
export class Pool {
  /** The entities in play come first, and after them the parked ones. */
  readonly ids: Int32Array
  count = 0
  private allocated = 0
  private released = 0
  private readonly components: object[]
  private readonly columns: Record<string, Column>

  constructor(
    private readonly world: EcsWorld<PoolHost>,
    components: Components,
  ) {
    this.ids = new Int32Array(world.alive.length)
    this.components = Object.values(components)
    this.columns = {}
    for (const [name, fields] of Object.entries(components)) {
      for (const [field, column] of Object.entries(fields)) {
        this.columns[`${name}.${field}`] = byWidth(bytesOf(column), column.BYTES_PER_ELEMENT)
      }
    }
  }

  /** Appends an entity whose fields are all zero. A loop that read `count` before it began will not visit it. */
  spawn(): number {
    if (this.count === this.allocated) this.allocate()
    const id = this.ids[this.count++]
    this.world.alive[id] = 1
    return id
  }

  /** Takes an entity out of play. It stays listed, with `world.alive[id]` at 0, until the next sweep. */
  release(id: number): void {
    this.released += this.world.alive[id]
    this.world.alive[id] = 0
  }

  /** Parks the released entities and keeps the others in order. The engine sweeps after each command and tick. */
  sweep(): void {
    if (this.released === 0) return
    const { ids, count } = this
    const { alive } = this.world
    let kept = 0
    for (let index = 0; index < count; index++) {
      const id = ids[index]
      if (alive[id] === 0) continue
      ids[index] = ids[kept]
      ids[kept++] = id
    }
    // Reused in ascending order, one tick's newborn lie in order in memory, and loops over them miss the cache less.
    ids.subarray(kept, count).sort()
    for (const column of Object.values(this.columns)) clear(column, ids, kept, count)
    this.count = kept
    this.released = 0
  }

  /** The listed ids as an array, for code off the hot path. */
  list(): number[] {
    return Array.from(this.ids.subarray(0, this.count))
  }

  /** Each column's values in pool order, and so free of entity ids. */
  pack(): Record<string, Uint8Array> {
    return mapValues(this.columns, (column) => {
      const bytes = new Uint8Array(this.count * column.BYTES_PER_ELEMENT)
      gather(column, this.ids, byWidth(bytes, column.BYTES_PER_ELEMENT))
      return bytes
    })
  }

  /** Replaces every entity with packed ones. A column that an older save lacks stays zero. */
  unpack(count: number, packed: Record<string, Uint8Array>): void {
    for (let index = 0; index < this.count; index++) this.release(this.ids[index])
    this.sweep()
    // Ascending ids make the next loops read memory in order.
    this.ids.subarray(0, this.allocated).sort()
    while (this.count < count) this.spawn()
    for (const [name, column] of Object.entries(this.columns)) {
      if (!Object.hasOwn(packed, name)) continue
      if (packed[name].length !== count * column.BYTES_PER_ELEMENT) throw new RangeError(`${name} has the wrong length`)
      scatter(byWidth(packed[name], column.BYTES_PER_ELEMENT), this.ids, column)
    }
  }

  private allocate(): void {
    const id = addLeanEntity(this.world, this.components)
    // A write past the end of a typed array is lost in silence.
    if (id >= this.ids.length) throw new RangeError(`The world has room for ${this.ids.length - 1} entities`)
    this.ids[this.allocated++] = id
    if (id % PROGRESS_INTERVAL === 0) this.world.onProgress?.(id)
  }
}

function clear(column: Column, ids: Int32Array, from: number, to: number): void {
  for (let index = from; index < to; index++) column[ids[index]] = 0
}

function gather(column: Column, ids: Int32Array, packed: Column): void {
  for (let index = 0, count = packed.length; index < count; index++) packed[index] = column[ids[index]]
}

function scatter(packed: Column, ids: Int32Array, column: Column): void {
  for (let index = 0, count = packed.length; index < count; index++) column[ids[index]] = packed[index]
}
