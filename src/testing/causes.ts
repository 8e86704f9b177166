import type { World } from '../engine/ecs/world.ts'
import { placeOfError } from '../engine/stack.ts'
import type { Broken } from './properties.ts'

type Source = [owner: object | undefined, method: string, name: string, cure: string]

const { performance, crypto } = globalThis as { performance?: object; crypto?: object }
const SOURCES: Source[] = [
  [Math, 'random', 'Math.random', 'Use world.random'],
  [crypto, 'getRandomValues', 'crypto.getRandomValues', 'Use world.random'],
  [Date, 'now', 'the clock (Date.now)', 'Use world.tick'],
  [performance, 'now', 'the clock (performance.now)', 'Use world.tick'],
]

/** Notes the first call of anything that differs from run to run, until it is stopped. */
export function watchForDrift(): { stop(): string | undefined } {
  let found: string | undefined
  const undoings = SOURCES.map(([owner = {}, method, name, cure]) => {
    const own = Object.getOwnPropertyDescriptor(owner, method)
    const original = Reflect.get(owner, method)
    const value = (...input: unknown[]): unknown => {
      // The first frame is this function's.
      const place = found === undefined && placeOfError(new Error().stack?.replace(/\n.*/, ''))
      found ??= `${name}${place ? `, called at ${place.file}:${place.line}` : ''}. ${cure}.`
      return Reflect.apply(original, owner, input)
    }
    Object.defineProperty(owner, method, { value, configurable: true, writable: true })
    return () => (own ? Object.defineProperty(owner, method, own) : Reflect.deleteProperty(owner, method))
  })
  return {
    stop(): string | undefined {
      for (const undo of undoings.splice(0)) undo()
      return found
    },
  }
}

export function likelyCause({ comparison, simulation: { world } }: Broken, drift: string | undefined): string {
  if (comparison === 'rules') return 'a system or a command leaves the world in a state that its own audit forbids.'
  if (comparison === 'refusal')
    return "a command changes the world and then returns 'none'. Return 'free' if it changes anything."
  if (comparison === 'observe') return 'stats, text, entities or paint writes to the world, or draws on world.random.'
  if (comparison === 'repeat') {
    return drift ?? 'state in a closure or a module, which all worlds share. Keep it in a component or in world.values.'
  }
  const { bridge } = world.entities
  if (bridge.undeclared.size > 0)
    return 'an undeclared component or a relation. Only what is under "components" is saved.'
  const stray = findStrayWrite(world)
  if (stray) return `${stray} is written on an entity that lacks its component, and so is not saved. Call addComponent.`
  const notJson = Object.entries(world.values).find(([, value]) => !isJson(value))
  if (notJson) return `values.${notJson[0]} is not plain JSON.`
  if (bridge.hasQueries) {
    return "bitECS's own query order, which differs after a load or an undo. Import query from myriad-arcade instead."
  }
  return 'state that is not saved: in a closure, on the world outside its components, values and layers, or an entity id kept anywhere but in an EntityArray field.'
}

function findStrayWrite({ entities }: World): string | undefined {
  const living = entities.roster.list()
  for (const { fields, masks, bit } of entities.declared) {
    const stray = fields.find(({ column }) => living.some((id) => column[id] !== 0 && (masks[id] & bit) === 0))
    if (stray) return stray.path
  }
  return undefined
}

function isJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value)
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean'
  if (value === null) return true
  return (
    (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype) && Object.values(value).every(isJson)
  )
}
