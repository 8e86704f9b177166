import { pluralize, quote, type Warning } from 'myriad-arcade/engine'
import type { AdventureConfig } from '../config.ts'
import { Reach } from '../routes.ts'
import { here } from '../state.ts'
import type { StoryLevel } from '../story/story.ts'
import { explore, scratchWorld } from './search.ts'

/** One bad lock cuts off everything behind it, and the first few warnings say where it is. */
const MAX_OF_A_KIND = 10

/** Plays the story every way that it can, until it has seen every room, every puzzle solved and a win. */
export function checkStory(level: StoryLevel, config: AdventureConfig): Warning[] {
  const { rooms, actions } = level.story
  const place = { file: level.source.name }
  const unreached = new Set(rooms.keys())
  const unsolved = new Set([...actions.keys()].filter((index) => actions[index].isPuzzle))
  let canWin = false
  const { ranOut } = explore(scratchWorld(level, config, ''), (world) => {
    // After an ending, nobody walks anywhere.
    for (const room of world.status === 'playing' ? new Reach(world).all() : [here(world)]) unreached.delete(room)
    for (const index of unsolved) if (world.layers.done[index]) unsolved.delete(index)
    canWin ||= world.status === 'won'
    return canWin && unreached.size === 0 && unsolved.size === 0
  })
  if (ranOut) {
    const unseen = `${pluralize(unreached.size, 'room')} and ${pluralize(unsolved.size, 'puzzle')}`
    const reason = `The search ran out with ${unseen} still to reach, and ${canWin ? 'a' : 'no'} win found.`
    return [...level.warnings, { reason, place }]
  }
  const firstOf = (warnings: Warning[], kind: string): Warning[] => {
    const more = warnings.length - MAX_OF_A_KIND
    const reason = `And ${pluralize(more, `more ${kind}`)}.`
    return more > 0 ? [...warnings.slice(0, MAX_OF_A_KIND), { reason, place }] : warnings
  }
  return [
    ...level.warnings,
    ...firstOf(
      [...unreached].map((room) => ({
        reason: `The room ${quote(rooms[room].name)} is unreachable.`,
        place: level.roomPlaces[room],
      })),
      'unreachable room',
    ),
    ...firstOf(
      [...unsolved].map((index) => ({
        reason: `The puzzle ${quote(actions[index].id ?? '')} is unsolvable.`,
        place: actions[index].place,
      })),
      'unsolvable puzzle',
    ),
    ...(canWin ? [] : [{ reason: 'The story cannot be won.', place }]),
  ]
}
