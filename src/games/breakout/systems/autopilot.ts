import { act } from '../commands.ts'
import type { BreakoutWorld } from '../components.ts'
import { nextCommand } from '../pilot.ts'

/** Plays the commands that the bot would send, so a solved script and the autopilot make the same game. */
export function autopilot(world: BreakoutWorld): void {
  if (!world.config.autopilot) return
  for (let command = nextCommand(world); command; command = nextCommand(world)) act(world, command)
}
