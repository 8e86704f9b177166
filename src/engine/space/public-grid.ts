// The part of the grid kit that the library exports, as `grid`.
export { cellAt, distancesFrom, downhill, neighbour, xOf, yOf } from './grid.ts'
