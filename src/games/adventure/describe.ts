import { emit, type Outcome, pluralize } from 'myriad-arcade/engine'
import type { AdventureWorld } from './components.ts'
import type { AdventureConfig } from './config.ts'
import { featuresHere, itemsIn, itemsShownBy } from './items.ts'
import { here, isPassable, isVisited, latchOf, tell } from './state.ts'
import { HOLDER, LATCH } from './story/story.ts'

/** Adds a line to the reply, and passes on the outcome that goes with it. */
export function say(world: AdventureWorld, text: string, outcome: Outcome = 'free'): Outcome {
  if (text) world.reply += world.reply ? `\n${text}` : text
  return outcome
}

/** Reports an event in the player's room, for sound and effects. */
export function announce(world: AdventureWorld, type: string, subject?: string): void {
  const { x, y } = world.story.rooms[here(world)]
  emit(world, type, x, y, subject)
}

/** "the hook", but "Father": a name with a capital takes no article. */
export function the(world: AdventureWorld, thing: number): string {
  const { name } = world.story.things[thing]
  if (name === 'me') return 'yourself'
  return name[0] === name[0]?.toLowerCase() ? `the ${name}` : name
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

export function listThings(world: AdventureWorld, things: readonly number[], conjunction = 'and'): string {
  const names = things.map((thing) => the(world, thing))
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} ${conjunction} ${names.at(-1)}` : names.join('')
}

export function describeOpening(world: AdventureWorld): string {
  const { title, intro } = world.story
  return [title.toUpperCase(), intro, 'Type "help" for the commands.', describeRoom(world)].filter(Boolean).join('\n\n')
}

export function describeRoom(world: AdventureWorld): string {
  const { name, description } = world.story.rooms[here(world)]
  const latched = featuresHere(world).filter((feature) => world.story.things[feature].opens)
  const loose = itemsIn(world, HOLDER.room, here(world))
  const details = latched.map((feature) => describeLatch(world, feature))
  if (loose.length > 0) details.push(`You can see ${listThings(world, loose)}.`)
  return [name, tell(world, description), details.join(' '), describeExits(world)].filter(Boolean).join('\n')
}

export function describeExits(world: AdventureWorld): string {
  const { rooms } = world.story
  const exits = rooms[here(world)].exits.map((exit) => {
    if (!isPassable(world, exit)) return `${exit.direction} (blocked)`
    return isVisited(world, exit.to) ? `${exit.direction} (${rooms[exit.to].name})` : exit.direction
  })
  return `Exits: ${exits.join(', ') || 'none'}.`
}

export function describeThing(world: AdventureWorld, thing: number): string {
  const { description, opens } = world.story.things[thing]
  return [tell(world, description), opens && describeLatch(world, thing)].filter(Boolean).join(' ')
}

export function describeLatch(world: AdventureWorld, feature: number): string {
  const name = capitalize(the(world, feature))
  const latch = latchOf(world, feature)
  if (latch !== LATCH.open) return `${name} is ${latch === LATCH.locked ? 'locked' : 'closed'}.`
  if (world.story.things[feature].opens === 'door') return `${name} is open.`
  const inside = itemsShownBy(world, feature)
  return `${name} is open, and ${inside.length > 0 ? `holds ${listThings(world, inside)}` : 'empty'}.`
}

type Scoring = Pick<AdventureConfig, 'startingScore' | 'puzzleValue'>

interface Progress {
  roomsVisited: number
  puzzlesSolved: number
}

export function scoreOf({ startingScore, puzzleValue }: Scoring, { roomsVisited, puzzlesSolved }: Progress): number {
  return startingScore - roomsVisited + puzzleValue * puzzlesSolved
}

export function explainScore(scoring: Scoring, progress: Progress): string {
  const rooms = pluralize(progress.roomsVisited, 'room')
  const puzzles = pluralize(progress.puzzlesSolved, 'puzzle')
  return (
    `SCORE: ${scoreOf(scoring, progress).toFixed(1)}\n` +
    `${scoring.startingScore} to start, less ${rooms} visited, plus ${scoring.puzzleValue} each for ${puzzles} solved.`
  )
}
