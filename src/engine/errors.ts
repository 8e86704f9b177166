import { printable } from './text/wording.ts'

/** Where in a file something is. Lines and columns count from 1. */
export interface Place {
  file: string
  line?: number
  column?: number
}

/** Bad input from a person: shown as it is, with no stack trace. Any other error is a bug. */
export class InputError extends Error {
  override readonly name = 'InputError'

  constructor(
    readonly reason: string,
    readonly place?: Place,
  ) {
    super(describeProblem(reason, place))
  }
}

/** Something worth telling the author of a level that loads all the same. */
export interface Warning {
  reason: string
  place?: Place
}

export function describeProblem(reason: string, place?: Place): string {
  if (!place) return printable(reason)
  const where = [place.file, place.line, place.column].filter((part) => part !== undefined).join(':')
  return printable(`${where}: ${reason}`)
}

/** Runs `work`, and gives `place` to any input error that has none. Pass a function if it is dear to find. */
export function atPlace<Result>(place: Place | (() => Place) | undefined, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof InputError) || error.place) throw error
    throw new InputError(error.reason, typeof place === 'function' ? place() : place)
  }
}
