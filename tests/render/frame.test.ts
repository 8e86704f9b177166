import { removeEntity } from 'bitecs'
import { expect, test } from 'vitest'
import { query } from '../../src/engine/ecs/query.ts'
import { spawn } from '../../src/engine/ecs/spawn.ts'
import { buildWorld } from '../../src/engine/ecs/world.ts'
import { defineGame } from '../../src/engine/simulation/define-game.ts'
import { cellsOf, createFrame, keptCells, paintEntities } from '../../src/engine/simulation/frame.ts'
import { FrameReceiver, FrameSender } from '../../src/host/frame-transfer.ts'
import { sendAll, start } from '../support/games.ts'

function keptTerrain(terrain = new Uint8Array(7).fill(1)) {
  const world = { terrain, isLit: false, paints: 0 }
  const paint = (frame = createFrame()) => {
    const sources = { columns: world.terrain.length, rows: 1, from: [world.terrain, world.isLit] }
    keptCells(world, frame, 'terrain', sources, ({ tiles }) => {
      world.paints++
      tiles.set(world.terrain)
    })
    return frame
  }
  return { world, paint }
}

test.each([0, 1])('a kept grid is painted again for a change to any one of its sources (offset %i)', (offset) => {
  const { world, paint } = keptTerrain(new Uint8Array(8).fill(1).subarray(offset, offset + 7))
  const first = paint().cells.terrain
  expect(paint().cells.terrain).toBe(first)
  for (let cell = 0; cell < 7; cell++) {
    world.terrain[cell] = 2
    expect(paint().cells.terrain.tiles[cell]).toBe(2)
  }
  world.isLit = true
  paint()
  world.terrain = world.terrain.slice()
  paint()
  expect(world.paints).toBe(9)
  expect([...first.tiles]).toEqual([1, 1, 1, 1, 1, 1, 1, 0])
})

test('another world, or an ordinary grid of the same name, never gets a kept grid', () => {
  const frame = keptTerrain().paint()
  const kept = frame.cells.terrain
  expect(keptTerrain().paint().cells.terrain).not.toBe(kept)
  cellsOf(frame, 'terrain', 7, 1)
  expect(kept.tiles[0]).toBe(1)
})

test('a kept grid crosses from a worker once for each change, whichever frames are recycled', () => {
  const { world, paint } = keptTerrain()
  const [sender, receiver] = [new FrameSender(), new FrameReceiver()]
  const bytesMoved = []
  const cross = (value, transfer) => {
    bytesMoved.push(transfer.reduce((sum, buffer) => sum + buffer.byteLength, 0))
    return structuredClone(value, { transfer })
  }
  const turn = (spare) => {
    const update = { frame: paint(spare && cross(spare, receiver.giveBack(spare))) }
    const arrived = cross(update, sender.pack(update))
    receiver.unpack(arrived)
    return arrived.frame
  }
  const [one, two] = [turn(), turn()]
  const shown = one.cells.terrain
  expect(two.cells.terrain).toBe(shown)
  expect(turn(one).cells.terrain).toBe(shown)
  world.terrain[0] = 5
  expect(turn(two).cells.terrain.tiles[0]).toBe(5)
  expect(shown.tiles[0]).toBe(1)
  expect(bytesMoved).toEqual([8, 0, 0, 0, 0, 8])
  expect(world.paints).toBe(2)
})

test('entities are painted from numbers, columns and functions, and a recycled frame keeps no old column', () => {
  const world = buildWorld({ config: {}, seed: '1', stage: 1 }, { capacity: 3, components: {} })
  const frame = createFrame()
  const x = Int16Array.of(0, 10, 20, 30)
  paintEntities(world, frame, 'all', [3, 1], { x, y: 5, angle: (id) => id / 2 })
  const listed = (field) => [...frame.sprites.all[field].subarray(0, frame.sprites.all.count)]
  expect(['x', 'fromX', 'y', 'angle', 'tile'].map(listed)).toEqual([
    [30, 10],
    [30, 10],
    [5, 5],
    [1.5, 0.5],
    [1, 1],
  ])
  paintEntities(world, frame, 'all', [1], { x, y: 5 })
  expect(frame.sprites.all.angle).toBeUndefined()
})

test('in a real world, an identity outlasts the ticks, and neither a reused id nor an undo brings one back', () => {
  const game = defineGame({
    id: 'relay',
    components: { runner: { x: Uint8Array } },
    setup: (world) => void [0, 1].map((x) => spawn(world, { runner: { x } })),
    systems: {
      handOver(world) {
        removeEntity(world, query(world, [world.components.runner])[1])
        spawn(world, { runner: { x: 1 } })
      },
    },
  })
  const simulation = start(game)
  const [ids, names] = [new Set(), new Set()]
  for (const line of ['tick', 'tick', 'tick', 'tick', 'undo']) {
    const { world } = sendAll(simulation, [line])
    const [frame, runners] = [createFrame(), query(world, [world.components.runner])]
    paintEntities(world, frame, 'all', runners, { x: world.components.runner.x, y: 0 })
    const { epoch, identity } = frame.sprites.all
    for (const [index, id] of runners.entries()) {
      ids.add(id)
      names.add(`${epoch} ${identity[index]}`)
    }
  }
  expect(ids.size).toBeLessThan(5)
  expect(names.size).toBe(1 + 4 + 2)
})
