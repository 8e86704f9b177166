import { MEGABYTE } from '../../../engine/limits.ts'

/** A file, and which of its levels is on the board. */
export interface Version {
  text: string
  level: number
}

/** A version of one of the author's drafts. Opening another file is a step from one id to another. */
export interface DraftVersion extends Version {
  id: string
}

type Mark = Omit<DraftVersion, 'text'>

interface Patch {
  at: number
  before: string
  after: string
}

interface Step {
  patches: Patch[]
  marks: { before: Mark; after: Mark }
  size: number
}

/** About what an object costs, in characters. Changes closer than this share a patch. */
const PATCH_OVERHEAD = 64

/** Undo and redo over a text. It holds only what changed, and forgets the oldest steps beyond its budget. */
export class EditHistory {
  private readonly past: Step[] = []
  private future: Step[] = []
  /** Whether older steps have been forgotten. */
  isTrimmed = false

  constructor(private readonly budget = 32 * MEGABYTE) {}

  get canUndo(): boolean {
    return this.past.length > 0
  }

  get canRedo(): boolean {
    return this.future.length > 0
  }

  /** With `joinsLast`, one undo takes back this change and the one before. */
  record(current: DraftVersion, after: DraftVersion, joinsLast = false): void {
    const before = (joinsLast && this.undo(current)) || current
    const patches = patchesBetween(before.text, after.text)
    const size = patches.reduce((sum, patch) => sum + patch.before.length + patch.after.length + PATCH_OVERHEAD, 0)
    this.future = []
    const markOf = ({ id, level }: DraftVersion): Mark => ({ id, level })
    this.past.push({ patches, size, marks: { before: markOf(before), after: markOf(after) } })
    // The last step stays whatever its size, so that opening a huge file can be taken back.
    let held = this.past.reduce((sum, step) => sum + step.size, 0)
    while (held > this.budget && this.past.length > 1) {
      held -= (this.past.shift() as Step).size
      this.isTrimmed = true
    }
  }

  undo({ text }: Version): DraftVersion | undefined {
    const step = this.past.pop()
    if (step) this.future.push(step)
    return step && { text: swap(text, step.patches, 'after', 'before'), ...step.marks.before }
  }

  redo({ text }: Version): DraftVersion | undefined {
    const step = this.future.pop()
    if (step) this.past.push(step)
    return step && { text: swap(text, step.patches, 'before', 'after'), ...step.marks.after }
  }
}

/** How many characters two texts share at the start, and how many more at the end. */
export function sharedEnds(one: string, other: string): { head: number; tail: number } {
  const shorter = Math.min(one.length, other.length)
  let [head, tail] = [0, 0]
  while (head < shorter && one[head] === other[head]) head++
  while (head + tail < shorter && one[one.length - 1 - tail] === other[other.length - 1 - tail]) tail++
  return { head, tail }
}

/** One patch, or several that each keep their length, so that `at` holds in both texts. */
function patchesBetween(before: string, after: string): Patch[] {
  // A slice would keep the whole of its text alive, so each is copied.
  const patch = (at: number, tail: number): Patch =>
    structuredClone({ at, before: before.slice(at, before.length - tail), after: after.slice(at, after.length - tail) })
  if (before.length !== after.length) {
    const { head, tail } = sharedEnds(before, after)
    return [patch(head, tail)]
  }
  const patches: Patch[] = []
  for (let index = 0; index < before.length; index++) {
    if (before[index] === after[index]) continue
    const at = index
    let last = index
    for (; index < before.length && index - last < PATCH_OVERHEAD; index++)
      if (before[index] !== after[index]) last = index
    patches.push(patch(at, before.length - last - 1))
    index = last
  }
  return patches
}

function swap(text: string, patches: readonly Patch[], from: 'before' | 'after', to: 'before' | 'after'): string {
  const pieces: string[] = []
  let done = 0
  for (const patch of patches) {
    pieces.push(text.slice(done, patch.at), patch[to])
    done = patch.at + patch[from].length
  }
  return pieces.join('') + text.slice(done)
}
