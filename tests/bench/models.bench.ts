// The three published models at their large sizes, set-up and undo included, beside bare arrays and flocc.
import assert from 'node:assert/strict'
import { createGame } from 'myriad-arcade'
import flocking from '../../examples/models/flocking.ts'
import schelling from '../../examples/models/schelling.ts'
import wolfSheep from '../../examples/models/wolf-sheep.ts'
import { compare, median } from './measure.ts'
import { bareFlocking, bareSchelling, bareWolfSheep } from './models-bare.ts'
import { floccFlocking, floccSchelling, floccWolfSheep } from './models-flocc.ts'
import { figure, target } from './report.ts'

/** `huge` has 100 times the agents and the area. The versions' medians of `stat` may differ by `tolerance`, as a share. */
const MODELS = [
  {
    game: wolfSheep,
    bare: bareWolfSheep,
    flocc: floccWolfSheep,
    steps: 100,
    stat: 'sheep',
    tolerance: 0.15,
    atMost: 2,
    huge: { side: 1000, 'sheep.count': 100_000, 'wolf.count': 50_000 },
  },
  {
    game: flocking,
    bare: bareFlocking,
    flocc: floccFlocking,
    steps: 100,
    stat: 'alignment',
    tolerance: 0.6,
    atMost: 1.5,
    huge: { side: 1500, birds: 40_000 },
  },
  {
    game: schelling,
    bare: bareSchelling,
    flocc: floccSchelling,
    steps: 20,
    stat: 'happy',
    tolerance: 0.02,
    atMost: 1.5,
    huge: { side: 1000, residents: 800_000 },
  },
]

export function measure() {
  for (const { game, bare, flocc, steps, stat, tolerance, atMost, huge } of MODELS) {
    if (process.env.MODELS && !process.env.MODELS.includes(game.id)) continue
    const { config } = createGame(game).world
    const [sessions, bares, floccs] = [[], [], []]
    const play = (seed: number, settings = {}) => {
      const session = createGame(game, { seed, config: settings })
      session.tick(steps)
      return session
    }
    // Each plays the same seeds. flocc takes its turns apart, because its garbage would be charged to whoever came next.
    const engine = () => sessions.push(play(sessions.length + 1))
    const ms = compare(
      { engine, bare: () => bares.push(bare(config, bares.length + 1, steps)) },
      { rounds: 31, warmUp: 10 },
    )
    const rivals = compare(
      { flocc: () => floccs.push(flocc(config, floccs.length + 1, steps)) },
      { rounds: 9, warmUp: 2 },
    )
    const ours = median(sessions.splice(0).map((session) => session.observe({ entities: false }).stats[stat]))
    for (const theirs of [bares, floccs].map(median))
      assert(
        Math.abs(ours / theirs - 1) < tolerance,
        `${game.id}: ${stat} is ${ours}, but ${theirs} in another version`,
      )

    figure(`${game.id}, ${steps} steps`, ms.engine, 'ms')
    target(`  against bare typed arrays' ${ms.bare.toPrecision(3)} ms`, ms.engine / ms.bare, '×', { atMost })
    target(`  speed against flocc's ${rivals.flocc.toPrecision(3)} ms`, rivals.flocc / ms.engine, '×', { atLeast: 3 })
    const scaled = compare({ huge: () => play(1, huge) }, { rounds: 3, warmUp: 0 })
    target('  cost for each agent, at 100 times the agents and area', scaled.huge / 100 / ms.engine, '×', { atMost: 2 })
  }
}
