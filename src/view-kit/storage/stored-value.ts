import { type ReadonlySignal, signal } from '@preact/signals'
import { notify } from '../ui/notices.tsx'

export interface StoredValue<Value> {
  readonly current: ReadonlySignal<Value>
  /** Applies a change to what is stored now, which another tab may have written. Returns whether it was stored. */
  change(edit: (value: Value) => Value): boolean
}

interface Format<Value> {
  /** The key in local storage is `myriad/NAME`. */
  name: string
  version: number
  empty: Value
  isValid(value: Value): boolean
  /** Reads what an older version stored. Nothing is written until the next change. */
  upgrade?(older: unknown, version: number): Value
}

/** A small JSON value in local storage. What cannot be read is never destroyed, and play goes on without it. */
export function storedValue<Value>({ name, version, empty, isValid, upgrade }: Format<Value>): StoredValue<Value> {
  const key = `myriad/${name}`
  const current = signal(empty)
  let hasWarned = false
  let isAheadOfStorage = false

  function warn(text: string): void {
    if (!hasWarned) notify(text, { isProblem: true })
    hasWarned = true
  }

  /** Returns whether it is safe to write. */
  function load(): boolean {
    const text = localStorage.getItem(key)
    if (text === null || isAheadOfStorage) return true
    const stored = attempt(() => JSON.parse(text))
    if (stored?.version > version) {
      warn(`Your ${name} were stored by a newer version of the arcade. They are left as they are; reload to update.`)
      return false
    }
    const value = stored?.version === version ? stored.value : attempt(() => upgrade?.(stored.value, stored.version))
    if (value !== undefined && attempt(() => isValid(value))) {
      current.value = value
    } else {
      localStorage.setItem(`${key}.damaged`, text)
      localStorage.removeItem(key)
      warn(`Your stored ${name} were damaged, and have been set aside.`)
    }
    return true
  }

  attempt(load)
  globalThis.addEventListener?.('storage', (event) => event.key === key && attempt(load))
  return {
    current,
    change(edit): boolean {
      const mayWrite = attempt(load)
      current.value = edit(current.peek())
      if (mayWrite === false) return false
      isAheadOfStorage = !attempt(() => {
        localStorage.setItem(key, JSON.stringify({ version, value: current.peek() }))
        return true
      })
      if (isAheadOfStorage)
        warn(`This browser's storage is full or blocked, so your ${name} will last only until you leave.`)
      return !isAheadOfStorage
    },
  }
}

/** Storage throws when it is full or blocked, and so may anything that reads what it held. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
