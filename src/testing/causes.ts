import { placeOfError } from '../engine/stack.ts'
import type { Broken } from './properties.ts'

/** Each reading of a fake clock is later than the last by up to this much, so that any use of it shows in the hash. */
const LONGEST_JUMP_MS = 1e9

/** Until it is stopped, the clocks jump about. `stop` says which was first read, or what else differs from run to run. */
export function watchForDrift(): { stop(): string | undefined } {
  const { performance, crypto } = globalThis as { performance?: object; crypto?: object }
  const { random } = Math
  let found: string | undefined
  let time = Date.now()
  const note = (name: string, cure: string): void => {
    // The first two frames are this function's and its caller's.
    const place = found === undefined && placeOfError(new Error().stack?.replace(/\n.*\n.*/, ''))
    found ??= `${name}${place ? `, called at ${place.file}:${place.line}` : ''}. ${cure}.`
  }
  const jump = (): number => {
    time += Math.floor(random() * LONGEST_JUMP_MS)
    return time
  }
  const clock = (name: string) => (): number => {
    note(`the clock (${name})`, 'Use world.tick')
    return jump()
  }
  const dice = (name: string): unknown =>
    new Proxy(Reflect.get(crypto ?? {}, name) ?? Object, {
      apply(original, _, input): unknown {
        note(`crypto.${name}`, 'Use world.random')
        return Reflect.apply(original, crypto, input)
      },
    })
  const FakeDate = new Proxy(Date, {
    construct(original, input): object {
      if (input.length > 0) return Reflect.construct(original, input)
      note('the clock (new Date)', 'Use world.tick')
      return new original(jump())
    },
  })
  const undoings = [
    replace(Date, 'now', clock('Date.now')),
    replace(globalThis, 'Date', FakeDate),
    replace(performance, 'now', clock('performance.now')),
    replace(crypto, 'getRandomValues', dice('getRandomValues')),
    replace(crypto, 'randomUUID', dice('randomUUID')),
  ]
  return {
    stop(): string | undefined {
      for (const undo of undoings.splice(0)) undo()
      return found
    },
  }
}

/** Returns what puts the old one back. */
function replace(owner: object = {}, name: string, value: unknown): () => void {
  const own = Object.getOwnPropertyDescriptor(owner, name)
  Object.defineProperty(owner, name, { value, configurable: true, writable: true })
  return () => void (own ? Object.defineProperty(owner, name, own) : Reflect.deleteProperty(owner, name))
}

const CAUSES: Record<Broken['comparison'], string> = {
  rules: 'a system or a command leaves the world in a state that its own audit forbids.',
  refusal: "a command changes the world and then returns 'none'. Return 'free' if it changes anything.",
  observe: 'stats, text, entities or paint writes to the world, or draws on world.random.',
  repeat: 'state in a closure or a module, which all worlds share. Keep it in a component or in world.values.',
  restore:
    'state that is not saved: in a closure, or on the world outside its components, values and layers. Keep it in one of those, or rebuild it in reindex.',
}

export function likelyCause({ comparison }: Broken, drift: string | undefined): string {
  return (comparison === 'repeat' && drift) || CAUSES[comparison]
}
