import type { Settings } from 'myriad-arcade/engine'

/** Both hold the same walls. The wide one suits a laptop, and the tall one an upright phone. */
// biome-ignore format: a table, one shape to a row
const SHAPES: Record<string, Settings> = {
  wide: { width: 840, brickAspectRatio: 3.05, brickToBallRatio: 4.4, brickToPaddleRatio: 0.48, paddleThickness: 0.38, edgeSlope: 1.8, initialYVelocity: 3.3, maxSpeed: 4 },
  tall: { width: 420, brickAspectRatio: 1.58, brickToBallRatio: 2.6, brickToPaddleRatio: 0.4, paddleThickness: 0.28, edgeSlope: 1.4, initialYVelocity: 2.8, maxSpeed: 3.4 },
}

/** The sizes that `run.shape` stands for. The player's own settings win over them. */
export function fieldSettings(settings: Settings): Settings {
  return settings['run.enabled'] ? SHAPES[String(settings['run.shape'] ?? 'wide')] : {}
}
