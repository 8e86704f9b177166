import { neighbour } from '../../engine/space/grid.ts'
import { pluralize } from '../../engine/text/wording.ts'
import { asked, type Job } from '../foreign.ts'
import { CELL } from '../maze.ts'
import { TileGrid } from './board.ts'
import type { Layer, Walls } from './draw.ts'
import { isGroundName } from './names.ts'

const ANY_TILE = new Uint8Array(256).fill(1, 1)

/** Walls off the cells where no layer has a tile, if the tiles that are no walls show where the inside is. */
export function wallOutside(board: TileGrid, layers: readonly Layer[], walls: Walls, job: Job): void {
  const grounds = layers.filter((layer) =>
    layer.sorter.tiles.some(
      (tile) => tile.id > 0 && tile.thing === undefined && !(walls.layers.includes(layer) && walls.isWall(tile, layer)),
    ),
  )
  if (grounds.length === 0) return
  const tiled = new TileGrid(board.area)
  for (const { stamps } of layers) for (const stamp of stamps) tiled.stamp(stamp, ANY_TILE, CELL.wall)
  const { cells, area } = board
  const isBare = (cell: number): boolean => cell >= 0 && tiled.cells[cell] === 0 && cells[cell] !== CELL.wall
  let [bare, bareMarkers, inside, besideBare] = [0, 0, 0, 0]
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === CELL.wall) continue
    if (tiled.cells[cell] !== 0) inside++
    else if (cells[cell] === CELL.floor) bare++
    else bareMarkers++
  }
  if (bare === 0 || inside < 2) return
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === CELL.wall || tiled.cells[cell] === 0) continue
    for (let direction = 0; direction < 4; direction++) {
      if (!isBare(neighbour(area, cell, direction))) continue
      besideBare++
      break
    }
  }
  // Patches of decoration are nearly all edge. Under any other name than a ground's, walls must close the tiles in.
  const isNamed = grounds.some(({ labels }) => labels.some(isGroundName))
  const showsInside = bareMarkers === 0 && besideBare <= (isNamed ? inside / 2 : 0)
  const isOutside = (asked(job, 'emptyCells') || (showsInside ? 'outside' : 'floor')) === 'outside'
  if (!isOutside && !isNamed) return
  job.report.guess(
    `Took ${pluralize(bare, 'cell')} with no tile in any layer for ${isOutside ? 'the outside, which is wall' : 'floor'}.`,
    {
      key: 'emptyCells',
      chosen: isOutside ? 'outside' : 'floor',
      question: 'What are the cells with no tile?',
      choices: ['outside', 'floor'],
    },
  )
  if (!isOutside) return
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] === CELL.floor && isBare(cell)) cells[cell] = CELL.wall
}
