// A game's state in a form that depends on neither entity ids nor the engine's hash. See fixtures/released/README.md.
import { createHash } from 'node:crypto'
import { query } from 'myriad-arcade/engine'

/** What each game held when it was recorded, so that a part added since changes no record. `@` marks an entity. */
const PARTS = {
  maze: {
    values: 'moves catches stepsSinceTick',
    layers: 'terrain',
    components:
      'position:x,y intent:dx,dy active chosen ghost patrol:heading chaser nextStep:direction plate:emblem pressed door:emblem open',
  },
  breakout: {
    values: 'widePaddle stickyPaddle slowBall lives score serving combo returns ticksWithoutHit',
    layers: '',
    components:
      'position:x,y previous:x,y velocity:x,y ball:flightLeft,heldFor,idleSince paddle:width,settledX brick:cell,kind,hitsLeft,regrowsAt powerUp:kind energized:ticksLeft wall:number,dice,ticks,points,bestMultiplier,livesLost,strikesDue cleared:ticks perk:kind offered piercing:bricks laser:readyIn bolt net',
  },
  adventure: {
    values: 'inventory roomsVisited puzzlesSolved',
    layers: 'done hintsGiven',
    components:
      'position:x,y explored:visited latch:state whereabouts:holder,index traveller:room,previous intent:room,fate',
  },
  ecosystem: {
    values: 'immortalTurns cooldownTurns turnsSurvived placements',
    layers: '',
    components:
      'organism:kind,cell,bonus,energy,bornAt heading:direction invoking boosted:turns sprinting:turns shielded:turns purifying:turns hungry:turns',
  },
  'monster-maze': {
    values: 'level lives playerMoves ghostMoves zombieMoves movesSinceGhosts movesSinceZombies shuffles score',
    layers: 'terrain seen',
    components: 'position:x,y facing:direction intent:turn,step ghost zombie',
  },
  chase: { values: 'caught', layers: '', components: 'position:x hunter:@prey hare marked' },
  get gusty() {
    return { ...this.breakout, components: `${this.breakout.components} blown:ticks` }
  },
}

const wordsOf = (list: string) => list.split(' ').filter(Boolean)
const digest = (array) => createHash('sha256').update(array).digest('base64url').slice(0, 6)

/** One flat record. A layer or a component is a digest of its numbers, and an entity is known by its rank in age. */
export function stateOf({ game, world }) {
  const { values, layers, components } = PARTS[game.id]
  const living = query(world, [])
  const ranks = new Int32Array(1 + living.reduce((most, id) => Math.max(most, id), 0))
  for (let index = 0; index < living.length; index++) ranks[living[index]] = index + 1
  const state = {
    tick: world.tick,
    status: world.status,
    stage: world.stage,
    dice: digest(world.random.state),
    entities: living.length,
    switches: [[...world.held].sort(), [...world.schedule.off].sort(), world.schedule.next].join('|'),
  }
  for (const [name, value] of Object.entries(game.stats(world))) state[`stats.${name}`] = value
  for (const name of wordsOf(values)) state[`.${name}`] = world.values[name] ?? null
  for (const name of wordsOf(layers)) state[`#${name}`] = digest(world.layers[name])
  for (const part of wordsOf(components)) {
    const [name, ...fields] = part.split(/[:,]/)
    const component = world.components[name]
    const holders = query(world, [component])
    const width = 1 + fields.length
    const rows = new Float64Array(holders.length * width)
    for (let row = 0; row < holders.length; row++) rows[row * width] = ranks[holders[row]]
    for (const [index, field] of fields.entries()) {
      const [column, holdsEntity] = [component[field.replace('@', '')], field[0] === '@']
      for (let row = 0; row < holders.length; row++)
        rows[row * width + index + 1] = holdsEntity ? ranks[column[holders[row]]] : column[holders[row]]
    }
    state[name] = rows.length > 0 ? digest(rows) : 0
  }
  return JSON.parse(JSON.stringify(state))
}

/** Input lines parted by `|`, with `*N` for repeats. */
export function unpackLines(packed: string) {
  return packed.split('|').flatMap((part) => {
    const [line, times = 1] = part.split('*')
    return Array(Number(times)).fill(line)
  })
}

/** The state now, after half the lines, and after them all. */
export function statesThrough(simulation, packed: string) {
  const lines = unpackLines(packed)
  const middle = (lines.length >> 1) + 1
  return [[], lines.slice(0, middle), lines.slice(middle)].map((part) => {
    for (const line of part) simulation.send(line)
    return stateOf(simulation)
  })
}
