// Finds Maze Escape's daily boards: `node scripts/run.mjs scripts/daily-mazes/search.ts FILE [WEEKS]`.
// It adds to FILE until that holds so many weeks. Each board has a seed of its own, so a run can be stopped and resumed.
import { appendFileSync, readFileSync } from 'node:fs'
import { carveMaze, grid, playBot, Random, writeGridLevel } from 'myriad-arcade/engine'
import { planGame } from '../../src/engine/simulation/setup.ts'
import { Simulation } from '../../src/engine/simulation/simulation.ts'
import { game } from '../../src/games/maze/game.ts'
import { LEGEND, type MazeMap, SYMBOL } from '../../src/games/maze/level.ts'
import { occupiedCells } from '../../src/games/maze/pieces.ts'
import { fewestMoves } from '../../src/games/maze/solver/par.ts'
import { quickWin } from './quick-solver.ts'

type Range = [least: number, most: number]

/** What a board for one day of the week must be like. */
interface Day {
  /** Columns and rows, with the border. */
  size: [number, number]
  par: Range
  /** Switches of clone in the shortest win. */
  switches: Range
  /** Without any one ghost, the par differs by at least this. */
  ghostWorth: number
  /** The pieces, as map symbols, taken in turn from week to week. `G` is a patrol of either kind. */
  casts: string[]
}

const WEEK: Day[] = [
  { size: [9, 7], par: [10, 14], switches: [1, 2], ghostWorth: 2, casts: ['PP7JG', 'PP8KM', 'PP9LG'] },
  { size: [9, 7], par: [14, 18], switches: [2, 5], ghostWorth: 3, casts: ['PP7JM', 'PP8K9LG', 'PP9LGG', 'PP8KKM'] },
  { size: [9, 9], par: [16, 21], switches: [2, 5], ghostWorth: 3, casts: ['PP7J8KG', 'PP9LGM', 'PP7J9LM', 'PP88KGG'] },
  { size: [9, 9], par: [18, 24], switches: [3, 7], ghostWorth: 3, casts: ['PP8KGM', 'PP7J9LGG', 'PP7JMM', 'PP8K9LM'] },
  {
    size: [9, 9],
    par: [20, 26],
    switches: [3, 7],
    ghostWorth: 4,
    casts: ['PPP7J8KG', 'PP7J9LGM', 'PP99LLM', 'PP8KKGM'],
  },
  { size: [11, 9], par: [24, 31], switches: [4, 9], ghostWorth: 4, casts: ['PP7J8KGM', 'PP8K9LGG', 'PP7J8K9LM'] },
  {
    size: [11, 9],
    par: [28, 38],
    switches: [5, 11],
    ghostWorth: 5,
    casts: ['PP7J9LGM', 'PP7J8K9LGM', 'PP8K9LMM', 'PPP7J8K9LG'],
  },
]
/** Standing about is dull. */
const WAITS: Range = [0, 3]
const MUTATIONS = 4000
/** How much worse a mutation may be, on average, and still be kept. It lets the search leave a dead end. */
const TOLERANCE = 0.35
const CAREFUL_TURNS = 200
const GHOSTS = [SYMBOL.patrolAcross, SYMBOL.patrolDown, SYMBOL.chaser]

const [file, weeks = '53'] = process.argv.slice(2)
appendFileSync(file, '')
for (let index = readFileSync(file, 'utf8').split('\n').length - 1; index < WEEK.length * Number(weeks); index++) {
  const day = WEEK[index % WEEK.length]
  const cast = day.casts[Math.floor(index / WEEK.length) % day.casts.length]
  const random = new Random(`daily/${index}`)
  let map: MazeMap | undefined
  while (!map || !passesInGame(map)) map = improve(drawBoard(day, cast, random), day, random)
  appendFileSync(file, `${writeGridLevel(map, LEGEND).trim().replaceAll('\n', '/')}\n`)
  console.log(index + 1, cast, quickWin(map, day.par[1]))
}

function drawBoard({ size: [width, height] }: Day, cast: string, random: Random): MazeMap {
  for (;;) {
    const map = { width, height, cells: carveMaze({ width, height }, random, 0.35) }
    for (const symbol of `X${cast}`.replaceAll('G', () => random.pick(['H', 'V']))) {
      const piece = LEGEND.entries.findIndex((entry) => entry.symbol === symbol)
      map.cells[placeFor(map, piece, random)] = piece
    }
    if (isTidy(map)) return map
  }
}

/** Simulated annealing: it mutates the board, and keeps what brings it nearer to what the day asks for. */
function improve(first: MazeMap, day: Day, random: Random): MazeMap | undefined {
  let [map, shortfall] = [first, shortfallOf(first, day, Infinity)]
  for (let tries = 0; tries < MUTATIONS && shortfall > 0 && shortfall < Infinity; tries++) {
    const mutant = mutate(map, random)
    const limit = shortfall - TOLERANCE * Math.log(1 - random.unit())
    const found = shortfallOf(mutant, day, limit)
    if (found <= limit) [map, shortfall] = [mutant, found]
  }
  return shortfall === 0 ? trimmed(map) : undefined
}

/** How far a board is from what the day asks for. It stops counting once over `limit`, since each piece costs a search. */
function shortfallOf(map: MazeMap, { par, switches, ghostWorth }: Day, limit: number): number {
  const win = quickWin(map, par[1])
  if (typeof win !== 'object') return Infinity
  let shortfall = 0.4 * gap(win.moves, par) + gap(win.switches, switches) + gap(win.waits, WAITS)
  for (const cell of occupiedCells(map)) {
    if (shortfall > limit) break
    const worth = GHOSTS.includes(map.cells[cell]) ? ghostWorth : 1
    // No clone may be able to get out without the others, however long it takes.
    const isClone = map.cells[cell] === SYMBOL.player
    const without = quickWin(
      { ...map, cells: map.cells.with(cell, SYMBOL.floor) },
      isClone ? 254 : win.moves + worth - 1,
    )
    if (without === 'unknown') shortfall += 1
    else if (without) shortfall += isClone ? 1.5 : 2 * Math.max(0, 1 - Math.abs(without.moves - win.moves) / worth)
  }
  return shortfall
}

function gap(value: number, [least, most]: Range): number {
  return Math.max(0, least - value, value - most)
}

/** Builds or removes a wall, or moves a piece, once or twice. */
function mutate(map: MazeMap, random: Random): MazeMap {
  const pieces = [...occupiedCells(map), map.cells.indexOf(SYMBOL.exit)]
  for (;;) {
    const mutant = { ...map, cells: map.cells.slice() }
    const { cells } = mutant
    for (let changes = 1 + random.below(2); changes > 0; changes--) {
      const cell = random.chance(0.5) ? random.pick(pieces) : random.below(cells.length)
      const piece = cells[cell]
      if (piece > SYMBOL.wall) {
        cells[placeFor(mutant, piece, random)] = piece
        cells[cell] = piece === SYMBOL.exit ? SYMBOL.wall : SYMBOL.floor
      } else if (!isBorder(map, cell)) cells[cell] = piece === SYMBOL.wall ? SYMBOL.floor : SYMBOL.wall
    }
    if (mutant.cells.some((piece, cell) => piece !== map.cells[cell]) && isTidy(mutant)) return mutant
  }
}

function placeFor(map: MazeMap, piece: number, random: Random): number {
  const isExit = piece === SYMBOL.exit
  for (;;) {
    const cell = random.below(map.cells.length)
    if (isBorder(map, cell) === isExit && map.cells[cell] === (isExit ? SYMBOL.wall : SYMBOL.floor)) return cell
  }
}

function isBorder(map: MazeMap, cell: number): boolean {
  return grid.xOf(map, cell) % (map.width - 1) === 0 || grid.yOf(map, cell) % (map.height - 1) === 0
}

/** Whether it looks built: doors stand in doorways, patrols have room to walk, and no walls meet only at a corner. */
function isTidy(map: MazeMap): boolean {
  const { width, cells } = map
  const isWall = (cell: number): boolean => cells[cell] === SYMBOL.wall
  for (let cell = 0; cell < cells.length - width - 1; cell++) {
    const [here, right] = [isWall(cell), isWall(cell + 1)]
    if (here !== right && here === isWall(cell + width + 1) && right === isWall(cell + width)) return false
  }
  const wallsBeside = (cell: number, step: number): number => Number(isWall(cell - step)) + Number(isWall(cell + step))
  const hasRoom = (cell: number, step: number): boolean =>
    [-2, -1, 0].some((first) =>
      [0, 1, 2].every((at) => ![SYMBOL.wall, SYMBOL.exit].includes(cells[cell + (first + at) * step] ?? SYMBOL.wall)),
    )
  return cells.every((piece, cell) => {
    // No ghost starts beside a clone, where it would turn about before the first move.
    if (piece === SYMBOL.player) return [-width, -1, 1, width].every((step) => !GHOSTS.includes(cells[cell + step]))
    if (piece === SYMBOL.patrolAcross) return hasRoom(cell, 1)
    if (piece === SYMBOL.patrolDown) return hasRoom(cell, width)
    return (
      piece < SYMBOL.doors[0] ||
      !SYMBOL.doors.includes(piece) ||
      Math.abs(wallsBeside(cell, 1) - wallsBeside(cell, width)) === 2
    )
  })
}

/** Fills in the rooms that nothing can reach, and cuts the border down to one cell. */
function trimmed(map: MazeMap): MazeMap {
  const distances = grid.distancesFrom(map, occupiedCells(map), (cell) => map.cells[cell] !== SYMBOL.wall)
  const filled = map.cells.map((piece, cell) => (distances[cell] === grid.UNREACHED ? SYMBOL.wall : piece))
  const inner = [...filled.keys()].filter((cell) => filled[cell] !== SYMBOL.wall && !isBorder(map, cell))
  const columns = inner.map((cell) => grid.xOf(map, cell))
  const rows = inner.map((cell) => grid.yOf(map, cell))
  const [left, top] = [Math.min(...columns) - 1, Math.min(...rows) - 1]
  const size = { width: Math.max(...columns) + 2 - left, height: Math.max(...rows) + 2 - top }
  const cells = Uint8Array.from(
    { length: size.width * size.height },
    (_, cell) => filled[grid.cellAt(map, left + grid.xOf(size, cell), top + grid.yOf(size, cell))],
  )
  return { ...size, cells }
}

/** The real game must agree on the par and be able to prove what each plate is worth, and its `careful` bot must fail. */
function passesInGame(map: MazeMap): boolean {
  const level = { name: 'board', text: writeGridLevel(map, LEGEND) }
  const simulation = new Simulation(game, planGame(game, { level }), { history: false })
  const win = quickWin(map, 254)
  if (typeof win !== 'object' || win.moves !== simulation.world.par)
    throw new Error(`The solvers differ on\n${level.text}`)
  const proofs = [...level.text.matchAll(/[789]/g)].map(({ index }) =>
    fewestMoves(game.readLevel({ ...level, text: [...level.text].with(index, '.').join('') })),
  )
  playBot(simulation, game.bots.careful, CAREFUL_TURNS)
  return simulation.world.status !== 'won' && !proofs.includes('unknown')
}
