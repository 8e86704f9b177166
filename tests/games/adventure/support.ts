import { describeProblem } from '../../../src/engine/errors.ts'
import { createFrame } from '../../../src/engine/simulation/frame.ts'
import { game } from '../../../src/games/adventure/game.ts'
import { explore, scratchWorld } from '../../../src/games/adventure/solver/search.ts'
import { sendAll, start } from '../../support/games.ts'

export const story = (text: string) => ({ name: 'test.yaml', text })

/** A game after these lines, which are separated by "|". */
export function after(lines: string, options = {}) {
  return sendAll(start(game, options), lines ? lines.split('|') : [])
}

export const reply = (lines: string, options = {}) => after(lines, options).observe().text

/** The whole of No Such Place in a player's words: every room, every item, and every room again once it has changed. */
export const TOUR = [
  'open the box|take all|n|look under the scale bar|pick it up|s|e|rub out the cross|e|s|open basket|take all|n|n|u|d',
  'w|e|lift hassock|get key|s|e|s|search pigeon holes|take them|unlock drawer|take blotter|go to tea ring',
  'soak up the tea|take it|e|ring the bell|go to high street|enter inn|take mirror|climb down|read writing with mirror',
  'dig in shavings|take knife|u|heat the iron|leave|e|use the hot iron to flatten the crease|go to spire|go to crease|e',
  'take contour|tie it to the hook|throw hook at pillar|open tin|take drawing|d|n|sharpen pencil|draw a bridge',
  'cross the bridge|put the comma in the gap|n|go inside|show him the drawing|give the eraser to dad',
].flatMap((lines) => lines.split('|'))

/** Room for every item, as the tour needs. */
export const ROOMY = { config: { maxItems: 20 } }

/** The tour as far as a line of it. */
export function tourTo(step: string) {
  if (step && !TOUR.includes(step)) throw new Error(`The tour has no line "${step}"`)
  return TOUR.slice(0, TOUR.indexOf(step) + 1).join('|')
}

export function sheetOf({ world }) {
  const frame = createFrame()
  game.paint(world, frame)
  return frame.hud.sheet
}

/** How many states can be reached from which there is no way to win. */
export function deadEnds({ campaign, world }) {
  const { nodes, ranOut } = explore(scratchWorld(campaign.levelAt(1), world.config, ''))
  if (ranOut) throw new Error('The search did not finish')
  const winning = new Set(nodes.filter(({ status }) => status === 'won'))
  for (let known = -1; known < winning.size; ) {
    known = winning.size
    for (const node of nodes) if (node.next.some((next) => winning.has(next))) winning.add(node)
  }
  return nodes.length - winning.size
}

export function warningsOf(level) {
  const { campaign, world } = after('', { level })
  return game.checkLevel(campaign.levelAt(1), world.config).map(({ reason, place }) => describeProblem(reason, place))
}

/** Each room holds the key to the next, and the last has a slot for its own. */
export function lockedChain(length: number, { areNamesShared = false } = {}) {
  const named = (name: string) => (areNamesShared ? `name: ${name}, ` : '')
  const each = (write: (at: number, isLast: boolean) => string) =>
    Array.from({ length }, (_, at) => `  - { ${write(at, at === length - 1)} }`).join('\n')
  const exits = (at, isLast) =>
    [!isLast && `east: { to: room${at + 1}, door: door${at} }`, at > 0 && `west: room${at - 1}`].filter(Boolean)
  return story(`title: Chain
rooms:
${each((at, isLast) => `id: room${at}, name: Room ${at}, symbol: r, at: [${at}, 0], description: Bare., exits: { ${exits(at, isLast)} }, features: [{ id: door${at}, ${named('door')}door: locked, description: Oak. }]`)}
items:
${each((at) => `id: key${at}, in: room${at}, ${named('key')}description: Iron.`)}
puzzles:
${each((at, isLast) => `id: open${at}, with: key${at}, on: door${at}, verbs: unlock, say: Click., do: ${isLast ? 'win' : `unlock door${at}`}`)}
`)
}
