// `node ecs-process.mjs FOLDER` times spawning and createGame in the build in FOLDER, through the public API alone.
import { pathToFileURL } from 'node:url'

const [folder] = process.argv.slice(2)
const { createGame, defineGame, spawn } = await import(pathToFileURL(`${folder}/dist/node/index.js`))
const { removeEntity } = await import('bitecs')

const COUNT = 10_000
const components = {
  position: { x: Float32Array, y: Float32Array },
  body: { mass: Float64Array, hue: Uint8Array, age: Int16Array },
}
const made = new Int32Array(COUNT)

/** The mean CPU time in ms, garbage collection included. */
function meanMs(times, work) {
  const before = process.cpuUsage()
  for (let time = 0; time < times; time++) work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000 / times
}

function spawning(world) {
  for (let index = 0; index < COUNT; index++)
    made[index] = spawn(world, { position: { x: index / 2, y: 3 }, body: { mass: 1.5, hue: index & 7, age: 9 } })
}

function removing(world) {
  for (let index = 0; index < COUNT; index++) removeEntity(world, made[index])
}

function nsForEach(systems) {
  const session = createGame(defineGame({ id: 'bench', components, setup() {}, systems }))
  session.tick(10)
  return (1e6 * meanMs(32, () => session.tick())) / COUNT
}

const [create, createWithFields] = [{}, components].map((components) => {
  const game = defineGame({ id: 'empty', components, setup() {}, systems: {} })
  meanMs(100, () => createGame(game))
  return meanMs(500, () => createGame(game))
})
console.log(
  JSON.stringify({
    create,
    createWithFields,
    spawn: nsForEach({ spawning }),
    spawnAndRemove: nsForEach({ spawning, removing }),
  }),
)
