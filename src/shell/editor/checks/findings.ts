import { InputError, type Warning } from '../../../engine/errors.ts'
import { Campaign } from '../../../engine/simulation/campaign.ts'
import type { Level } from '../../../engine/simulation/level.ts'
import { levelsIn, type Setup } from '../../../engine/simulation/setup.ts'
import { cellsHolding, distancesFrom, downhill, neighbour, UNREACHED } from '../../../engine/space/grid.ts'
import type { Legend } from '../../../engine/text/grid-level.ts'
import { entryIndex } from '../../../formats/foreign.ts'
import type { Version } from '../model/history.ts'
import type { GridGame } from '../model/legend.ts'
import { isMaze } from '../model/legend.ts'
import { type Part, partsOf, spanOfLine } from '../model/parts.ts'
import { isComment, readPicture } from '../model/picture.ts'
import type { Canvas, Cell } from '../model/shapes.ts'

export interface Problem {
  /** An error stops the level from loading, and a warning does not. */
  kind: 'error' | 'warning'
  reason: string
  level: number
  line?: number
  column?: number
  /** Where it is on its level's board. */
  cell?: Cell
  /** It is in a `;` line, which can go without harm to the picture. */
  isInHeader?: boolean
}

export interface Way {
  /** From the start to an exit, both included. */
  cells: Int32Array
  /** The board that it was found on. */
  width: number
  height: number
  /** The game picks the start by chance, so this is the way from the corridor furthest out. */
  isFromFurthest: boolean
}

export interface Findings {
  problems: Problem[]
  way?: Way
  /** The moves that the game asks of a good player, if it names a figure. */
  par?: number
}

/** What `myriad check` would say, the level on the board first. The other levels are read but not built. */
export function inspect(game: GridGame, { text, level }: Version): Findings {
  const parts = partsOf(game, text)
  const problemsIn = (index: number, check: () => Warning[]): Problem[] => {
    const describe = (kind: Problem['kind'], { reason, place }: Warning): Problem => ({
      kind,
      reason,
      level: index,
      ...locate(game.legend, parts[index], place),
    })
    try {
      return check().map((warning) => describe('warning', warning))
    } catch (error) {
      if (error instanceof InputError) return [describe('error', error)]
      throw error
    }
  }
  let par: number | undefined
  const own = problemsIn(level, () => {
    // It refuses a file of too many levels.
    levelsIn(game, { name: '', text })
    const campaign = new Campaign(game, setupOf(parts[level]))
    const world = campaign.build(1, {})
    par = game.stats(world).par as number | undefined
    return game.checkLevel(campaign.levelAt(1) as Level, world.config)
  })
  const others = parts.flatMap((part, index) =>
    problemsIn(index, () => {
      if (index !== level) new Campaign(game, setupOf(part)).sizeAt(1, {})
      return []
    }),
  )
  // A way past the walls alone would contradict a warning that the level cannot be won.
  const isDoubtful = own.some(({ kind }) => kind === 'warning')
  const way = isDoubtful ? undefined : shortestWay(readPicture(parts[level].text, game.legend), game.legend)
  return { problems: [...own, ...others], way, par }
}

/** A game of one level alone. */
export function setupOf({ text, firstLine }: Part, seed = 1): Setup {
  return { seed: String(seed), levels: [{ name: 'draft', text, firstLine }], firstStage: 1, settings: {} }
}

function locate(legend: Legend, part: Part, place: Warning['place']): Partial<Problem> {
  // With no column, a line only says where the level starts.
  if (!place?.line || !place.column) return {}
  const { line, column } = place
  const lineInPart = line - part.firstLine
  const y = readPicture(part.text, legend).rowLines.indexOf(lineInPart)
  if (y >= 0) return { line, column, cell: { x: column - 1, y } }
  const { start, end } = spanOfLine(part.text, lineInPart + 1)
  return { line, column, isInHeader: isComment(part.text.slice(start, end)) }
}

function shortestWay(board: Canvas, legend: Legend): Way | undefined {
  if (!isMaze(legend)) return undefined
  const { width, height, cells } = board
  const [wall, exit, player] = ['wall', 'exit', 'player'].map((name) => entryIndex(legend, name))
  // A door is open only while something else holds, which no plain way can show.
  const isOpen = legend.entries.map(({ name }, entry) => entry !== wall && !/door$/i.test(name))
  const toExit = distancesFrom(board, cellsHolding(cells, exit), (cell) => isOpen[cells[cell]] !== false)
  const isFromFurthest = player < 0
  let start: number | undefined
  for (let cell = 0; cell < cells.length; cell++) {
    if (toExit[cell] === UNREACHED || (!isFromFurthest && cells[cell] !== player)) continue
    if (start === undefined || (isFromFurthest ? toExit[cell] > toExit[start] : toExit[cell] < toExit[start]))
      start = cell
  }
  if (start === undefined) return undefined
  const way = new Int32Array(toExit[start] + 1).fill(start)
  for (let step = 1; step < way.length; step++) {
    way[step] = neighbour(board, way[step - 1], downhill(board, toExit, way[step - 1]))
  }
  return { cells: way, width, height, isFromFurthest }
}
