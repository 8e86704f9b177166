import type { Settings } from '../engine/config/settings.ts'
import type { Status } from '../engine/ecs/world.ts'
import type { Progress } from '../engine/persistence/replay.ts'
import type { GameEvent } from '../engine/simulation/events.ts'
import type { Frame } from '../engine/simulation/frame.ts'
import type { Outcome, Stats } from '../engine/simulation/game.ts'
import type { UndoState } from '../engine/simulation/history.ts'

export interface Sample {
  tick: number
  stats: Stats
}

/** What the page learns after each input or stretch of time. All of it is plain data. */
export interface Update<Hud = unknown, Config = unknown> {
  frame: Frame<Hud>
  /** The input line that led here. Absent when time passed, and at the start. */
  line?: string
  outcome: Outcome
  /** What happened since the last update. */
  events: GameEvent[]
  /** The stats after each tick since the last update. */
  samples: Sample[]
  tick: number
  status: Status
  stage: number
  stats: Stats
  reply: string
  level: { name: string; title: string; plot: string; author: string }
  config: Config
  settings: Settings
  /** Ticks a second, or undefined when time waits for the player. */
  pace: number | undefined
  undo: UndoState
  assisted: boolean
  /** Present while a replay is being watched, when the game takes no input. */
  replay?: Progress
  entities: number
  /** Where the entity that the inspector follows is, in board units. */
  mark?: { x: number; y: number }
  /** What a step taken from the inspector changed, in words. */
  changes?: string[]
  /** Milliseconds in each system since the last update, while profiling is on. */
  systemMs: Record<string, number>
}

/** Whether a line is an undo or a redo. */
export function isTravel(line = ''): boolean {
  return /^\s*(undo|redo)\b/i.test(line)
}

/** Whether an undo that plays this many steps again may take long enough to be noticed. */
export function isSlowToReplay(steps: number, entities: number): boolean {
  return steps * entities > 2_000_000
}
