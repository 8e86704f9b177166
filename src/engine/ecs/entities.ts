import { formatCount } from '../text/wording.ts'
import { Bridge, type BridgeListener } from './bitecs-bridge.ts'
import { type ComponentSchema, clearAt, createFields, type Field } from './columns.ts'
import { isUnbrokenRun } from './id-runs.ts'
import type { ComponentBit, Terms } from './matcher.ts'
import { Roster } from './roster.ts'
import { Selection, type SelectionHost } from './selection.ts'
import { Strays } from './strays.ts'

/** A component that the game declared. */
export interface Declared extends ComponentBit {
  name: string
  /** What bitECS and the systems know it by: its columns, by field. */
  component: object
  fields: Field[]
  strays: Strays
  /** The pools that give it to all their entities. */
  pools: Follower[]
  /** Some entity has had it, so its columns may hold more than zeros. */
  isUsed: boolean
}

/** A list that follows the entities by itself: a pool. */
export interface Follower {
  view(): Int32Array
  noteChange(id: number, bit: number): void
  noteDeath(mask: number): void
  /** Catches up with what was done through bitECS. */
  refresh(): void
  /** Catches up with everything. */
  dropDead(): void
}

const PROGRESS_INTERVAL = 16_384
const FEW_IS_ONE_IN = 64

/**
 * All of one world's entities. bitECS's functions, the engine's `query` and the pools work on this one record.
 *
 * A dead entity's id is not reused, nor are its fields cleared, until the world settles at the end of the step. So
 * an id that a system has read means the same entity for as long as that system runs.
 */
export class Entities implements BridgeListener, SelectionHost {
  readonly roster: Roster
  readonly bridge: Bridge
  readonly declared: Declared[]
  readonly followers: Follower[] = []
  edits = 0
  epoch = 0
  /** A command or a system is running. */
  isStepping = false
  /** The entity that a pool is adding or removing through bitECS, of which no pool need be told. */
  pooledId = 0
  private readonly masks: Int32Array
  private readonly byComponent = new Map<object, Declared>()
  private selections: Selection[] = []
  private settledEdits = 0
  /** The components of all who have died since the selections were last told. */
  private lostBits = 0
  private hasLosses = false
  /** And of all whom pools have borne. */
  private bornBits = 0
  private stripped: { id: number; of: Declared }[] = []

  constructor(
    readonly world: { onProgress?: (entitiesBuilt: number) => void; births?: Uint32Array },
    schema: ComponentSchema,
    capacity: number,
  ) {
    const made = Object.entries(schema).map(([name, types]) => {
      const fields = createFields(name, types, capacity + 1)
      return { name, fields, component: Object.fromEntries(fields.map((field) => [field.name, field.column])) }
    })
    this.roster = new Roster(capacity)
    this.bridge = new Bridge(
      world,
      made.map(({ component }) => component),
      this.roster,
      this,
    )
    this.masks = this.bridge.masks
    this.declared = made.map((part) => ({
      ...part,
      ...this.bridge.locate(part.component),
      strays: new Strays(),
      pools: [],
      isUsed: false,
    }))
    for (const declared of this.declared) this.byComponent.set(declared.component, declared)
  }

  get count(): number {
    return this.roster.count
  }

  declarationOf(component: object): Declared {
    return this.byComponent.get(component) as Declared
  }

  create(mask = 0): number {
    const id = this.roster.ids.take() || this.takeWhenFull()
    this.roster.add(id)
    this.masks[id] = mask
    this.bornBits |= mask
    this.edits++
    if (id % PROGRESS_INTERVAL === 0) this.world.onProgress?.(id)
    return id
  }

  destroy(id: number): void {
    if (id !== this.pooledId) for (const follower of this.followers) follower.noteDeath(this.masks[id])
    this.destroyPooled(id)
  }

  destroyPooled(id: number): void {
    this.roster.remove(id)
    this.lostBits |= this.masks[id]
    this.hasLosses = true
    this.masks[id] = 0
    this.edits++
  }

  noteChange(id: number, component: object, bit: number): void {
    this.edits++
    for (const selection of this.selections) if (selection.matcher.bits & bit) selection.noteChange(id, bit)
    if (id !== this.pooledId) for (const follower of this.followers) follower.noteChange(id, bit)
    const declared = this.byComponent.get(component)
    if (!declared) return
    if (declared.masks[id] & bit) {
      declared.isUsed = true
      declared.strays.add(id, declared)
    } else if (declared.fields.length > 0) {
      this.stripped.push({ id, of: declared })
    }
  }

  createSelection(terms: Terms): Selection {
    const needs = [...terms.all.map((component) => [component]), terms.any]
      .map((choices) => choices.map((component) => this.byComponent.get(component)))
      .filter((choices): choices is Declared[] => choices.length > 0 && choices.every(Boolean))
    return new Selection(this, this.bridge.matcherFor(terms), () => this.findFew(needs))
  }

  /** The selection, up to date. */
  read(selection: Selection): Selection {
    selection.isUsed = true
    if (selection.seenEdits === this.edits) return selection
    this.tellSelections()
    if (!selection.isActive) this.selections.push(selection)
    selection.isActive = true
    selection.catchUp()
    return selection
  }

  /** A system or a command has ended, so lists may now change under no loop. */
  endSystem(): void {
    this.epoch++
    if (this.edits === this.settledEdits) return
    for (const follower of this.followers) follower.refresh()
  }

  /** Clears away the dead, whose ids may then be used again. */
  settle(): void {
    this.epoch++
    if (this.edits === this.settledEdits) return
    this.settledEdits = this.edits
    for (const follower of this.followers) follower.dropDead()
    this.tellSelections()
    // One that nobody reads any more would cost a pass each step for ever.
    for (const selection of this.selections) {
      if (selection.isUsed) selection.catchUp()
      else selection.deactivate()
      selection.isUsed = false
    }
    this.selections = this.selections.filter(({ isActive }) => isActive)
    this.clearFields()
    if (!this.roster.hasManyGaps) return
    this.roster.closeGaps()
    for (const selection of this.selections) selection.followRoster()
  }

  /** The living that have a declared component, oldest first. */
  holdersOf({ masks, bit }: Declared, among = this.roster.list()): Int32Array {
    const holders = new Int32Array(among.length)
    let count = 0
    for (let index = 0; index < among.length; index++) if (masks[among[index]] & bit) holders[count++] = among[index]
    return holders.subarray(0, count)
  }

  /** Puts these entities, with no components, in the place of all others. The caller has cleared the fields. */
  replace(living: Int32Array): void {
    this.world.births = undefined
    this.bridge.wipe()
    this.roster.replace(living)
    for (const { strays } of this.declared) strays.clear()
    for (const selection of this.selections.splice(0)) selection.deactivate(true)
    this.settledEdits = ++this.edits
  }

  /** Ids among which are all that have a component from each of these lists, if that is far fewer than the world has. */
  private findFew(needs: readonly Declared[][]): number[] | undefined {
    for (const choices of needs) {
      if (choices.some(({ strays }) => !strays.ids)) continue
      const strays = choices.flatMap(({ strays }) => [...(strays.ids ?? [])])
      const pooled = choices.flatMap(({ pools }) => pools.map((pool) => pool.view()))
      const total = pooled.reduce((sum, ids) => sum + ids.length, strays.length)
      if (total < this.count / FEW_IS_ONE_IN) return strays.concat(pooled.flatMap((ids) => [...ids]))
    }
    return undefined
  }

  private tellSelections(): void {
    if (!this.hasLosses && this.bornBits === 0) return
    for (const selection of this.selections) {
      const { required } = selection.matcher
      if (this.hasLosses && (this.lostBits & required) === required) selection.hasLosses = true
      selection.newbornBits |= this.bornBits
    }
    this.lostBits = this.bornBits = 0
    this.hasLosses = false
  }

  /** A field is 0 wherever its component is absent, as it is after a load. */
  private clearFields(): void {
    for (const { id, of } of this.stripped.splice(0)) {
      if (!(of.masks[id] & of.bit)) for (const { raw } of of.fields) raw[id] = 0
    }
    if (this.roster.ids.waiting === 0) return
    const dead = this.roster.reclaim()
    const { births } = this.world
    if (births) for (const id of dead) births[id]++
    const isRun = isUnbrokenRun(dead)
    for (const { fields, isUsed } of this.declared) {
      for (const { raw, holdsEntity } of isUsed ? fields : []) {
        if (isRun) raw.fill(0, dead[0], dead[0] + dead.length)
        else clearAt(raw, dead)
        if (holdsEntity) this.forgetDead(raw as Int32Array)
      }
    }
  }

  private forgetDead(targets: Int32Array): void {
    const { alive, ids } = this.roster
    for (let id = 1; id <= ids.highest; id++) if (targets[id] !== 0 && alive[targets[id]] !== 1) targets[id] = 0
  }

  private takeWhenFull(): number {
    const { ids, capacity } = this.roster
    if (!this.isStepping) this.settle()
    const id = ids.take()
    if (id !== 0) return id
    const waiting = ids.waiting > 0 ? `, of which ${formatCount(ids.waiting)} were removed in this tick` : ''
    throw new RangeError(
      `The world is full: it has room for ${formatCount(capacity)} entities${waiting}. Its game's "room" sets that limit.`,
    )
  }
}
