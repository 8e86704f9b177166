import { InputError } from '../../engine/errors.ts'
import type { Outcome } from '../../engine/simulation/game.ts'
import { unknownCommand, wordsOf } from '../../engine/simulation/input-line.ts'
import { quote, suggest } from '../../engine/text/wording.ts'
import { type Board, DIRECTIONS } from './board.ts'
import { type Brush, erase, place } from './brush.ts'
import type { EcosystemWorld } from './components.ts'
import { kindOf, SPECIES } from './species.ts'
import { activateImmortality } from './systems/immortality.ts'

export type EcosystemCommand =
  | { verb: 'step'; step: number }
  | { verb: 'wait' | 'immortality' }
  | { verb: 'place'; kind: number; brush: Brush }
  | { verb: 'erase'; brush: Brush }

const OTHER_USAGES = ['wait', 'immortality', 'place SPECIES X Y [RADIUS]', 'erase X Y [RADIUS]']
const BRUSH = /^(-?\d+) (-?\d+)(?: (\d+))?$/

export const TERMINAL_HELP = [
  'up, down, left, right (on other grids: up-left, up-right, down-left, down-right)',
  ...OTHER_USAGES,
].join(', ')

export function parse({ board }: EcosystemWorld, line: string): EcosystemCommand {
  const [verb, ...rest] = wordsOf(line)
  const directions = Object.keys(DIRECTIONS[board.grid])
  if (rest.length === 0) {
    if (directions.includes(verb)) return { verb: 'step', step: board.steps[directions.indexOf(verb)] }
    if (verb === 'wait' || verb === 'immortality') return { verb }
    if (Object.hasOwn(DIRECTIONS.square8, verb)) {
      throw new InputError(`A ${board.grid} grid has no ${quote(verb)}. Its moves are: ${directions.join(', ')}.`)
    }
  }
  const brush = BRUSH.exec(rest.slice(verb === 'place' ? 1 : 0).join(' '))
  if (brush && verb === 'place') return { verb, kind: readSpecies(rest[0]), brush: readBrush(board, brush) }
  if (brush && verb === 'erase') return { verb, brush: readBrush(board, brush) }
  throw unknownCommand(line, [...directions, ...OTHER_USAGES])
}

/** An order that cannot be carried out still plays its turn: the world does not wait for the human. */
export function act(world: EcosystemWorld, command: EcosystemCommand): Outcome {
  if (command.verb === 'place' || command.verb === 'erase') {
    const changed = command.verb === 'place' ? place(world, command.kind, command.brush) : erase(world, command.brush)
    world.values.edited ||= changed
    return changed ? 'free' : 'none'
  }
  if (command.verb === 'step') world.humanStep = command.step
  if (command.verb === 'immortality') activateImmortality(world)
  return 'turn'
}

function readSpecies(word: string): number {
  const ids = SPECIES.map(({ id }) => id)
  const id = ids.find((known) => known.toLowerCase() === word.replace('-', ''))
  if (id) return kindOf(id)
  throw new InputError(`Unknown species ${quote(word)}.${suggest(word, ids, 3)} The species are: ${ids.join(', ')}.`)
}

function readBrush(board: Board, [, column, row, radius = '0']: RegExpExecArray): Brush {
  const [x, y] = [Number(column), Number(row)]
  if (board.contains(x, y)) return { x, y, radius: Number(radius) }
  const ranges = `X is 0 to ${board.width - 1}, and Y is 0 to ${board.height - 1}`
  throw new InputError(`${quote(`${column} ${row}`)} is off the board: ${ranges}.`)
}
