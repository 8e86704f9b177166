import { describe, expect, test } from 'vitest'
import { planGame } from '../../../src/engine/simulation/setup.ts'
import { game } from '../../../src/games/ecosystem/game.ts'
import { MAX_PAGES } from '../../../src/games/ecosystem/journal.ts'
import { SHIPPED_SPECIES } from '../../../src/games/ecosystem/species.ts'
import { Census } from '../../../src/games/ecosystem/view/census.ts'
import { Inspector } from '../../../src/games/ecosystem/view/inspector.ts'
import { linesOf } from '../../../src/games/ecosystem/view/log.ts'
import { Strokes } from '../../../src/games/ecosystem/view/strokes.ts'
import { causeOfDeath, describeSurroundings, ownNews } from '../../../src/games/ecosystem/view/wording.ts'
import { Runner } from '../../../src/host/runner.ts'
import { sendAll, start } from '../../support/games.ts'
import { pictureOf, worldOf } from './support.ts'

function open(picture: string, config = {}) {
  const level = { name: 'test.txt', text: picture.replaceAll('/', '\n') }
  return Runner.open({ game: game.id, setup: planGame(game, { level, config: { spreadChance: 0, ...config } }) })
}

describe('the census', () => {
  const ids = SHIPPED_SPECIES.map(({ id }) => id)
  const record = (census, tick, wolf = tick) => census.record({ tick, stats: { wolf } }, ids)
  function censusOf(turns: number, capacity?: number) {
    const census = new Census(capacity)
    for (let tick = 0; tick <= turns; tick++) record(census, tick)
    return census
  }

  test('writes a row for each turn', () => {
    expect(censusOf(1).toCsv(ids)).toBe(
      'tick,wolf,sheep,fox,turtle,antelope,cyberSheep,human,grass,sowThistle,guarana,belladonna,hogweed\n' +
        '0,0,0,0,0,0,0,0,0,0,0,0,0\n1,1,0,0,0,0,0,0,0,0,0,0,0\n',
    )
  })

  test('follows undo and the brush', () => {
    const census = censusOf(5)
    record(census, 2, 40)
    record(census, 3, 41)
    record(census, 3, 42)
    expect(census.plot(Infinity, 100)).toMatchObject({ ticks: [0, 1, 2, 3], values: { wolf: [0, 1, 40, 42] } })
  })

  test('when full, keeps the first turn, the latest and evenly spaced ones between', () => {
    const { ticks, values } = censusOf(21, 8).plot(Infinity, 100)
    expect(ticks).toEqual([0, 4, 8, 12, 16, 20, 21])
    expect(values.wolf).toEqual(ticks)
  })

  test('holds no more after 100,000 turns than after one, and still spans them all', () => {
    const census = censusOf(100_000)
    const bytesIn = ({ ticks, columns }) =>
      [ticks, ...columns.values()].reduce((total, column) => total + column.byteLength, 0)
    expect(bytesIn(census)).toBe(bytesIn(censusOf(1)))
    expect(census.toCsv(ids).trim().split('\n')).toHaveLength(1 + 50_001)
    const { ticks } = census.plot(Infinity, 600)
    expect([ticks[0], ticks.at(-1)]).toEqual([0, 100_000])
    expect(ticks.length).toSatisfy((points) => points > 300 && points <= 600)
  })

  test('gives a species that is added later zeros before that', () => {
    const census = censusOf(1)
    census.record({ tick: 2, stats: { wolf: 2, bear: 5 } }, [...ids, 'bear'])
    expect(census.toCsv(['wolf', 'bear'])).toBe('tick,wolf,bear\n0,0,0\n1,1,0\n2,2,5\n')
  })

  test('comes back whole from its bytes, and goes on as it would have', () => {
    const census = censusOf(70_001)
    const copy = Census.unpack(census.pack())
    for (const one of [census, copy]) for (let tick = 70_002; tick < 70_010; tick++) record(one, tick)
    expect(copy.toCsv(['wolf'])).toBe(census.toCsv(['wolf']))
  })

  test('reads version 1, and takes anything damaged for no chart', () => {
    const header = Buffer.from('{"version":1,"stride":1,"rows":2,"ids":["wolf"]}\n')
    const bytes = Buffer.concat([header, Buffer.from('00000000010000000300000004010000', 'hex')])
    expect(Census.unpack(bytes).toCsv(['wolf'])).toBe('tick,wolf\n0,3\n1,260\n')
    for (const bad of [undefined, bytes.subarray(0, -1), bytes.subarray(1), new Uint8Array(9)]) {
      expect(Census.unpack(bad).toCsv(['wolf'])).toBe('tick,wolf\n')
    }
  })

  test('plots the last turns alone', () => {
    expect(censusOf(50).plot(3, 100).ticks).toEqual([47, 48, 49, 50])
    expect(censusOf(0).plot(3, 100).ticks).toEqual([0])
  })
})

describe('the log', () => {
  const pagesOf = (simulation) =>
    game.probe(simulation.world, { ask: 'log' }).map((page) => ({ tick: page.tick, ...linesOf(page, SHIPPED_SPECIES) }))
  const textOf = (simulation) => pagesOf(simulation).map(({ tick, lines }) => [tick, ...lines.map(({ text }) => text)])

  test('puts the human first, then deaths, and counts what repeats', () => {
    const event = (type, subject, object, urgent?) => ({ type, tick: 1, x: 0, y: 0, subject, object, urgent })
    const events = [
      event('ate', 'sheep', 'grass'),
      event('bred', 'fox', undefined),
      event('ate', 'sheep', 'grass'),
      event('killed', 'wolf', 'antelope'),
      event('ate', 'human', 'guarana', true),
    ]
    expect(linesOf({ tick: 1, events }, SHIPPED_SPECIES).lines).toMatchObject([
      { text: 'You ate guarana', isOwn: true },
      { text: 'A wolf killed an antelope', isOwn: false },
      { text: 'A fox was born' },
      { text: 'A sheep ate grass', times: 2 },
    ])
  })

  test('follows undo and redo, and forgets a turn that is replaced', () => {
    const simulation = worldOf('tHgu')
    const play = (...lines) => textOf(sendAll(simulation, lines))
    const first = [1, 'You ate grass']
    expect(play('right', 'right', 'undo')).toEqual([first])
    expect(play('redo')).toEqual([[2, 'You ate guarana'], first])
    expect(play('undo', 'undo', 'left', 'wait')).toEqual([[1, 'You ate sow thistle']])
  })

  test('tells of Immortality under the turn that started it, until that is undone', () => {
    const simulation = sendAll(start(game, { seed: 5 }), ['left', 'left', 'immortality'])
    const turnsOfIt = () =>
      textOf(simulation).flatMap(([tick, ...lines]) => (lines.includes('You became immortal') ? tick : []))
    expect(turnsOfIt()).toEqual([3])
    simulation.send('undo')
    expect(turnsOfIt()).toEqual([])
  })

  test('is the same whether the turns came one by one or in a rush', () => {
    const [rushed, slow] = [start(game), start(game)]
    rushed.tick(60)
    const events = Array.from({ length: 60 }, () => slow.send('tick') && [...slow.world.events])
    const pages = game.probe(rushed.world, { ask: 'log' })
    expect(pages.map(({ events }) => events)).toEqual(events.slice(-MAX_PAGES).reverse())
  })

  test('is bounded, and gives no count for a turn of which it heard only part', () => {
    const pages = pagesOf(sendAll(start(game, { config: { width: 90, height: 90 } }), [`tick ${3 * MAX_PAGES}`]))
    expect(pages).toHaveLength(MAX_PAGES)
    expect(pages.every(({ lines, isPartial }) => isPartial && lines.every(({ times }) => times === undefined))).toBe(
      true,
    )
  })
})

test('Undo takes back one stroke, one tuned key or one turn at a time, and follows Redo', () => {
  const simulation = worldOf('....')
  const strokes = new Strokes(0)
  const play = (kind, ...lines) => strokes.record(sendAll(simulation, lines).undoState.position, kind)
  const travel = (line = strokes.undoLine) => {
    strokes.travel(sendAll(simulation, [line]).undoState.position)
    return `${simulation.world.tick} ${pictureOf(simulation)}`
  }
  play('turns', 'wait')
  play('stroke', 'place grass 0 0')
  play('sameStroke', 'place grass 0 0', 'place grass 1 0')
  play('stroke', 'place guarana 2 0', 'place guarana 3 0')
  play('stroke', 'set wrap=true')
  expect([travel(), travel(), travel('redo'), travel()]).toEqual(['1 gguu', '1 gg..', '1 gguu', '1 gg..'])
  play('turns', 'wait', 'wait')
  expect([travel(), travel(), travel(), travel()]).toEqual(['2 gg..', '1 gg..', '1 ....', '0 ....'])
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
    expect(describeSurroundings(frame.hud, SHIPPED_SPECIES)).toBe(
      'You are at 1, 1. Up: a wolf, deadly. Down: a sheep. Left: belladonna, deadly. Right: empty, deadly.',
    )
  })

  test('name his killer, and none when he is erased', async () => {
    const { events } = (await open('HW')).send('wait')
    expect(ownNews(events, SHIPPED_SPECIES)).toBe('A wolf killed you.')
    expect(causeOfDeath(events)).toMatchObject({ subject: 'wolf' })
    expect(causeOfDeath((await open('H.')).send('erase 0 0').events)).toBeUndefined()
  })
})
