// What needs a process of its own, or a great deal of input.

import { readdirSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { saveSimulation } from '../../src/engine/persistence/save.ts'
import { planGame } from '../../src/engine/simulation/setup.ts'
import { Simulation } from '../../src/engine/simulation/simulation.ts'
import { AS_TERMINAL, CORRIDOR, folderWith, launch, myriad, observe, outputOf, refusalOf } from '../support/cli.ts'
import { start } from '../support/games.ts'

const GENERATED = 'maze --level generated --set extraGhosts=5 --set endless=true'

test('refuses a file or an input over the limit', () => {
  const cwd = folderWith({ 'huge.txt': '' })
  truncateSync(join(cwd, 'huge.txt'), 3e9)
  expect(refusalOf('run maze --level huge.txt', { cwd })).toContain('huge.txt: The file is over the limit of 64 MB')
  const input = Buffer.alloc(65 * 1024 * 1024, ' ')
  expect(refusalOf('run maze --input -', { input })).toContain('standard input: The file is over the limit')
  expect(refusalOf('play maze', { input })).toContain('standard input: The file is over the limit')
})

test('stops quietly when its reader does', async () => {
  const { child, seen, status, shows } = launch(`run ${GENERATED} --trace --ticks 1000000000`)
  await shows('"tick":1,')
  child.stdout.destroy()
  expect(await status).toBe(0)
  expect(seen.stderr).toBe('')
})

test('undoes ten thousand turns, back to the start', () => {
  const input = 'wait\n'.repeat(10_000) + 'undo\n'.repeat(10_001)
  const { stdout, stderr } = myriad('run maze --set endless=true --input - --json', { input })
  expect([JSON.parse(stdout).tick, stderr]).toEqual([0, ''])
})

test('warns once where undo stops short, at a save with no log', async () => {
  const game = await fetchGame('maze')
  const simulation = new Simulation(game, planGame(game, { config: { endless: true } }), { history: false })
  simulation.tick(7)
  const cwd = folderWith({ 'game.myriad': saveSimulation(simulation) })
  const input = 'wait\nundo\nundo\nundo\n'
  const warning = 'Undo stops at tick 7: the steps before it are no longer known.'
  expect(myriad('run maze --load game.myriad --input -', { input, cwd }).stderr).toBe(
    `standard input:3:1: warning: ${warning}\n`,
  )
  expect(myriad('play maze --load game.myriad', { input, cwd }).stdout).toContain(warning)
})

test('shows progress on a terminal alone, and wipes it', () => {
  const { stderr } = myriad(`run ${GENERATED} --ticks 50`, { node: AS_TERMINAL })
  expect(stderr).toMatch(/Tick \[[#-]+\] 1\/50/)
  expect(stderr.endsWith('\r\x1b[K')).toBe(true)
  expect(myriad(`run ${GENERATED} --ticks 50`).stderr).toBe('')
})

test('in real time on a terminal, an arrow key moves and the ghosts then come by themselves', async () => {
  const cwd = folderWith({ 'map.txt': '; mode: realtime\n; ticksPerSecond: 60\nXP.N' })
  const { child, status, shows } = launch('play maze --level map.txt', { cwd, node: AS_TERMINAL })
  await shows('arrow keys')
  child.stdin.write('\x1b[C')
  await shows('You lost.')
  child.stdin.write('quit\r')
  expect(await status).toBe(0)
})

test("the adventure's save outlasts the session, and its quit has the last word", async () => {
  const cwd = folderWith()
  const [firstMove] = outputOf('solve adventure').split('\n')
  const { child, seen, status } = launch('play adventure', { cwd, node: AS_TERMINAL })
  child.stdin.write(`${firstMove}\rsave\rquit\r`)
  expect(await status).toBe(0)
  expect(seen.stdout).toMatch(/Written to adventure\.myriad.*Game over\s*$/s)

  outputOf('play adventure --save adventure.myriad', { cwd, input: 'restore\nquit\n' })
  const { hash } = observe('adventure --input -', { input: firstMove })
  expect(hash).not.toBe(observe('adventure').hash)
  expect(observe('adventure --load adventure.myriad', { cwd })).toMatchObject({ hash, status: 'playing' })
})

test('answers each line of a pipe as it comes, and leaves on quit', async () => {
  const cwd = folderWith({ 'map.txt': CORRIDOR })
  const { child, status, shows } = launch('play maze --level map.txt --save left.myriad', { cwd })
  await shows(/>> $/)
  child.stdin.write('up\n')
  await shows(/Nothing happens\.\n>> $/)
  child.stdin.write('right\n')
  await shows('#.PX#')
  child.stdin.write('quit\n')
  expect(await status).toBe(0)
  expect(observe('maze --load left.myriad', { cwd }).stats.moves).toBe(1)
})

test('Ctrl-C in the middle of a save leaves the whole save, and no other file', () => {
  const interrupt = `data:text/javascript,
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const { renameSync } = fs;
    fs.renameSync = (...paths) => { process.kill(process.pid, 'SIGINT'); renameSync(...paths) };
    syncBuiltinESMExports();`
  const cwd = folderWith()
  const { signal } = myriad('run maze --ticks 1 --save game.myriad', { cwd, node: ['--import', interrupt] })
  expect([signal, readdirSync(cwd)]).toEqual(['SIGINT', ['game.myriad']])
  expect(observe('maze --load game.myriad', { cwd }).tick).toBe(1)
})

describe.each(await Promise.all(GAME_IDS.map(fetchGame)))('$id', (game) => {
  const { id } = game

  test('solve prints a script that wins in run, if the game can be won', () => {
    if (game.solve) {
      const input = outputOf(`solve ${id} --seed 7`)
      expect(observe(`${id} --seed 7 --input -`, { input }).status).toBe('won')
    } else {
      expect(refusalOf(`solve ${id}`)).toContain('nothing to solve')
    }
  })

  test('sweep has a column for every stat', () => {
    const [header, ...rows] = outputOf(`sweep ${id} --seeds 2 --ticks 5 --jobs 1`).trimEnd().split('\n')
    expect(header.split(',')).toEqual(['seed', 'tick', 'status', ...Object.keys(start(game).observe().stats)])
    expect(rows).toHaveLength(2)
  })

  test('bench gives a row of figures', () => {
    const [row, ...others] = JSON.parse(outputOf(`bench ${id} --counts 3000 --json`))
    expect([Object.keys(row), others]).toEqual([['entities', 'msPerTick', 'nsPerEntity', 'bytesPerEntity'], []])
    expect(Math.abs(Math.log2(row.entities / 3000))).toBeLessThan(1)
    for (const figure of Object.values(row)) expect(figure).toBeGreaterThan(0)
  })

  test('check passes the shipped levels', () => {
    const files = Object.fromEntries(game.levels.map(({ name, text }) => [name, text]))
    const { status, stderr } = myriad(`check ${id} ${Object.keys(files).join(' ')}`, { cwd: folderWith(files) })
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  })
})
