import { addComponent } from 'bitecs'
import { InputError, type Outcome, pluralize, quote, suggest, unknownCommand, wordsOf } from 'myriad-arcade/engine'
import { type Board, DIRECTIONS } from './board.ts'
import { type Brush, erase, place } from './brush.ts'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { ABILITIES, type Ability } from './config.ts'
import type { Scenario } from './scenario.ts'
import { EDGE, EMPTY, HUMAN, kindNamed } from './species.ts'

type Order = { verb: 'step'; direction: number } | { verb: 'wait' } | { verb: 'ability' }
type Edit = { verb: 'place'; kind: number; brush: Brush } | { verb: 'erase'; brush: Brush }
type EcosystemCommand = Order | Edit

const EDIT_USAGES = ['place SPECIES X Y [RADIUS]', 'erase X Y [RADIUS]']
const BRUSH = /^(-?\d+) (-?\d+)(?: (\d+))?$/

export const TERMINAL_HELP = [
  'up, down, left, right (on other grids: up-left, up-right, down-left, down-right)',
  'wait',
  'ability (or its name, such as immortality)',
  ...EDIT_USAGES,
].join(', ')

export function parse(world: EcosystemWorld, line: string): EcosystemCommand {
  const { board, config } = world
  const [verb, ...rest] = wordsOf(line)
  const directions = Object.keys(DIRECTIONS[board.grid])
  if (rest.length === 0) {
    if (directions.includes(verb)) return { verb: 'step', direction: directions.indexOf(verb) }
    if (verb === 'wait') return { verb }
    if (verb === 'ability' || verb === config.ability) return { verb: 'ability' }
    if (ABILITIES.includes(verb as Ability)) {
      throw new InputError(`Your ability is ${config.ability}. To have ${verb}, start a game with ability=${verb}.`)
    }
    if (Object.hasOwn(DIRECTIONS.square8, verb)) {
      throw new InputError(`A ${board.grid} grid has no ${quote(verb)}. Its moves are: ${directions.join(', ')}.`)
    }
  }
  const brush = BRUSH.exec(rest.slice(verb === 'place' ? 1 : 0).join(' '))
  if (brush && verb === 'place') return { verb, kind: readSpecies(world, rest[0]), brush: readBrush(board, brush) }
  if (brush && verb === 'erase') return { verb, brush: readBrush(board, brush) }
  throw unknownCommand(line, [...directions, 'wait', config.ability, 'ability', ...EDIT_USAGES])
}

/** An order that cannot be carried out still plays its turn: the world does not wait for the human. */
export function act(world: EcosystemWorld, command: EcosystemCommand): Outcome {
  if (command.verb !== 'place' && command.verb !== 'erase') {
    giveOrder(world, command)
    return 'turn'
  }
  world.reply = world.scenario ? editScenario(world, world.scenario, command) : edit(world, command)
  if (world.reply !== '') return 'none'
  world.values.edited = true
  return 'free'
}

function giveOrder(world: EcosystemWorld, order: Order): void {
  const { human, board } = world
  const { heading, invoking, organism } = world.components
  if (human === NOBODY) return
  if (order.verb === 'ability') addComponent(world, human, invoking)
  if (order.verb !== 'step') return
  addComponent(world, human, heading)
  heading.direction[human] = order.direction
  const from = organism.cell[human]
  if (board.kinds[from + board.stepsFrom(from)[order.direction]] === EDGE) world.reply = 'The world ends there.'
}

/** Carries out an edit, or says why it changed nothing. */
function edit(world: EcosystemWorld, command: Edit): string {
  const { brush } = command
  if (command.verb === 'erase') return erase(world, brush) ? '' : 'There is nothing there to erase.'
  if (command.kind === HUMAN && world.human !== NOBODY) return 'A world has one human at most. Erase him first.'
  if (place(world, command.kind, brush)) return ''
  if (brush.radius > 0 && command.kind !== HUMAN) return 'Every cell under the brush is taken. Erase some first.'
  const holder = world.traits.species[world.board.kinds[world.board.cellAt(brush.x, brush.y)] - 1]
  return `That cell is taken (${holder.label.toLowerCase()}). Only an empty one can be painted.`
}

/** A scenario allows only its own placements, a cell at a time. */
function editScenario(world: EcosystemWorld, { placements, placeable }: Scenario, command: Edit): string {
  const used = world.values.placements ?? 0
  if (command.verb === 'erase') return 'Nothing can be erased in a scenario.'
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

function readBrush(board: Board, [, column, row, radius = '0']: RegExpExecArray): Brush {
  const [x, y] = [Number(column), Number(row)]
  if (board.contains(x, y)) return { x, y, radius: Number(radius) }
  const ranges = `X is 0 to ${board.width - 1}, and Y is 0 to ${board.height - 1}`
  throw new InputError(`${quote(`${column} ${row}`)} is off the board: ${ranges}.`)
}
