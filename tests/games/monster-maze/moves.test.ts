import { expect, test } from 'vitest'
import { game } from '../../../src/games/monster-maze/game.ts'
import { idsOf, saveAndLoad, sendAll, start, startOn } from '../../support/games.ts'
import { all, arrange, eventTypes, picture, stats } from './arrange.ts'

test('turns are quarter turns, and a step goes the way the player faces', () => {
  const simulation = arrange(['...X', '.^..'])
  const after = (line) => picture(sendAll(simulation, [line])).join('/')
  expect(['right', 'forward', 'left', 'FORWARD', 'left', 'left'].map(after)).toEqual([
    '...X/.>..',
    '...X/..>.',
    '...X/..^.',
    '..^X/....',
    '..<X/....',
    '..vX/....',
  ])
  expect(stats(simulation).playerMoves).toBe(6)
})

test.each([[['#X', '^.']], [['<X']]])('walking into a wall or off the maze is no move: %j', (rows) => {
  const simulation = arrange(rows)
  const before = simulation.observe()
  expect(simulation.send('forward')).toBe('none')
  expect(simulation.observe()).toEqual(before)
  expect(eventTypes(simulation)).toEqual(['bump'])
})

test('a tick is no move, so no monster acts', () => {
  const simulation = arrange(['X^.Z.G.'])
  const before = stats(simulation)
  expect(picture(sendAll(simulation, ['tick 9']))).toEqual(['X^.Z.G.'])
  expect(simulation.observe()).toMatchObject({ tick: 9, stats: before })
})

test('an unknown command is refused with the nearest real one', () => {
  expect(() => start(game).send('forwrd')).toThrow('Did you mean "forward"?')
})

test('on the exit no monster acts, and the only level of a file wins the game', () => {
  const simulation = sendAll(arrange(['>XZ', '.G.']), ['forward'])
  expect(picture(simulation)).toEqual(['.>Z', '.G.'])
  expect(simulation.observe()).toMatchObject({
    status: 'won',
    stats: { scene: 'won', lives: 6, playerMoves: 1, ghostMoves: 0, zombieMoves: 0 },
  })
  expect(eventTypes(simulation)).toEqual(['step', 'levelPassed', 'won'])
})

test('a game opens with the intro', () => {
  const simulation = start(game)
  expect(stats(simulation).scene).toBe('intro')
  expect(simulation.world.events).toMatchObject([{ type: 'intro', urgent: true }])
})

test.each(['left', 'tick', 'set rearVision=1', 'undo', 'redo'])('a scene is over after "%s"', (line) => {
  const simulation = sendAll(arrange(['X>Z......'], { monsterClearance: 4 }), ['forward'])
  expect(stats(saveAndLoad(simulation)).scene).toBe('zombie')
  expect(stats(sendAll(simulation, [line])).scene).toBe('')
})

test('a refused command ends a scene too, and leaves the hash alone', () => {
  const blocked = startOn(game, ['.X'], { config: { ghosts: 0, zombies: 0, radiusToExit: 0 } })
  blocked.world.components.facing.direction[idsOf(blocked.world, 'facing')[0]] = 0
  const over = sendAll(arrange(['X>Z.'], { lives: 1 }), ['forward'])
  for (const simulation of [blocked, over]) {
    const { hash, stats: before } = simulation.observe()
    expect(before.scene).not.toBe('')
    expect(simulation.send('forward')).toBe('none')
    expect(simulation.observe()).toMatchObject({ hash, stats: { scene: '' } })
  }
})

test('the next level keeps the lives, starts the counters again and reports the moves that the last one took', () => {
  const simulation = start(game)
  simulation.world.values.lives = 4
  const scenes = []
  simulation.onStep = (events) => scenes.push(...events.filter((event) => event.urgent && event.type !== 'ghost'))
  const script = game.solve(start(game))
  let moves = 0
  while (simulation.world.stage === 1) simulation.send(script[moves++])
  expect(stats(simulation)).toEqual({
    level: 2,
    lives: 4,
    scene: 'levelPassed',
    playerMoves: 0,
    ghostMoves: 0,
    zombieMoves: 0,
    movesSinceGhosts: 0,
    movesSinceZombies: 0,
  })
  expect(scenes).toMatchObject([{ type: 'levelPassed', subject: moves, object: 1 }])
  expect(all(simulation, 'zombie')).toHaveLength(1)
  expect(stats(sendAll(simulation, ['undo']))).toMatchObject({ level: 1, playerMoves: moves - 1 })
})
