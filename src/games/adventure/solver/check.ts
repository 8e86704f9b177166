import type { Warning } from '../../../engine/errors.ts'
import { quote } from '../../../engine/text/wording.ts'
import type { AdventureConfig } from '../config.ts'
import { findRoute } from '../routes.ts'
import type { StoryLevel } from '../story/story.ts'
import { explore, scratchWorld } from './search.ts'

/** Plays the story every way that it can, until it has seen every room, every puzzle solved and a win. */
export function checkStory(level: StoryLevel, config: AdventureConfig): Warning[] {
  const { rooms, actions } = level.story
  const unreached = new Set(rooms.keys())
  const unsolved = new Set([...actions.keys()].filter((index) => actions[index].isPuzzle))
  let canWin = false
  const { isComplete } = explore(scratchWorld(level, config, ''), (world) => {
    // No room is wanted, so this visits all that can be walked to. After an ending, nobody walks anywhere.
    const isOver = world.status !== 'playing'
    findRoute(world, (room) => {
      unreached.delete(room)
      return isOver
    })
    for (const index of unsolved) if (world.layers.done[index]) unsolved.delete(index)
    canWin ||= world.status === 'won'
    return canWin && unreached.size === 0 && unsolved.size === 0
  })
  const doubt = isComplete ? '' : ', as far as a search of limited length can tell'
  return [
    ...[...unreached].map((room) => ({
      reason: `The room ${quote(rooms[room].name)} is unreachable${doubt}.`,
      place: level.roomPlaces[room],
    })),
    ...[...unsolved].map((index) => ({
      reason: `The puzzle ${quote(actions[index].id ?? '')} is unsolvable${doubt}.`,
      place: actions[index].place,
    })),
    ...(canWin ? [] : [{ reason: `The story cannot be won${doubt}.`, place: { file: level.source.name } }]),
  ]
}
