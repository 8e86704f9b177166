import { addComponent } from 'bitecs'
import { type Commands, InputError, type Outcome, pluralize, quote, suggest } from 'myriad-arcade/engine'
import { type Board, DIRECTIONS } from './board.ts'
import { type Brush, cover, erase, place, write } from './brush.ts'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { ABILITIES, type Ability } from './config.ts'
import type { Scenario } from './scenario.ts'
import { EDGE, EMPTY, HUMAN, kindNamed } from './species.ts'
import { flockOf, hasTameSpecies } from './systems/herding.ts'

type Edit = { verb: Placing; kind: number; brush: Brush } | { verb: 'erase'; brush: Brush } | { verb: 'write' }
type Placing = 'place' | 'cover'
type Command = Commands<EcosystemWorld>[string]

const BRUSH = /^(-?\d+) (-?\d+)(?: (\d+))?$/

export const TERMINAL_HELP = [
  'up, down, left, right (on other grids: up-left, up-right, down-left, down-right)',
  'wait',
  'ability (or its name, such as immortality)',
  'eat (one of your flock)',
  'place SPECIES X Y [RADIUS]',
  'cover SPECIES X Y [RADIUS]',
  'erase X Y [RADIUS]',
  'write',
].join(', ')

/** An order that cannot be carried out still plays its turn: the world does not wait for the human. */
export const commands: Commands<EcosystemWorld> = {
  ...Object.fromEntries(Object.keys(DIRECTIONS.square8).map((name) => [name, stepCommand(name)])),
  wait: { run: () => 'turn' },
  ...Object.fromEntries(ABILITIES.map((name) => [name, abilityCommand(name)])),
  ability: { run: invoke },
  eat: { isListed: hasTameSpecies, run: orderSlaughter },
  place: placingCommand('place'),
  cover: placingCommand('cover'),
  erase: {
    args: 'X Y [RADIUS]',
    check: ({ board }, ...words) => BRUSH.test(words.join(' ')) && Boolean(readBrush(board, words)),
    run: (world, ...words) => makeEdit(world, { verb: 'erase', brush: readBrush(world.board, words) }),
  },
  write: { run: (world) => makeEdit(world, { verb: 'write' }) },
}

function placingCommand(verb: Placing): Command {
  const read = (world: EcosystemWorld, [species, ...brush]: string[]): Edit => ({
    verb,
    kind: readSpecies(world, species),
    brush: readBrush(world.board, brush),
  })
  return {
    args: 'SPECIES X Y [RADIUS]',
    check: (world, ...words) => BRUSH.test(words.slice(1).join(' ')) && Boolean(read(world, words)),
    run: (world, ...words) => makeEdit(world, read(world, words)),
  }
}

function stepCommand(name: string): Command {
  const movesOn = ({ grid }: Board): string[] => Object.keys(DIRECTIONS[grid])
  return {
    isListed: ({ board }) => movesOn(board).includes(name),
    check({ board }): boolean {
      if (movesOn(board).includes(name)) return true
      throw new InputError(`A ${board.grid} grid has no ${quote(name)}. Its moves are: ${movesOn(board).join(', ')}.`)
    },
    run: (world) => step(world, movesOn(world.board).indexOf(name)),
  }
}

function abilityCommand(name: Ability): Command {
  return {
    isListed: ({ config }) => config.ability === name,
    check({ config }): boolean {
      if (config.ability === name) return true
      throw new InputError(`Your ability is ${config.ability}. To have ${name}, start a game with ability=${name}.`)
    },
    run: invoke,
  }
}

function invoke(world: EcosystemWorld): void {
  if (world.human !== NOBODY) addComponent(world, world.human, world.components.invoking)
}

/** With no flock it takes no turn, since a hungry human has none to waste. */
function orderSlaughter(world: EcosystemWorld): Outcome {
  if (flockOf(world).length === 0) {
    world.reply = 'You have no flock to eat from.'
    return 'none'
  }
  addComponent(world, world.human, world.components.slaughtering)
  return 'turn'
}

function step(world: EcosystemWorld, direction: number): void {
  const { human, board } = world
  const { heading, organism } = world.components
  if (human === NOBODY) return
  addComponent(world, human, heading)
  heading.direction[human] = direction
  const from = organism.cell[human]
  if (board.kinds[from + board.stepsFrom(from)[direction]] === EDGE) world.reply = 'The world ends there.'
}

function makeEdit(world: EcosystemWorld, command: Edit): Outcome {
  world.reply = world.scenario ? editScenario(world, world.scenario, command) : edit(world, command)
  if (world.reply !== '') return 'none'
  world.values.edited = true
  return 'free'
}

/** Carries out an edit, or says why it changed nothing. */
function edit(world: EcosystemWorld, command: Edit): string {
  if (command.verb === 'write') {
    if (world.config.word.trim() === '') return 'There is no word to write. Choose one first, as in: set word=hello'
    return write(world) ? '' : 'The board is too small for so many letters.'
  }
  const { brush } = command
  if (command.verb === 'erase') return erase(world, brush) ? '' : 'There is nothing there to erase.'
  if (command.kind === HUMAN && world.human !== NOBODY) return 'A world has one human at most. Erase him first.'
  if (command.verb === 'cover' && command.kind !== HUMAN)
    return cover(world, command.kind, brush) ? '' : 'That is covered already.'
  if (place(world, command.kind, brush)) return ''
  if (brush.radius > 0 && command.kind !== HUMAN) return 'Every cell under the brush is taken. Erase some first.'
  const holder = world.traits.species[world.board.kinds[world.board.cellAt(brush.x, brush.y)] - 1]
  return `That cell is taken (${holder.label.toLowerCase()}). Only an empty one can be painted.`
}

/** A scenario allows only its own placements, a cell at a time. */
function editScenario(world: EcosystemWorld, { placements, placeable }: Scenario, command: Edit): string {
  const used = world.values.placements ?? 0
  if (command.verb === 'erase') return 'Nothing can be erased in a scenario.'
  if (command.verb !== 'place') return 'Nothing can be covered or written over in a scenario.'
  if (placements === 0) return 'Nothing can be placed in this scenario.'
  if (!placeable.includes(world.traits.idOf(command.kind))) return `Here you may place only: ${placeable.join(', ')}.`
  if (used >= placements) return `You have used your ${pluralize(placements, 'placement')}.`
  const refusal = edit(world, { ...command, brush: { ...command.brush, radius: 0 } })
  if (refusal === '') world.values.placements = used + 1
  return refusal
}

function readSpecies({ traits }: EcosystemWorld, word: string): number {
  const kind = kindNamed(traits.species, word)
  if (kind !== EMPTY) return kind
  const ids = traits.species.map(({ id }) => id)
  throw new InputError(`Unknown species ${quote(word)}.${suggest(word, ids, 3)} The species are: ${ids.join(', ')}.`)
}

function readBrush(board: Board, [column, row, radius = '0']: string[]): Brush {
  const [x, y] = [Number(column), Number(row)]
  if (board.contains(x, y)) return { x, y, radius: Number(radius) }
  const ranges = `X is 0 to ${board.width - 1}, and Y is 0 to ${board.height - 1}`
  throw new InputError(`${quote(`${column} ${row}`)} is off the board: ${ranges}.`)
}
