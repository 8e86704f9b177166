import type { Game } from '../../engine/simulation/game.ts'
import { GENERATED, shippedLevels } from '../../engine/simulation/level.ts'
import { type Preset, type SetupOptions, shippedPresets } from '../../engine/simulation/setup.ts'
import { MAX_SIDE } from './board.ts'
import { act, type EcosystemCommand, parse, TERMINAL_HELP } from './commands.ts'
import type { EcosystemWorld } from './components.ts'
import { ecosystemConfig } from './config.ts'
import { create, reindex, size } from './create.ts'
import { type EcosystemLevel, LEGEND, readLevel } from './level.ts'
import { audit, entities, stats, text } from './observe.ts'
import { type EcosystemHud, paint } from './paint.ts'
import { probe } from './probe.ts'
import { countDown } from './systems/immortality.ts'
import { lineUp } from './systems/line-up.ts'
import { scentHogweed } from './systems/scent.ts'
import { takeTurns } from './systems/take-turns.ts'

const presets = shippedPresets(
  import.meta.glob<Preset>('../../../maps/ecosystem/presets/*.json', { import: 'default', eager: true }),
)

/** The share of its cells that the `million` preset sows, and that then stay held. */
const STRESS_DENSITY = 0.95

export const game: Game<EcosystemWorld, EcosystemLevel, EcosystemCommand, EcosystemHud> = {
  id: 'ecosystem',
  rules: 1,
  config: ecosystemConfig,
  presets,
  levels: shippedLevels(
    import.meta.glob<string>('../../../maps/ecosystem/*.txt', { query: '?raw', import: 'default', eager: true }),
  ),
  defaultLevel: GENERATED.name,
  legend: LEGEND,
  readLevel,
  // There is nothing to win, so any board that loads is a fair one.
  checkLevel: () => [],
  size,
  create,
  reindex,
  terminalHelp: TERMINAL_HELP,
  parse,
  act,
  systems: { scentHogweed, lineUp, takeTurns, countDown },
  stats,
  text,
  entities,
  paint,
  probe,
  audit,
  bots: {},
  stress: {
    maxEntities: 4_000_000,
    options(count): SetupOptions {
      const side = Math.min(MAX_SIDE, Math.ceil(Math.sqrt(count / STRESS_DENSITY)))
      return { level: GENERATED.name, preset: 'million', config: { width: side, height: side } }
    },
  },
}
