import type { Action, Puzzle, PuzzleRules, Situation, Transition } from './puzzle.ts'

/** The actions of a shortest win, a proof that there is none, or neither because the budget ran out. */
export type Verdict = Action[] | 'impossible' | 'unknown'

/** What a search carries along each line of play besides its situation. The drifters of a mixed level are one. */
export interface Hazard<State> {
  start: State
  /** Undefined if the hazard catches the clone on the way. */
  after(state: State, before: Situation, transition: Transition): State | undefined
  /** Lines of play that reach one situation count as one, unless this tells them apart. */
  variant(state: State): number
}

const NO_HAZARD: Hazard<null> = { start: null, after: () => null, variant: () => 0 }

interface Node<State> {
  situation: Situation
  state: State
  action?: Action
  before?: Node<State>
}

/** Tries every situation that can be reached, nearest first. So the first win found is proved the shortest. */
export function shortestWin<State = null>(
  puzzle: Puzzle,
  rules: PuzzleRules,
  budget: number,
  hazard = NO_HAZARD as Hazard<State>,
): Verdict {
  const { start, plates, doors } = puzzle
  // The budget counts pieces looked at rather than seconds, so that every machine gives the same answer.
  const pieces = 1 + start.passive.length + start.walkers.length + (plates.length + doors.length) / 4
  const mostSituations = budget / pieces
  const seen = new Set([keyOf(start, 0)])
  let frontier: Node<State>[] = [{ situation: start, state: hazard.start }]
  while (frontier.length > 0) {
    const reached: Node<State>[] = []
    for (const before of frontier) {
      if (seen.size > mostSituations) return 'unknown'
      for (const transition of rules.transitionsFrom(before.situation)) {
        const state = hazard.after(before.state, before.situation, transition)
        if (state === undefined) continue
        const key = keyOf(transition.after, hazard.variant(state))
        if (seen.has(key)) continue
        const node = { situation: transition.after, state, action: transition.action, before }
        if (rules.isWon(node.situation)) return actionsTo(node)
        seen.add(key)
        reached.push(node)
      }
    }
    frontier = reached
  }
  return 'impossible'
}

function keyOf({ active, passive, walkers, headings, steps }: Situation, variant: number): string {
  return `${variant} ${steps} ${active} ${passive} ${walkers} ${headings}`
}

function actionsTo(last: Node<unknown>): Action[] {
  const actions: Action[] = []
  for (let node: Node<unknown> | undefined = last; node?.action; node = node.before) actions.push(node.action)
  return actions.reverse()
}
