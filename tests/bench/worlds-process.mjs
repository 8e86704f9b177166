// `node --expose-gc worlds-process.mjs FOLDER WORKLOAD` measures the build in FOLDER, and prints CPU times as JSON.
// It is plain JavaScript, and uses only the public API, so that it runs unchanged on any commit's build.
import { pathToFileURL } from 'node:url'

const [folder, workload] = process.argv.slice(2)
const { createGame } = await import(pathToFileURL(`${folder}/dist/node/index.js`))
const { game, options, lines, warmUp, times, worlds, undoes } = JSON.parse(workload)

function cpuMs(work) {
  const before = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

function play(session, count) {
  for (let step = 0; step < count; step++) session.send(lines[step % lines.length])
}

function measureWorld(isTimed) {
  let session
  globalThis.gc()
  const building = cpuMs(() => {
    session = createGame(game, options)
  })
  play(session, warmUp)
  if (!isTimed) return undefined
  globalThis.gc()
  const step = cpuMs(() => play(session, times)) / times
  const { tick, status, stats } = session.observe({ entities: false })
  const undos = undoes ? Array.from({ length: 5 }, () => cpuMs(() => session.send('undo'))) : []
  return { building, step, undos, end: { tick, status, ...stats } }
}

// Those between the second and the last are played only so that the process has seen them.
const measured = Array.from({ length: worlds }, (_, index) => measureWorld(index < 2 || index === worlds - 1))
console.log(JSON.stringify(measured.filter(Boolean)))
