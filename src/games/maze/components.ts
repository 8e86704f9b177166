import type { WorldWith } from 'myriad-arcade/engine'
import type { Board } from './board.ts'
import type { MazeConfig } from './config.ts'
import type { MapPieces } from './pieces.ts'

export const COMPONENTS = {
  position: { x: Int16Array, y: Int16Array },

  /** The step that a clone is about to take. Whatever has this and a position is a clone. */
  intent: { dx: Int8Array, dy: Int8Array },
  /** The clone that the player controls. */
  active: {},
  /** The clone that the player has asked to switch to. */
  chosen: {},
  /** A clone that has just stepped into its cell, and has yet to meet what is there. */
  arrived: {},

  /** Its touch catches the active clone. It drifts at random, unless it is a patrol or a chaser. */
  ghost: {},
  patrol: { heading: Uint8Array },
  chaser: {},
  /** The step that a patrol or a chaser has settled on, which the player is shown. */
  nextStep: { direction: Uint8Array },

  plate: { emblem: Uint8Array },
  pressed: {},
  door: { emblem: Uint8Array },
  open: {},
}

export interface MazeResources extends Board {
  layers: { terrain: Uint8Array }
  values: {
    moves: number
    catches: number
    stepsSinceTick: number
  }
  /** What stood on the map at the start. */
  pieces: MapPieces
  walls: number
  exits: number[]
  /** The cells of `obstacles` that bear a passive clone or a shut door. */
  marked: number[]
  /** The fewest moves that win, if the level has no chance in it. */
  par: number | undefined
}

export type MazeWorld = WorldWith<typeof COMPONENTS, MazeConfig, MazeResources>
