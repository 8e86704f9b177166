// A mild wish for like neighbours segregates a town. The rules and sizes are those of JuliaDynamics/ABMFrameworksComparison.
import { asBuffer } from 'bitecs'
import { cellsOf, defineGame, entityGrid, query, shuffled, spawner } from 'myriad-arcade'

export default defineGame({
  id: 'schelling',
  components: { position: { x: Int16Array, y: Int16Array }, resident: { group: Uint8Array, happy: Uint8Array } },
  config: {
    residents: { default: 8000, min: 2, max: 1_000_000, help: 'No more than there are cells.' },
    side: { default: 100, min: 2, max: 2000 },
    radius: { default: 2, min: 1, max: 10, live: true, help: 'How far a neighbourhood reaches.' },
    needed: { default: 8, min: 0, max: 99, live: true, help: 'The neighbours of its own group that make one happy.' },
  },
  pace: () => 4,
  setup(world) {
    const { residents, side } = world.config
    const { position, resident } = world.components
    const town = entityGrid(world, [resident], { width: side, height: side, single: true })
    const spawnResident = spawner(world, [position, resident])
    for (let made = 0; made < Math.min(residents, side * side); made++) {
      const id = spawnResident()
      resident.group[id] = 1 + (made % 2)
      town.move(id, town.randomEmpty())
    }
  },
  systems: {
    moving(world) {
      const { side, radius, needed } = world.config
      const { resident } = world.components
      const town = entityGrid(world, [resident], { width: side, height: side, single: true })
      for (const id of shuffled(world, [resident], asBuffer)) {
        const isHappy = town.countAlike(id, radius, resident.group) >= needed
        resident.happy[id] = Number(isHappy)
        if (!isHappy) town.move(id, town.randomEmpty())
      }
    },
  },
  // The shares of the residents who are happy, and of their next-door neighbours who are of their own group.
  stats(world) {
    const { side } = world.config
    const { resident } = world.components
    const town = entityGrid(world, [resident], { width: side, height: side })
    const ids = query(world, [resident], asBuffer)
    const sum = (of: (id: number) => number) => ids.reduce((total, id) => total + of(id), 0)
    const alike = sum((id) => town.countAlike(id, 1, resident.group))
    return {
      happy: sum((id) => resident.happy[id]) / ids.length,
      alike: alike / (sum((id) => town.neighboursOf(id).count) || 1),
    }
  },
  paint(world, frame) {
    const { position, resident } = world.components
    frame.width = frame.height = world.config.side
    const { tiles, stride } = cellsOf(frame, 'town', frame.width, frame.height)
    for (const id of query(world, [resident], asBuffer))
      tiles[position.y[id] * stride + position.x[id]] = resident.group[id]
  },
})
