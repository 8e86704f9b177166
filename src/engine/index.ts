// `myriad-arcade/engine`: all that a game's rules are written with. docs/library.md explains each name.
// biome-ignore-all assist/source/organizeImports: the names are grouped by job, with the most used first

// Defining a game
export { defineGame } from './simulation/define-game.ts'
export { extendGame } from './simulation/extend-game.ts'
export type { Origin, Status, WorldWith } from './ecs/world.ts'
export type { Commands } from './simulation/commands.ts'
export type { EntityReport, Game, Observation, Outcome, Stats } from './simulation/game.ts'
export type { SavedState } from './persistence/layout.ts'
export { faultsOf } from './simulation/game.ts'

// Entities and events
export { addComponent, despawn, removeComponent, spawn, spawner } from './ecs/spawn.ts'
export { countEntities, highestId, query, shuffled } from './ecs/query.ts'
export { EntityArray, haveSameBytes } from './ecs/columns.ts'
export { perWorld } from './ecs/world.ts'
export { emit, emitUrgent, type GameEvent, MAX_EVENTS_PER_TICK } from './simulation/events.ts'

// Space and chance
export * as grid from './space/grid.ts'
export type { GridSize } from './space/grid.ts'
export { SpatialIndex } from './space/spatial-index.ts'
export { type EntityGrid, entityGrid } from './space/entity-grid.ts'
export { Walls } from './space/walls.ts'
export { carveMaze } from './space/carve.ts'
export { atan2, cos, sin } from './space/angles.ts'
export { exp, log, pow } from './space/powers.ts'
export { Random } from './random.ts'

// Config
export { type ConfigOf, defineConfig, type KeyInfo, type KeySpec, openSection } from './config/keys.ts'
export { type Field, fieldsOf, findField, type Value } from './config/fields.ts'
export { readSetting, refuseMisspeltEntry, resolveConfig, type Settings, valueAt } from './config/settings.ts'

// Levels
export { GENERATED, type Level, type LevelSource } from './simulation/level.ts'
export type { Annotation, GridLevel, Legend } from './text/grid-level.ts'
export { placeOfCell, readGridLevel, withGameName } from './text/grid-level.ts'
export { writeGridLevel } from './text/write-grid.ts'

// Painting
export { type CellBuffer, cellsOf, type Frame, keptCells, numberTiles, paintEntities } from './simulation/frame.ts'
export { addSprite, createFrame, type SpriteBuffer, spritesOf } from './simulation/frame.ts'

// Bad input and limits
export { atPlace, InputError, type Place, type Warning } from './errors.ts'
export { checkEntityCount, MAX_ENTITIES, MAX_MAZE_SIDE } from './limits.ts'

// Text
export { formatCount, nearest, pluralize, printable, quote, suggest } from './text/wording.ts'
export { linesOf, normalizeText } from './text/lines.ts'
export { readNumber } from './config/settings.ts'
export { inWords } from './config/fields.ts'
export { COMPARISONS } from './text/comparisons.ts'
export { csvLine } from './text/csv.ts'

// Parsers, bots and solvers
export { type Bot, EngineRequest, type Notice, SearchRanOut } from './simulation/game.ts'
export { playBot } from './simulation/bots.ts'
export type { SetupOptions } from './simulation/setup.ts'
export type { Checkpoint, Simulation } from './simulation/simulation.ts'
