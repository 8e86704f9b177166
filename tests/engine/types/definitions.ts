// Type-checked by ../game-parts.test.ts. Each expected error shows that a type has not become `any`.
import { type ConfigOf, defineGame, type Origin, type WorldOf, type WorldWith } from 'myriad-arcade'

const components = { coin: { worth: Uint8Array } }
const config = { purse: 5 }
type Config = ConfigOf<typeof config>

export const inReverseOrder = defineGame({
  setup(world, { level }) {
    world.values.gold = world.config.purse + world.components.coin.worth[0] + (level?.cells.length ?? 0)
    const mode: 'calm' | 'wild' = world.config.mode
    // @ts-expect-error
    world.values.silver = mode
  },
  systems: {},
  resources() {
    return { values: { gold: 0 } }
  },
  config: { purse: 5, mode: { default: 'calm', options: ['calm', 'wild'] } },
  components,
  id: 'reversed',
})

export const withTypedOrigin = defineGame({
  setup: (world) => world.values.gold++,
  systems: {},
  resources: (origin: Origin<Config>) => ({ values: { gold: origin.config.purse } }),
  config,
  components,
  id: 'typed-origin',
})

export const withHelper = defineGame({
  id: 'helped',
  components,
  config,
  resources: (origin) => ({ values: { gold: origin.config.purse } }),
  setup: (world) => earn(world),
  systems: { earning: (world) => earn(world) },
  commands: { earn: (world) => earn(world), work: { run: (world) => earn(world) } },
})

function earn(world: WorldOf<typeof withHelper>) {
  // @ts-expect-error
  world.values.silver++
  world.values.gold++
  return 'free'
}

const resources = (origin: Origin<Config>) => ({ values: { gold: origin.config.purse } })
type World = WorldWith<typeof components, Config, ReturnType<typeof resources>>
const goldOf = (world: World) => world.values.gold

export const fromParts = defineGame({
  id: 'parts',
  stats: (world) => ({ gold: goldOf(world) }),
  setup: goldOf,
  systems: { goldOf },
  resources,
  config,
  components,
})
