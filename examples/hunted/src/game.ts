import { addComponent, hasComponent } from 'bitecs'
import { extendGame, grid, query } from 'myriad-arcade'
import { game as maze } from 'myriad-arcade/games/maze'

export default extendGame(maze, {
  id: 'hunted',
  components: { hunting: {} },
  config: { scent: { default: 6, min: 0, max: 99, live: true, help: 'Steps from which a ghost picks up your trail.' } },
  systems: {
    // Ghosts no longer drift. Once one has your scent it takes the shortest way, and rests one turn in three.
    ghostThroughWalls(world) {
      const { position, ghost, hunting, active } = world.components
      const cellOf = (id: number): number => grid.cellAt(world, position.x[id], position.y[id])
      const steps = grid.distancesFrom(world, query(world, [active]).map(cellOf), (cell) => !world.obstacles[cell])
      for (const id of query(world, [position, ghost])) {
        const direction = grid.downhill(world, steps, cellOf(id))
        if (direction < 0) continue
        if (steps[cellOf(id)] <= world.config.scent) addComponent(world, id, hunting)
        if (!hasComponent(world, id, hunting) || world.tick % 3 === 0) continue
        const next = grid.neighbour(world, cellOf(id), direction)
        position.x[id] = grid.xOf(world, next)
        position.y[id] = grid.yOf(world, next)
      }
    },
  },
})
