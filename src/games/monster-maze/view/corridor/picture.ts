import type { Frame } from 'myriad-arcade/engine'
import type { MonsterHud } from '../../hud.ts'
import { exitInSight, flaresInSight, knownTerrainAt, type Monster } from '../sight.ts'
import type { Lamp } from '../viewpoint.ts'
import { Eye } from './eye.ts'
import { drawDust, drawFigures, drawLantern, drawLunge, type Figure } from './figures.ts'
import type { Screen } from './screen.ts'
import type { Surfaces } from './surfaces.ts'
import { drawWalls } from './walls.ts'

/** All that changes between two pictures of one frame. */
export interface Moment {
  lamp: Lamp
  figures: Figure[]
  lunge?: { kind: Monster; progress: number }
  /** Of idle motion. */
  seconds: number
}

/** Draws what the player sees. It is plain arithmetic, and so the same with WebGL, without it, and in a test. */
export function drawCorridor(screen: Screen, frame: Frame<MonsterHud>, surfaces: Surfaces, moment: Moment): void {
  const { lamp, figures, lunge, seconds } = moment
  const dimming = (lunge ? 0.2 : 1) * (1 - 0.25 * lamp.chill)
  const eye = new Eye({ ...lamp, strength: lamp.strength * dimming }, frame.hud.vision, exitInSight(frame))
  // These are 0 in the middle of a cell, facing along it, so they rise and fall once in each move.
  const stride = Math.abs(Math.cos(Math.PI * lamp.x)) + Math.abs(Math.cos(Math.PI * lamp.y))
  const turning = Math.sin(2 * lamp.heading)
  screen.horizon = screen.height * 0.46 + 0.018 * screen.focalLength * stride
  screen.setFlame(lamp.chill, lamp.flare)
  drawWalls(screen, eye, (x, y) => knownTerrainAt(frame, x, y), surfaces)
  const flares = flaresInSight(frame).map(
    ({ x, y }): Figure => ({ kind: 'flare', x: x + 0.5, y: y + 0.5, progress: 1 }),
  )
  drawFigures(screen, eye, [...figures, ...flares], seconds)
  drawDust(screen, eye, seconds)
  if (lunge) drawLunge(screen, lunge.kind, lunge.progress)
  drawLantern(screen, 0.25 * Math.sin(1.4 * seconds) + 0.75 * (turning - stride), lamp.strength, lamp.chill)
}
