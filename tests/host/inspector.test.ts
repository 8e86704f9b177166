import { expect, test } from 'vitest'
import { planGame } from '../../src/engine/simulation/setup.ts'
import { installGames } from '../../src/host/games.ts'
import { Runner } from '../../src/host/runner.ts'
import { defineGame } from '../../src/index.ts'
import { embers } from '../engine/embers.ts'

installGames({ embers: async () => embers })
const open = () => Runner.open({ game: 'embers', setup: planGame(embers) })

test('counts, filters and pages agree with the game', async () => {
  const runner = await open()
  const { stats } = runner.send('tick 6')
  const { entities } = runner.observe({ entities: true })
  const matching = (filter) => runner.inspect(filter, 0).matching
  expect(runner.inspect('', 0).components).toEqual(['fuel', 'burning'].map((name) => ({ name, count: stats[name] })))
  expect(['', 'burning', 'fuel !burning', 'burning|fuel', '!burning fuel.left >= 5'].map(matching)).toEqual([
    ...[stats.entities, stats.burning, stats.fuel - stats.burning, stats.entities],
    entities.filter((entity) => entity.kind === 'fuel' && entity['fuel.left'] >= 5).length,
  ])
  expect(runner.inspect('', 9999).rows.at(-1).rank).toBe(stats.entities)
  expect(runner.inspect('fule', 0).problem).toContain('Did you mean "fuel"?')
})

test('an entity is followed as older ones go, through an undo, and not into its successor', async () => {
  const runner = await open()
  runner.follow(50)
  const rank = () => runner.inspect('', 0).followed?.rank
  runner.send('entity 1 delete')
  expect(rank()).toBe(49)
  runner.send('undo')
  expect(rank()).toBe(50)
  expect(runner.editFollowed('set fuel.left=200').line).toBe('entity 50 set fuel.left=200')
  runner.edit(['entity 50 delete', 'entity new fuel'])
  expect(rank()).toBeUndefined()
})

test('a step says what it changed, and inspecting changes nothing', async () => {
  const [runner, plain] = [await open(), await open()]
  runner.profile(true)
  const { changes, stats } = runner.sendAndCompare('system next')
  expect(changes).toEqual([`Gained burning: ${stats.burning} entities`, 'Random: 100 draws'])
  expect(runner.inspect('', 0).systems).toEqual([
    { name: 'ignite', isOn: true, isNext: false, ms: expect.any(Number) },
    { name: 'burn', isOn: true, isNext: true },
  ])
  runner.send('tick')
  plain.send('tick')
  expect(runner.observe({ entities: true })).toEqual(plain.observe({ entities: true }))
})

test('a click picks the nearest that matches, and another goes on to those in the same place', async () => {
  const pile = defineGame({
    id: 'pile',
    components: { position: { x: Int8Array, y: Int8Array }, odd: {} },
    setup() {},
    systems: {},
  })
  installGames({ pile: async () => pile })
  const runner = await Runner.open({ game: 'pile', setup: planGame(pile) })
  runner.edit(
    ['position.x=2 odd', 'position.x=1', 'position.x=1', 'position.x=1'].map((parts) => `entity new ${parts}`),
  )
  const pick = (x, filter = '') => {
    runner.followNearest({ x, y: 0.5 }, 1, filter)
    return runner.inspect('', 0).followed?.rank
  }
  expect([1.6, 1.6, 1.6, 1.6, 2.4, 9].map((x) => pick(x))).toEqual([2, 3, 4, 2, 1, undefined])
  expect(pick(1.6, 'odd')).toBe(1)
})
