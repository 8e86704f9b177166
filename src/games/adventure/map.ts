import type { Room } from './room.ts'

type MappedRoom = Pick<Room, 'x' | 'y' | 'symbol' | 'name'>

const UNEXPLORED = '.'

/** One character to a position, and a newline after every row. */
export function drawMap(width: number, height: number, explored: readonly MappedRoom[]): string {
  const rows = Array.from({ length: height }, () => Array<string>(width).fill(UNEXPLORED))
  for (const { x, y, symbol } of explored) rows[y][x] = symbol
  return rows.map((row) => `${row.join('')}\n`).join('')
}

/** What each symbol stands for, and where the player is. */
export function drawLegend(explored: readonly MappedRoom[], here: MappedRoom): string {
  const entries = new Set(explored.map(({ symbol, name }) => `${symbol}  ${name}`))
  return `${[...entries].join('\n')}\nYou are at ${here.symbol} (${here.x}, ${here.y}): ${here.name}.`
}
