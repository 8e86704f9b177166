import { describe, expect, test } from 'vitest'
import { planGame } from '../../../src/engine/simulation/setup.ts'
import { game } from '../../../src/games/ecosystem/game.ts'
import { SPECIES } from '../../../src/games/ecosystem/species.ts'
import { Census } from '../../../src/games/ecosystem/view/census.ts'
import { Chronicle, MAX_PAGES } from '../../../src/games/ecosystem/view/chronicle.ts'
import { Inspector } from '../../../src/games/ecosystem/view/inspector.ts'
import { causeOfDeath, describeSurroundings, ownNews } from '../../../src/games/ecosystem/view/wording.ts'
import { Runner } from '../../../src/host/runner.ts'
import { worldOf } from './support.ts'

function open(picture: string, config = {}) {
  const level = { name: 'test.txt', text: picture.replaceAll('/', '\n') }
  return Runner.open({ game: game.id, setup: planGame(game, { level, config: { spreadChance: 0, ...config } }) })
}

describe('the census', () => {
  const none = Object.fromEntries(SPECIES.map(({ id }) => [id, 0]))
  const record = (census, tick, wolf = tick) => census.record({ tick, stats: { ...none, wolf } })
  function censusOf(turns: number, capacity?: number) {
    const census = new Census(capacity)
    for (let tick = 0; tick <= turns; tick++) record(census, tick)
    return census
  }

  test('writes a row for each turn', () => {
    expect(censusOf(1).toCsv()).toBe(
      'tick,wolf,sheep,fox,turtle,antelope,cyberSheep,human,grass,sowThistle,guarana,belladonna,hogweed\n' +
        '0,0,0,0,0,0,0,0,0,0,0,0,0\n1,1,0,0,0,0,0,0,0,0,0,0,0\n',
    )
  })

  test('follows undo and the brush', () => {
    const census = censusOf(5)
    record(census, 2, 40)
    record(census, 3, 41)
    record(census, 3, 42)
    expect(census.plot(Infinity, 100)).toMatchObject({ ticks: [0, 1, 2, 3], counts: { wolf: [0, 1, 40, 42] } })
  })

  test('when full, keeps the first turn, the latest and evenly spaced ones between', () => {
    const { ticks, counts } = censusOf(21, 8).plot(Infinity, 100)
    expect(ticks).toEqual([0, 4, 8, 12, 16, 20, 21])
    expect(counts.wolf).toEqual(ticks)
  })

  test('holds no more after 100,000 turns than after one, and still spans them all', () => {
    const census = censusOf(100_000)
    expect(census.table.byteLength).toBe(censusOf(1).table.byteLength)
    expect(census.toCsv().trim().split('\n')).toHaveLength(1 + 50_001)
    const { ticks } = census.plot(Infinity, 600)
    expect([ticks[0], ticks.at(-1)]).toEqual([0, 100_000])
    expect(ticks.length).toSatisfy((points) => points > 300 && points <= 600)
  })

  test('plots the last turns alone', () => {
    expect(censusOf(50).plot(3, 100).ticks).toEqual([47, 48, 49, 50])
    expect(censusOf(0).plot(3, 100).ticks).toEqual([0])
  })
})

describe('the log', () => {
  const textOf = (chronicle) => chronicle.pages().map(({ tick, lines }) => [tick, ...lines.map(({ text }) => text)])

  test('puts the human first, then deaths, and counts what repeats', () => {
    const chronicle = new Chronicle()
    const event = (type, subject, object, urgent?) => ({ type, tick: 1, x: 0, y: 0, subject, object, urgent })
    const events = [
      event('ate', 'sheep', 'grass'),
      event('bred', 'fox', undefined),
      event('ate', 'sheep', 'grass'),
      event('killed', 'wolf', 'antelope'),
      event('ate', 'human', 'guarana', true),
    ]
    chronicle.record({ tick: 1, outcome: 'turn', events })
    expect(chronicle.pages()[0].lines).toMatchObject([
      { text: 'You ate guarana', isOwn: true },
      { text: 'A wolf killed an antelope', isOwn: false },
      { text: 'A fox was born' },
      { text: 'A sheep ate grass', times: 2 },
    ])
  })

  test('follows undo and redo, and forgets a turn that is replaced', async () => {
    const runner = await open('tHgu')
    const chronicle = new Chronicle()
    const play = (...lines) => {
      for (const line of lines) chronicle.record(runner.send(line))
      return textOf(chronicle)
    }
    const first = [1, 'You ate grass']
    expect(play('right', 'right', 'undo')).toEqual([first])
    expect(play('redo')).toEqual([[2, 'You ate guarana'], first])
    expect(play('undo', 'undo', 'left', 'wait')).toEqual([[1, 'You ate sow thistle']])
  })

  test('is bounded, and admits what it leaves out', async () => {
    const runner = await Runner.open({ game: game.id, setup: planGame(game, { config: { width: 90, height: 90 } }) })
    const chronicle = new Chronicle()
    for (let turn = 0; turn < 3 * MAX_PAGES; turn++) chronicle.record(runner.send('wait'))
    const pages = chronicle.pages()
    expect(pages).toHaveLength(MAX_PAGES)
    expect(pages.every(({ lines, isPartial }) => lines.length <= 10 && isPartial)).toBe(true)
  })
})

describe('the inspector', () => {
  function watching(simulation) {
    const inspector = new Inspector(
      async (question) => game.probe(simulation.world, question),
      () => simulation.world.tick,
    )
    const play = async (...lines) => {
      for (const line of lines) {
        simulation.send(line)
        await inspector.refresh(line === 'undo')
      }
      return inspector.sighting.value
    }
    return { inspector, play }
  }

  test('says that a boosted wolf died, though a sheep now has its entity id', async () => {
    const simulation = worldOf('Wu')
    const { board } = simulation.world
    const { inspector, play } = watching(simulation)
    await inspector.inspect({ x: 0, y: 0 })
    const id = board.occupants[board.cellAt(0, 0)]
    expect(await play('wait')).toMatchObject({ organism: { kind: 'wolf', x: 1, strength: 12, age: 1 }, isDead: false })

    simulation.send('erase 1 0')
    expect(await play('place sheep 1 0')).toMatchObject({ organism: { kind: 'wolf' }, isDead: true, seenAt: 1 })
    expect(board.occupants[board.cellAt(1, 0)]).toBe(id)
    await inspector.inspect({ x: 1, y: 0 })
    expect(inspector.sighting.value).toMatchObject({ organism: { kind: 'sheep', strength: 4, age: 0 }, isDead: false })
  })

  test('sees the dead come back with undo', async () => {
    const { inspector, play } = watching(worldOf('Wb'))
    await inspector.inspect({ x: 0, y: 0 })
    expect(await play('wait', 'wait', 'undo')).toMatchObject({ isDead: true })
    expect(await play('undo')).toMatchObject({ organism: { kind: 'wolf' }, isDead: false })
  })

  test('lets go of one whose birth is undone, and never takes its successor for it', async () => {
    const { inspector, play } = watching(worldOf('g.'))
    await play('wait', 'place wolf 1 0')
    await inspector.inspect({ x: 1, y: 0 })
    expect(await play('undo', 'place sheep 1 0')).toBeUndefined()
  })
})

describe('words for the player', () => {
  test('tell what is beside him, and which steps would kill', async () => {
    const { frame } = (await open('.W../bH.h/.S..')).describe().update
    expect(describeSurroundings(frame.hud)).toBe(
      'You are at 1, 1. Up: a wolf, deadly. Down: a sheep. Left: belladonna, deadly. Right: empty, deadly.',
    )
  })

  test('name his killer, and none when he is erased', async () => {
    const { events } = (await open('HW')).send('wait')
    expect(ownNews(events)).toBe('A wolf killed you.')
    expect(causeOfDeath(events)).toMatchObject({ subject: 'wolf' })
    expect(causeOfDeath((await open('H.')).send('erase 0 0').events)).toBeUndefined()
  })
})
