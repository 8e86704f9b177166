// How a tick of the storm scales with its balls and with its bricks.
import { createFrame } from '../../src/engine/simulation/frame.ts'
import { game } from '../../src/games/breakout/game.ts'
import { settledStorm } from './breakout-storm.ts'
import { compare } from './measure.ts'
import { figure, target } from './report.ts'

const TICKS = 40
/** Allows for noise and for the cache. A tick that searched the bricks would cost ten times as much. */
const FLAT = 1.25

export function measure() {
  const storm = settledStorm()
  const moreBalls = settledStorm({ balls: 100_000 })
  // The new rows go on top, so the balls have the same room and meet the same face of the wall.
  const { height, rows, topFraction, bottomFraction } = storm.world.config
  const taller = height + 9 * rows * storm.world.layout.pitchY
  const moreBricks = settledStorm({
    rows: 10 * rows,
    height: taller,
    topFraction: (topFraction * height) / taller,
    bottomFraction: (bottomFraction * height) / taller,
  })
  const frame = createFrame()
  const ms = compare({
    storm: () => storm.play(TICKS),
    moreBalls: () => moreBalls.play(TICKS),
    moreBricks: () => moreBricks.play(TICKS),
    paint: () => {
      for (let count = 0; count < TICKS; count++) game.paint(storm.world, frame)
    },
  })
  figure('a tick of 10,000 balls and 100,000 bricks', ms.storm / TICKS, 'ms')
  figure('a tick of 100,000 balls and 100,000 bricks', ms.moreBalls / TICKS, 'ms')
  figure('a tick of 10,000 balls and 1,000,000 bricks', ms.moreBricks / TICKS, 'ms')
  figure('painting 10,000 balls and 100,000 bricks', ms.paint / TICKS, 'ms')
  target('cost per ball, 100,000 balls over 10,000', ms.moreBalls / 10 / ms.storm, '×', { atMost: 2 })
  target('cost per ball, 1,000,000 bricks over 100,000', ms.moreBricks / ms.storm, '×', { atMost: FLAT })
}
