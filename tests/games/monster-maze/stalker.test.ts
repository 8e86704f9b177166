import { describe, expect, test } from 'vitest'
import { spawn } from '../../../src/engine/ecs/spawn.ts'
import { Random } from '../../../src/engine/random.ts'
import { createFrame } from '../../../src/engine/simulation/frame.ts'
import { game } from '../../../src/games/monster-maze/game.ts'
import { hudOf } from '../../../src/games/monster-maze/hud.ts'
import { checkContract } from '../../../src/testing/contract.ts'
import { saveAndLoad, sendAll, start, startOn } from '../../support/games.ts'
import { all, arrange, eventTypes, key, picture, seeds, stats } from './arrange.ts'

/** A hunter that takes one step a move when it runs, and stands still once it has lost the player. */
const hunted = (rows, config = {}, seed = 1) =>
  arrange(rows, { hunterPace: 1, prowlPace: 0, flaresPerLevel: 0, wallsHide: true, ...config }, seed)
const stalker = (options = {}) => start(game, { preset: 'stalker', ...options })
const waits = (count) => Array(count).fill('wait')
const sound = ({ world }) => hudOf(world).hunt.sound
const hunterX = (simulation) => all(simulation, 'hunter')[0].x

function painted({ world }) {
  const frame = createFrame()
  game.paint(world, frame)
  return frame
}

describe('the lamp', () => {
  test('bright, it draws the hunter round walls, and a catch costs a life', () => {
    const simulation = hunted(['X>#H', '#.#.', '#...'])
    expect(picture(sendAll(simulation, waits(3)))).toEqual(['X>#.', '#.#.', '#.H.'])
    expect(stats(sendAll(simulation, waits(3)))).toMatchObject({ scene: 'hunter', lives: 5 })
  })

  test('dark, it hides the player and the map, and takes no time', () => {
    const simulation = hunted(['X>......H'])
    expect(painted(simulation).cells.memory.tiles.some(Boolean)).toBe(true)
    expect(simulation.send('lamp')).toBe('free')
    expect([stats(simulation).lamp, game.text(simulation.world)]).toEqual(['dark', '#.#\n#.#\n#^#\n#X#'])
    expect(painted(simulation).cells.memory.tiles.some(Boolean)).toBe(false)
    expect(hunterX(sendAll(simulation, waits(9)))).toBe(8)
  })

  test('a flash sends the hunter to where the player was, and no further', () => {
    const simulation = sendAll(hunted(['X....<......H']), ['lamp', 'lamp'])
    expect(eventTypes(simulation)).toContain('howl')
    sendAll(simulation, ['lamp', 'forward', 'forward', 'forward', ...waits(9)])
    expect([picture(simulation), sound(simulation).gait]).toEqual([['X.<..H.......'], 'prowling'])
  })

  test('in the dark a step is heard close by, and a turn or a wait is not', () => {
    const after = (lines) => sound(sendAll(hunted(['X..<H']), ['lamp', ...lines])).gait
    expect([after(['left', 'wait']), after(['forward'])]).toEqual(['prowling', 'running'])
  })

  test('fear is heard after long in the dark, and light calms it', () => {
    const simulation = sendAll(hunted(['X>.....H'], { panicMoves: 20, panicNoise: 10 }), ['lamp', ...waits(16)])
    expect([hunterX(simulation), hudOf(simulation.world).hunt.breath]).toEqual([7, 6])
    expect(hunterX(sendAll(simulation, ['wait']))).toBe(6)
    expect(hudOf(sendAll(simulation, ['lamp', 'wait', 'wait']).world).hunt).toMatchObject({ fear: 0.45, breath: 0 })
  })

  test('a prowling hunter comes to the mouth of a dead end, but never into it', () => {
    const simulation = hunted(['X.....H', '###^###'], { prowlPace: 1, scent: 0.5, panicNoise: 0 })
    simulation.send('lamp')
    const visited = waits(200).map((line) => key(all(sendAll(simulation, [line]), 'hunter')[0]))
    expect(visited).toContain('3,0')
    expect(stats(simulation).lives).toBe(6)
  })

  test.each(['lamp', 'flare', 'wait'])('without the hunter, %s is refused with the reason', (line) => {
    expect(() => start(game).send(line)).toThrow(/preset stalker/)
  })
})

describe('the hunter', () => {
  test('is heard along the corridor that leads to it, and not seen through a wall', () => {
    const simulation = hunted(['X>#H', '#.#.', '#...'])
    expect(sound(simulation)).toEqual({ side: 'right', range: 'near', gait: 'prowling' })
    expect(game.caption(simulation.world)).toContain('It is prowling, near, to your right.')
    expect(game.text(simulation.world)).not.toContain('H')
    expect(painted(simulation).sprites.monsters.count).toBe(0)
    const inTheOpen = hunted(['X>..H'])
    expect([game.text(inTheOpen.world).includes('H'), painted(inTheOpen).sprites.monsters.count]).toEqual([true, 1])
  })

  test('is always heard before it is seen', () => {
    let sightings = 0
    for (const seed of seeds(6)) {
      const simulation = stalker({ seed })
      const bot = game.bots.bright(new Random('bot'))
      for (let line = 0; line < 150 && simulation.world.status === 'playing'; line++) {
        const before = sound(simulation)
        simulation.send(bot(simulation.world))
        if (!game.text(simulation.world).includes('H')) continue
        sightings++
        expect([before, sound(simulation)]).not.toContain(undefined)
      }
    }
    expect(sightings).toBeGreaterThan(10)
  })

  test('catches a player who walks into it, and gains pace with each level', () => {
    expect(stats(sendAll(hunted(['X>H..']), ['forward'])).scene).toBe('hunter')
    const simulation = hunted(['X>........H'], { hunterGain: 0.25 })
    simulation.world.values.level = 3
    expect(hunterX(sendAll(simulation, waits(4)))).toBe(4)
  })
})

describe('a flare', () => {
  test('drives the hunter off and gives light until it burns out, and a second press wastes nothing', () => {
    const simulation = sendAll(hunted(['X>H..........'], { flares: 2, flareMoves: 3 }), ['lamp'])
    expect([simulation.send('flare'), simulation.send('flare'), stats(simulation).flares]).toEqual(['free', 'none', 1])
    expect(hudOf(simulation.world).vision.forward).toBe(6)
    expect([hunterX(sendAll(simulation, waits(3))), hudOf(simulation.world).vision.forward]).toEqual([8, 2])
    expect(hunted(['X>H'], { flares: 0 }).send('flare')).toBe('none')
  })

  test('sends a cornered hunter past the player, who is unharmed', () => {
    const simulation = sendAll(hunted(['X.........>.H']), ['flare', ...waits(4)])
    expect([hunterX(simulation), stats(simulation).lives]).toEqual([4, 6])
  })

  test('is seen and picked up only by light', () => {
    const simulation = hunted(['H.......X>.'])
    spawn(simulation.world, { position: { x: 10, y: 0 }, flare: {} })
    expect(game.text(simulation.world)).toContain('F')
    expect(game.text(sendAll(simulation, ['lamp']).world)).not.toContain('F')
    expect(stats(sendAll(simulation, ['forward'])).flares).toBe(1)
    expect([stats(sendAll(simulation, ['lamp'])).flares, all(simulation, 'flare')]).toEqual([2, []])
  })
})

describe('the preset', () => {
  test('keeps the contract with its own commands', () => {
    const lines = ['forward', 'forward', 'left', 'right', 'wait', 'lamp', 'flare', 'tick']
    const options = { preset: 'stalker', config: { flares: 3, panicMoves: 6 }, lines, runs: 2, length: 70 }
    return expect(checkContract(game, options)).resolves.toBeUndefined()
  })

  test.each(seeds(9))('level %i opens bright, down a corridor, with its flares in dead ends', (level) => {
    let flares = 0
    for (const seed of seeds(10)) {
      const simulation = stalker({ level: String(level), seed })
      expect(stats(simulation)).toMatchObject({ lamp: 'bright', flares: 1 })
      const column = game
        .text(simulation.world)
        .split('\n')
        .map((row) => row[4])
        .join('')
      expect(column).toMatch(/[.F]{2}\^/)
      const rows = picture(simulation)
      expect(all(simulation, 'hunter')).toHaveLength(1)
      flares += all(simulation, 'flare').length
      for (const { x, y } of all(simulation, 'flare'))
        expect(
          [rows[y - 1][x], rows[y + 1][x], rows[y][x - 1], rows[y][x + 1]].filter((cell) => cell !== '#'),
        ).toHaveLength(1)
    }
    expect(flares).toBeGreaterThan(10)
    expect(flares).toBeLessThanOrEqual(20)
  })

  test("generates the nine mazes from the seed, and keeps a player's own", () => {
    const terrain = (options) => stalker(options).world.layers.terrain
    expect([terrain({}).length, terrain({ level: '9' }).length]).toEqual([11 * 11, 19 * 19])
    expect(terrain({ seed: 1 })).not.toEqual(terrain({ seed: 2 }))
    const own = startOn(game, ['X...........', '####.#######'], { preset: 'stalker' })
    expect([own.world.layers.terrain.length, all(own, 'flare').map(key).includes('4,1')]).toEqual([24, true])
  })

  test('can be solved, carries flares into the next level, and is saved in mid-hunt', () => {
    const simulation = stalker({ level: '8', config: { flares: 5, flaresPerLevel: 0 } })
    const script = game.solve(stalker({ level: '8', config: { flares: 5, flaresPerLevel: 0 } }))
    const loaded = saveAndLoad(sendAll(simulation, script.slice(0, 20)))
    expect(sendAll(loaded, script.slice(20)).observe()).toEqual(sendAll(simulation, script.slice(20)).observe())
    expect(simulation.world.status).toBe('won')
    const next = stalker({ level: '2' }).world
    game.campaign.carry(sendAll(stalker(), ['flare']).world, next)
    expect(next.values.flares).toBe(0)
  })
})

describe('the bots', () => {
  const opening = (bot, row, count = 4) => {
    const simulation = hunted([row], { hunterPace: 0, hearing: 9, forwardVision: 3, rearVision: 1 })
    const choose = game.bots[bot](new Random('bot'))
    return seeds(count).map(() => {
      const line = choose(simulation.world)
      simulation.send(line)
      return line
    })
  }

  test.each(Object.keys(game.bots))('%s plays the same wherever a hunter is that sounds the same', (bot) => {
    expect(opening(bot, 'X.............^.............H')).toEqual(opening(bot, 'H.............^.............X'))
    expect(opening(bot, 'X.........<...H..', 3)).toEqual(opening(bot, 'X.........<....H.', 3))
  })

  test('differ only in the lamp', () => {
    const row = 'X.........>H...'
    expect(opening('explorer', row, 2)).toEqual(['lamp', 'flare'])
    expect(opening('dark', row, 2)).toEqual(['lamp', 'flare'])
    expect(opening('bright', row, 1)).toEqual(['flare'])
    expect(opening('explorer', 'X....<...........H')).toEqual(opening('bright', 'X....<...........H'))
  })
})
