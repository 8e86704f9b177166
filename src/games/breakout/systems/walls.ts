import { hasComponent } from 'bitecs'
import { despawn, query } from 'myriad-arcade/engine'
import type { BreakoutWorld } from '../components.ts'
import { startWall } from '../run/progress.ts'
import { isOvertime } from '../run/scoring.ts'
import { perksOffered } from '../run/state.ts'

const TICKS_BETWEEN_STRIKES = 6

/** Times the wall of a run, and builds the next one once a perk has been picked. */
export function walls(world: BreakoutWorld): void {
  if (!world.isRun) return
  const { wall, cleared } = world.components
  for (const id of query(world, [wall])) {
    if (!hasComponent(world, id, cleared)) {
      if (world.values.serving) continue
      if (++wall.ticks[id] % TICKS_BETWEEN_STRIKES === 0 && isOvertime(world, id)) wall.strikesDue[id]++
    } else if (perksOffered(world).length > 0) {
      cleared.ticks[id]++
    } else {
      const [dice, number] = [wall.dice[id], wall.number[id]]
      despawn(world, id)
      startWall(world, dice, number + 1)
    }
  }
}
