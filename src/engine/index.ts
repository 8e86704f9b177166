// `myriad-arcade/engine`: all that a game's rules are written with. docs/library.md lists every name.

export { type Field, fieldsOf, findField, inWords, type Value } from './config/fields.ts'
export { type ConfigOf, defineConfig, type KeyInfo, type KeySpec, openSection } from './config/keys.ts'
export {
  readNumber,
  readSetting,
  refuseMisspeltEntry,
  resolveConfig,
  type Settings,
  valueAt,
} from './config/settings.ts'
export { EntityArray, haveSameBytes } from './ecs/columns.ts'
export { perWorld } from './ecs/per-world.ts'
export { countMatches, matches, query } from './ecs/query.ts'
export { spawn } from './ecs/records.ts'
export { countEntities, type Origin, type Status, type WorldWith } from './ecs/world.ts'
export { atPlace, InputError, type Place, type Warning } from './errors.ts'
export { checkEntityCount, checkNesting, MAX_ENTITIES, MAX_MAZE_SIDE, MEGABYTE } from './limits.ts'
export { hashBytes } from './persistence/hash.ts'
export { restoreSnapshot, type Snapshot, takeSnapshot } from './persistence/snapshot.ts'
export { Random } from './random.ts'
export { playBot } from './simulation/bots.ts'
export type { Commands } from './simulation/commands.ts'
export { defineGame } from './simulation/define-game.ts'
export { emit, emitUrgent, type GameEvent, MAX_EVENTS_PER_TICK } from './simulation/events.ts'
export { extendGame } from './simulation/extend-game.ts'
export {
  addSprite,
  type CellBuffer,
  cellsOf,
  createFrame,
  type Frame,
  keptCells,
  numberTiles,
  paintEntities,
  type SpriteBuffer,
  spritesOf,
} from './simulation/frame.ts'
export {
  type Bot,
  EngineRequest,
  type EntityReport,
  faultsOf,
  type Game,
  type Notice,
  type Observation,
  type Outcome,
  SearchRanOut,
  type Stats,
} from './simulation/game.ts'
export { GENERATED, type Level, type LevelSource } from './simulation/level.ts'
export { Schedule } from './simulation/schedule.ts'
export type { Preset, SetupOptions } from './simulation/setup.ts'
export type { Checkpoint, Simulation } from './simulation/simulation.ts'
export { atan2, cos, sin } from './space/angles.ts'
export { carveMaze } from './space/carve.ts'
export type { GridSize } from './space/grid.ts'
export * as grid from './space/grid.ts'
export { SpatialIndex } from './space/spatial-index.ts'
export { COMPARISONS } from './text/comparisons.ts'
export { csvLine } from './text/csv.ts'
export {
  type Annotation,
  type GridLevel,
  type Legend,
  type LegendEntry,
  placeOfCell,
  readGridLevel,
  withGameName,
} from './text/grid-level.ts'
export { linesOf, normalizeText } from './text/lines.ts'
export { formatCount, nearest, pluralize, printable, quote, suggest } from './text/wording.ts'
export { drawGrid, writeGridLevel } from './text/write-grid.ts'
