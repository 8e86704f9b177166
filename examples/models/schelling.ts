// A mild wish for like neighbours segregates a town. The rules and sizes are those of JuliaDynamics/ABMFrameworksComparison.
import { asBuffer } from 'bitecs'
import { cellsOf, defineGame, entityGrid, query, shuffled, spawner } from 'myriad-arcade'

const shapeOf = ({ side }: { side: number }) => ({ width: side, height: side, single: true })

export default defineGame({
  id: 'schelling',
  components: { position: { x: Int16Array, y: Int16Array }, resident: { happy: Uint8Array } },
  config: {
    residents: { default: 8000, min: 2, max: 1_000_000, help: 'No more than there are cells.' },
    side: { default: 100, min: 2, max: 2000 },
    radius: { default: 2, min: 1, max: 10, live: true, help: 'How far a neighbourhood reaches.' },
    needed: { default: 8, min: 0, max: 99, live: true, help: 'The neighbours of its own group that make one happy.' },
  },
  size: ({ residents, side }) => ({ entities: residents, cells: side * side }),
  // The group of whoever lives in each cell: 1 or 2, or 0 for nobody.
  resources: ({ config }) => ({ layers: { groups: new Uint8Array(config.side * config.side) } }),
  pace: () => 4,
  setup(world) {
    const { config, components, layers } = world
    const town = entityGrid(world, [components.resident], shapeOf(config))
    const spawnResident = spawner(world, [components.position, components.resident])
    for (let made = 0; made < Math.min(config.residents, layers.groups.length); made++) {
      const home = town.randomEmpty()
      town.move(spawnResident(), home)
      layers.groups[home] = 1 + (made % 2)
    }
  },
  systems: {
    moving(world) {
      const { radius, needed } = world.config
      const { resident } = world.components
      const { groups } = world.layers
      const town = entityGrid(world, [resident], shapeOf(world.config))
      for (const id of shuffled(world, [resident], asBuffer)) {
        const home = town.cellOf(id)
        const isHappy = town.countAround(home, radius, groups, groups[home]) >= needed
        resident.happy[id] = Number(isHappy)
        const next = isHappy ? -1 : town.randomEmpty()
        if (next === -1) continue
        town.move(id, next)
        groups[next] = groups[home]
        groups[home] = 0
      }
    },
  },
  // The shares of the residents who are happy, and of their next-door neighbours who are of their own group.
  stats(world) {
    const { resident } = world.components
    const { groups } = world.layers
    const town = entityGrid(world, [resident], shapeOf(world.config))
    const ids = query(world, [resident], asBuffer)
    const sum = (of: (id: number) => number) => ids.reduce((total, id) => total + of(id), 0)
    const alike = sum((id) => town.countAround(town.cellOf(id), 1, groups, groups[town.cellOf(id)]))
    return {
      happy: sum((id) => resident.happy[id]) / ids.length,
      alike: alike / (sum((id) => town.neighboursOf(id).count) || 1),
    }
  },
  paint({ config: { side }, layers }, frame) {
    frame.width = frame.height = side
    const { tiles, stride } = cellsOf(frame, 'town', side, side)
    for (let y = 0; y < side; y++) tiles.set(layers.groups.subarray(y * side, (y + 1) * side), y * stride)
  },
})
