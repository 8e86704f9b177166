import {
  carveMaze,
  type GridLevel,
  InputError,
  type Legend,
  MAX_MAZE_SIDE,
  type Random,
  type Settings,
} from 'myriad-arcade/engine'
import type { MazeConfig } from './config.ts'

export const LEGEND: Legend = {
  maxSide: MAX_MAZE_SIDE,
  entries: [
    { symbol: '.', name: 'floor', label: 'Floor' },
    { symbol: '#', name: 'wall', label: 'Wall' },
    { symbol: 'X', name: 'exit', label: 'Exit' },
    { symbol: 'P', name: 'player', label: 'Player clone' },
    { symbol: 'N', name: 'ghost', label: 'Ghost' },
    { symbol: 'H', name: 'patrolAcross', label: 'Patrol across' },
    { symbol: 'V', name: 'patrolDown', label: 'Patrol down' },
    { symbol: 'M', name: 'chaser', label: 'Chaser' },
    { symbol: '7', name: 'sunPlate', label: 'Sun plate' },
    { symbol: 'J', name: 'sunDoor', label: 'Sun door' },
    { symbol: '8', name: 'moonPlate', label: 'Moon plate' },
    { symbol: 'K', name: 'moonDoor', label: 'Moon door' },
    { symbol: '9', name: 'heartPlate', label: 'Heart plate' },
    { symbol: 'L', name: 'heartDoor', label: 'Heart door' },
  ],
}

/** Places in the legend. Plates and doors are listed by emblem. */
export const SYMBOL = {
  floor: 0,
  wall: 1,
  exit: 2,
  player: 3,
  ghost: 4,
  patrolAcross: 5,
  patrolDown: 6,
  chaser: 7,
  plates: [8, 10, 12],
  doors: [9, 11, 13],
}

export type MazeMap = Pick<GridLevel, 'width' | 'height' | 'cells'>

export function validateLevel(level: GridLevel): void {
  const place = { file: level.source.name }
  if (level.height === 0) throw new InputError('The map is empty: it has no rows.', place)
  if (!level.cells.includes(SYMBOL.player)) throw new InputError('The map has no player: add a P.', place)
  if (!level.cells.includes(SYMBOL.exit)) throw new InputError('The map has no exit: add an X.', place)
}

const GHOSTS_IN_DEFAULT_MAZE = 8

/** The maze comes haunted at its default size. At a size of the player's choosing, they choose the ghosts too. */
export function generatedSettings(settings: Settings): Settings {
  return 'width' in settings || 'height' in settings ? {} : { extraGhosts: GHOSTS_IN_DEFAULT_MAZE }
}

/** A maze with the player in one corner and the exit in the opposite one. */
export function generateMap({ width, height, loopShare }: MazeConfig, random: Random): MazeMap {
  const cells = carveMaze({ width, height }, random, loopShare)
  const lastRoomRow = height - 2 - ((height + 1) % 2)
  // On an even width the last room is a cell short of the border, so open the way to it.
  cells[lastRoomRow * width + width - 2] = SYMBOL.floor
  cells[lastRoomRow * width + width - 1] = SYMBOL.exit
  cells[width + 1] = SYMBOL.player
  return { width, height, cells }
}
