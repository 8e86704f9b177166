import { describe, expect, test } from 'vitest'
import { planGame } from '../../../src/engine/simulation/setup.ts'
import { Simulation } from '../../../src/engine/simulation/simulation.ts'
import { game } from '../../../src/games/ecosystem/game.ts'
import { forEachTextCell, spell } from '../../../src/games/ecosystem/lettering.ts'
import { Director } from '../../../src/games/ecosystem/view/toy/director.ts'
import { nameOf } from '../../../src/games/ecosystem/view/toy/names.ts'
import { boardFor, FULL_CELLS, SMALLEST_SHARE, shareFor } from '../../../src/games/ecosystem/view/toy/size.ts'
import { BoardCamera } from '../../../src/render/board-camera.ts'
import { after, replyTo, statsOf, worldOf } from './support.ts'

const toy = (config = {}, seed = 1) =>
  new Simulation(
    game,
    planGame(game, { preset: 'million-lives', seed, config: { width: 240, height: 160, ...config } }),
  )
const cellsOf = (simulation) => simulation.world.board.toCells()
const [WOLF, SHEEP] = [1, 2]

/** The share of the sheep whose right-hand neighbour is a sheep too. In noise it is the sheep's share of the board. */
function flocking(simulation) {
  const cells = cellsOf(simulation)
  return cells.filter((kind, cell) => kind === SHEEP && cells[cell + 1] === SHEEP).length / statsOf(simulation).sheep
}

describe('fronts', () => {
  test('are there at turn 0, and keep their numbers and their shape as they move', () => {
    const simulation = toy()
    const first = statsOf(simulation)
    expect(first.sheep / (240 * 160)).toBeLessThan(0.35)
    expect(flocking(simulation)).toBeGreaterThan(0.65)
    simulation.tick(100)
    expect(flocking(simulation)).toBeGreaterThan(0.65)
    for (const id of ['wolf', 'sheep', 'grass']) expect(statsOf(simulation)[id] / first[id], id).toBeGreaterThan(0.5)
  })

  test('follow from the seed', () => {
    expect(cellsOf(toy())).toEqual(cellsOf(toy()))
    expect(cellsOf(toy({}, 2))).not.toEqual(cellsOf(toy()))
  })

  test.each([
    [1, 1],
    [1, 40],
    [331, 5],
  ])('are sown on a board of %i by %i', (width, height) => {
    const simulation = toy({ width, height, word: 'hello' })
    simulation.tick(3)
    expect(game.audit(simulation.world)).toEqual([])
  })

  test('hold a million at the full size, as was estimated before building them', () => {
    const { world } = new Simulation(game, planGame(game, { preset: 'million-lives' }), { history: false })
    const { entities } = game.size(world.config, undefined)
    expect(game.stats(world).organisms).toBeGreaterThan(1_000_000)
    expect(Math.abs(game.stats(world).organisms / entities - 1)).toBeLessThan(0.02)
    expect(entities).toBeLessThan(FULL_CELLS)
  })
})

describe('a word', () => {
  function drawn(text, width, height) {
    const rows = Array.from({ length: height }, () => Array(width).fill(' '))
    forEachTextCell({ width, height }, text, (x, y, isInk) => {
      if (isInk) rows[y][x] = '#'
    })
    const lines = rows.map((row) => row.join('').trimEnd()).filter(Boolean)
    const indent = Math.min(...lines.map((line) => line.indexOf('#')))
    return lines.map((line) => line.slice(indent))
  }

  test("is drawn in the game's own font", () => {
    expect(drawn('Hi!', 21, 17)).toEqual([
      '#   # ### #',
      '#   #  #  #',
      '#   #  #  #',
      '#####  #  #',
      '#   #  #  #',
      '#   #  #',
      '#   # ### #',
    ])
  })

  test('has a shape of its own for every character', () => {
    const characters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?.,'-+&♥"]
    const shapes = characters.map((character) => drawn(`H${character}`, 60, 34).join('\n'))
    expect(new Set(shapes).size).toBe(characters.length)
  })

  test('breaks into lines on an upright board', () => {
    const shape = (rows) => rows.length / Math.max(...rows.map((row) => row.length))
    expect(shape(drawn('big bad wolf', 400, 100))).toBeLessThan(0.2)
    expect(shape(drawn('big bad wolf', 100, 400))).toBeGreaterThan(0.8)
  })

  test('is spelt as a phone types it', () => {
    expect(spell('  it’s   me ❤️ ')).toBe("IT'S ME ♥")
  })

  test.each([
    ['Zoë', 'cannot write "ë". They know A to Z'],
    ['Zoe\u0308', 'cannot write "ë"'],
    ['straße', 'cannot write "ß"'],
    ['hi 🐑', 'cannot write "🐑"'],
    ['a'.repeat(25), '24 characters at most, and that is 25'],
  ])('%s is refused, in a link and in play, and changes nothing', (word, message) => {
    expect(() => toy({ word })).toThrow(message)
    const simulation = toy({ width: 40, height: 40, word: 'ok' })
    expect(() => simulation.send(`set word=${word}`)).toThrow(message)
    expect(simulation.world.config.word).toBe('ok')
  })

  test('takes the same cells when it is written in play and when a link sows it, and can be undone', () => {
    const played = toy()
    played.tick(5)
    played.send('set word=HI YOU')
    const before = cellsOf(played)
    expect(played.send('write')).toBe('free')
    const [written, sown] = [played, toy({ word: 'hi you' })].map(cellsOf)
    const seen = { ink: 0, wolves: 0, wrong: 0 }
    forEachTextCell({ width: 240, height: 160 }, 'hi you', (x, y, isInk) => {
      for (const kind of [written[y * 240 + x], sown[y * 240 + x]]) {
        seen.ink += Number(isInk)
        seen.wolves += Number(kind === WOLF)
        seen.wrong += Number(isInk ? kind !== SHEEP && kind !== WOLF : kind !== 0)
      }
    })
    expect(seen.wrong).toBe(0)
    expect(seen.wolves).toBeGreaterThan(0)
    expect(seen.wolves / seen.ink).toBeLessThan(0.06)
    expect(game.audit(played.world)).toEqual([])
    played.send('undo 1 step')
    expect(cellsOf(played)).toEqual(before)
  })

  test('says when there is none, or no room for it', () => {
    expect(replyTo('S..', ['write'])).toContain('no word to write')
    expect(replyTo('S..', ['write'], { word: 'hi' })).toContain('too small')
  })
})

test('cover takes the place of whoever is there, except the human', () => {
  expect(after('gWg./SHg./g...', ['cover sheep 1 1 1'])).toBe('SSS./SHS./SSS.')
  expect(replyTo('SS', ['cover sheep 0 0 1'])).toBe('That is covered already.')
})

test('a scenario allows neither cover nor write', () => {
  for (const line of ['cover sheep 1 1 3', 'write']) {
    const level = game.levels.find(({ text }) => /^; place/m.test(text)).name
    const simulation = new Simulation(game, planGame(game, { level }))
    expect(simulation.send(line)).toBe('none')
    expect(simulation.world.reply).toContain('in a scenario')
  }
})

describe('one life', () => {
  test.each([1, 2, 3, 4, 5])('the sheep that seed %i opens on outlives the close view', (seed) => {
    const simulation = toy({}, seed)
    const { kind, serial } = game.probe(simulation.world, { ask: 'safeSheep' })
    simulation.tick(15)
    expect(kind).toBe('sheep')
    expect(game.probe(simulation.world, { ask: 'organism', serial })).toMatchObject({ kind, age: 15 })
  })

  test('there is none to open on where there are no sheep', () => {
    expect(game.probe(worldOf('gW/..').world, { ask: 'safeSheep' })).toBeNull()
  })

  test('a tap picks an animal within reach before the plant under it', () => {
    const picked = (reach) => game.probe(worldOf('gggS').world, { ask: 'cell', x: 0, y: 0, reach }).kind
    expect([2, 3].map(picked)).toEqual(['grass', 'sheep'])
  })

  test('a thousand born in a row all have different names', () => {
    expect(new Set(Array.from({ length: 1000 }, (_, serial) => nameOf({ serial }))).size).toBe(1000)
  })
})

describe('the size', () => {
  test.each([
    [1280, 720],
    [390, 844],
    [3440, 1440],
  ])('has the shape of a window of %i by %i, and the full number of cells', (across, down) => {
    const { width, height } = boardFor(across, down, 1)
    expect(width / height).toBeCloseTo(across / down, 2)
    expect((width * height) / FULL_CELLS).toBeCloseTo(1, 2)
  })

  test.each([
    [0, 0],
    [5000, 10],
    [10, 5000],
    [800, 0],
  ])('is one that the game takes, in a window of %i by %i', (across, down) => {
    expect(() => planGame(game, { preset: 'million-lives', config: boardFor(across, down, 1) })).not.toThrow()
  })

  test('halves for a slower device or one with little memory, down to the smallest', () => {
    expect([200_000, 50_000, 20_000, 100].map((speed) => shareFor(speed))).toEqual([1, 1 / 2, 1 / 4, SMALLEST_SHARE])
    expect([8, 2, 0.25].map((memory) => shareFor(200_000, memory))).toEqual([1, 1 / 2, SMALLEST_SHARE])
  })
})

describe('the camera', () => {
  function directorOf(width, height) {
    const camera = new BoardCamera()
    camera.limits.margin = 0
    camera.setBoard(1500, 800)
    camera.setViewport(width, height)
    const director = new Director(camera)
    director.subject = { x: 900, y: 300 }
    director.advance(0)
    return { camera, director }
  }

  test('pulls back steadily from one life, keeping it in sight, until the board covers the window', () => {
    const { camera, director } = directorOf(1280, 720)
    director.fly('close', 0)
    expect(camera).toMatchObject({ zoom: 90, centre: director.subject })
    director.fly('wide', 1000)
    while (director.isFlying) {
      const { zoom } = camera
      director.advance(50)
      expect(camera.zoom).toBeLessThan(zoom)
      expect(camera.visible.right).toBeGreaterThan(900)
      expect(camera.visible.top).toBeLessThan(300)
    }
    expect(camera.zoom).toBeCloseTo(720 / 800)
  })

  test('lets go as soon as the player zooms', () => {
    const { camera, director } = directorOf(1280, 720)
    director.fly('close', 1000)
    director.advance(500)
    camera.zoomBy(1.2)
    const { zoom } = camera
    director.advance(500)
    expect(camera.zoom).toBe(zoom)
  })

  test('covers a window that changes shape, but crops no word', () => {
    const { camera, director } = directorOf(1280, 720)
    camera.setViewport(400, 800)
    director.advance(0)
    expect(camera.zoom).toBeCloseTo(1)
    director.hasWord = true
    director.fly('wide', 0)
    expect((camera.visible.right - camera.visible.left) / 1500).toBeCloseTo(0.9)
  })
})
