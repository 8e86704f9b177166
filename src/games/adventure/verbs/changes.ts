// A story's optional changes. Unlike an action, one is made only when its own thing or phrase is typed.
import type { Outcome } from 'myriad-arcade/engine'
import type { AdventureWorld } from '../components.ts'
import { announce, say, the } from '../describe.ts'
import { holds, isCarried, isMade, tell } from '../state.ts'
import type { Change } from '../story/story.ts'
import { isReady } from './actions.ts'
import type { Order } from './handling.ts'

/** Makes the change that the order names, or says why not, if there is one. */
export function tryChanges(world: AdventureWorld, { verb, thing, other, doubt }: Order): Outcome | undefined {
  const { changes, things } = world.story
  const meant = changes.filter(({ verbs, on, tool }) => {
    if (verb === 'use' && other !== undefined) return verbs.length > 0 && thing === tool && other === on
    // The other thing may say where, as in "draw a clock on the wall".
    return (
      verbs.includes(verb) && thing === on && (other === undefined || other === tool || things[other].kind !== 'item')
    )
  })
  const ready = meant.find((change) => !isMade(world, change) && isReady(world, change))
  if (ready && doubt) return say(world, doubt, 'none')
  return meant.length > 0 ? attemptChange(world, ready ?? meant[0]) : undefined
}

export function attemptChange(world: AdventureWorld, change: Change): Outcome {
  if (isMade(world, change)) return say(world, tell(world, change.again) || 'You have already done that.')
  if (!isReady(world, change)) return say(world, whyNotChange(world, change))
  say(world, tell(world, change.say))
  world.values.changesMade = [...(world.values.changesMade ?? []), change.id]
  announce(world, 'action')
  return 'turn'
}

export function whyNotChange(world: AdventureWorld, { tool, needs, when, otherwise }: Change): string {
  if (tool !== undefined && !isCarried(world, tool)) return tell(world, needs) || `You would need ${the(world, tool)}.`
  const unmet = when.filter((condition) => condition.test === 'made' && !holds(world, [condition]))
  const reasons = [otherwise, ...unmet.map(({ target }) => world.story.changes[target].awaited)]
  return (
    tell(
      world,
      reasons.flatMap((prose) => prose ?? []),
    ) || 'Not yet, it seems.'
  )
}

/** A line for each change made, in the story's order, and how many there were to make. Empty if none was. */
export function reportChanges(world: AdventureWorld): string {
  const { changes, reportHeading } = world.story
  const reported = changes.filter(({ report }) => report)
  const lines = reported.filter((change) => isMade(world, change)).map(({ report }) => tell(world, report))
  if (lines.length === 0) return ''
  return ['', reportHeading ?? [], lines, `(${lines.length} of a possible ${reported.length}.)`].flat().join('\n')
}
