import type { Bot, Random } from 'myriad-arcade/engine'
import type { AdventureWorld } from './components.ts'
import { inScope } from './items.ts'
import { findRoute } from './routes.ts'
import { here, isCarried, isPassable, isVisited } from './state.ts'

/** Walks at random. Every line takes a turn. */
export function wanderer(random: Random): Bot<AdventureWorld> {
  return (world) => {
    const exits = world.story.rooms[here(world)].exits.filter((exit) => isPassable(world, exit))
    return exits.length > 0 ? random.pick(exits).direction : 'wait'
  }
}

/** Knows nothing of the story: takes what it sees, tries each thing in sight, and then looks for somewhere new. */
export function explorer(random: Random): Bot<AdventureWorld> {
  const wander = wanderer(random)
  const tried = new Set<string>()
  let progress = 0
  return (world) => {
    // What failed before may work now.
    const done = world.layers.done.reduce((total, flag) => total + flag, 0)
    if (done !== progress) tried.clear()
    progress = done
    const line = experiments(world).find((untried) => !tried.has(`${here(world)} ${untried}`))
    if (line === undefined) return findRoute(world, (room) => !isVisited(world, room))?.[0].direction ?? wander(world)
    tried.add(`${here(world)} ${line}`)
    const { inventory } = world.values
    const needsRoom = line.startsWith('take') && inventory.length > 0 && inventory.length === world.config.maxItems
    if (!needsRoom) return line
    const spare = world.story.things[random.pick(inventory)].name
    tried.add(`${here(world)} take ${spare}`)
    return `drop ${spare} then ${line}`
  }
}

function experiments(world: AdventureWorld): string[] {
  const { things } = world.story
  return inScope(world).flatMap((thing) => {
    const { kind, name } = things[thing]
    if (kind === 'scenery') return []
    if (kind === 'feature') return [`search ${name}`, `use ${name}`]
    if (isCarried(world, thing)) return [`use ${name}`]
    return [`take ${name}`]
  })
}
