import { defineGame, GENERATED } from 'myriad-arcade/engine'
import { bots } from './bots.ts'
import { commands, TERMINAL_HELP } from './commands.ts'
import { COMPONENTS } from './components.ts'
import { ecosystemConfig } from './config.ts'
import { resources, setup, size } from './create.ts'
import { LEGEND, legendFor, readLevel } from './level.ts'
import { forgetRemoved, reindex } from './line-up.ts'
import { audit, entities, stats, text } from './observe.ts'
import { locate, paint } from './paint.ts'
import { probe } from './probe.ts'
import { stress } from './stress.ts'
import { abilities, countDown } from './systems/abilities.ts'
import { ageing } from './systems/ageing.ts'
import { arrivals } from './systems/arrivals.ts'
import { breeding, eating, fighting } from './systems/encounters.ts'
import { hunger } from './systems/energy.ts'
import { herding } from './systems/herding.ts'
import { judging } from './systems/judging.ts'
import { movement } from './systems/movement.ts'
import { seasons } from './systems/seasons.ts'
import { spreading } from './systems/spreading.ts'

export const game = defineGame({
  id: 'ecosystem',
  components: COMPONENTS,
  // One board has one hash, whether it was drawn or painted.
  unhashed: ['lastSerial', 'edited', 'organism.serial'],
  config: ecosystemConfig,
  presets: import.meta.glob('../../../maps/ecosystem/presets/*.json', { import: 'default', eager: true }),
  levels: import.meta.glob('../../../maps/ecosystem/*.txt', { query: '?raw', import: 'default', eager: true }),
  defaultLevel: GENERATED.name,
  legend: LEGEND,
  legendFor,
  readLevel,
  size,
  resources,
  setup,
  reindex,
  indexed: ['organism.kind', 'organism.cell'],
  forgetRemoved,
  terminalHelp: TERMINAL_HELP,
  commands,
  // Stored replays may step a tick by `system next`, so a new rule is a subsystem and never lengthens this list.
  systems: { abilities, movement, spreading, ageing, arrivals, hunger, countDown, judging },
  subsystems: { fighting, eating, breeding, herding, seasons },
  stats,
  text,
  caption: (world) => world.reply,
  entities,
  paint,
  locate,
  probe,
  audit,
  bots,
  stress,
})
