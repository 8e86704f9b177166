// Runs in Chromium. Phaser's Arcade Physics gets a copy of a settled storm, and the two take turns.
import { query } from 'myriad-arcade/engine'
import * as Phaser from 'phaser'
import { game } from '../../src/games/breakout/game.ts'
import { settledStorm } from './breakout-storm.ts'

const TICKS = 20
const WARM_UP_ROUNDS = 5
const ROUNDS = 15

/** Nothing is drawn. The tree of moving bodies is off, since only the static one is searched. */
function openScene({ width, height }) {
  return new Promise<Phaser.Scene>((resolve) => {
    new Phaser.Game({
      type: Phaser.HEADLESS,
      banner: false,
      audio: { noAudio: true },
      physics: { default: 'arcade', arcade: { width, height, useTree: false, fixedStep: false, customUpdate: true } },
      scene: {
        create() {
          resolve(this)
        },
      },
    })
  })
}

/**
 * The same balls, bricks and paddle, set up the cheap way: a broken brick is switched off rather than taken out of
 * the tree, and grows back with no check for balls. Nothing is swept, scored or copied back to the game objects.
 */
function copyStorm(scene: Phaser.Scene, world) {
  const { timeStep, regrowTicks } = world.config
  const { brick } = world.components
  const solids = scene.physics.add.staticGroup()
  const balls = scene.physics.add.group({ bounceX: 1, bounceY: 1, collideWorldBounds: true })
  const add = (group, x, y, width, height) => {
    const zone = new Phaser.GameObjects.Zone(scene, x, y, width, height)
    group.add(zone)
    return zone
  }
  const regrowing = new Map<number, { enable: boolean }[]>()
  const breakUntil = (body, tick) => {
    body.enable = false
    if (!regrowing.has(tick)) regrowing.set(tick, [])
    regrowing.get(tick).push(body)
  }

  const { left, top, pitchX, pitchY, columns, brickWidth, brickHeight } = world.layout
  for (const id of query(world, [world.components.brick])) {
    const x = left + (brick.cell[id] % columns) * pitchX + brickWidth / 2
    const y = top + Math.floor(brick.cell[id] / columns) * pitchY + brickHeight / 2
    const { body } = add(solids, x, y, brickWidth, brickHeight)
    if (brick.hitsLeft[id] === 0) breakUntil(body, Math.max(brick.regrowsAt[id], world.tick + 1))
  }
  const entities = game.entities(world)
  for (const { x, y, vx, vy, diameter } of entities.filter(({ kind }) => kind === 'ball')) {
    add(balls, x, y, diameter, diameter).body.setVelocity((vx * 1000) / timeStep, (vy * 1000) / timeStep)
  }
  const { x, y, width, height } = entities.find(({ kind }) => kind === 'paddle')
  const paddle = add(solids, x + width / 2, y + height / 2, width, height)

  let tick = world.tick
  let broken = 0
  scene.physics.add.collider(balls, solids, (_, solid) => {
    if (solid === paddle) return
    breakUntil(solid.body, tick + regrowTicks)
    broken++
  })
  return {
    broken: () => broken,
    play(ticks: number) {
      for (let count = 0; count < ticks; count++) {
        tick++
        scene.physics.world.step(timeStep / 1000)
        for (const body of regrowing.get(tick) ?? []) body.enable = true
        regrowing.delete(tick)
      }
    },
  }
}

function msPerTick(play: (ticks: number) => void) {
  const start = performance.now()
  play(TICKS)
  return (performance.now() - start) / TICKS
}

export async function race() {
  // With these points the score counts broken bricks.
  const { world, play } = settledStorm({ brickPoints: 1, rowPoints: 0 })
  const arcade = copyStorm(await openScene(world.config), world)
  const scoreBefore = world.values.score
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => ({
    ours: msPerTick(play),
    arcade: msPerTick(arcade.play),
  }))
  return {
    rounds: rounds.slice(WARM_UP_ROUNDS),
    broken: { ours: world.values.score - scoreBefore, arcade: arcade.broken() },
  }
}
