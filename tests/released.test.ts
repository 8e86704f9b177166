// What the release played, recorded from its own build. None of it may ever change: see fixtures/released/README.md.
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { fetchGame } from '../scripts/shipped.ts'
import { checkReplay, readReplayFile } from '../src/engine/persistence/replay-file.ts'
import { loadSimulation } from '../src/engine/persistence/save.ts'
import { readSaveFile } from '../src/engine/persistence/save-file.ts'
import { planGame } from '../src/engine/simulation/setup.ts'
import { Simulation } from '../src/engine/simulation/simulation.ts'
import { readLink, readLinkedRecording } from '../src/shell/play/link.ts'
import { readRoute } from '../src/shell/route.ts'
import { sendAll, start } from './support/games.ts'

const fixture = (name) => readFileSync(`tests/fixtures/released/${name}`)
const hashOf = (simulation) => simulation.observe().hash

function unpackLines(packed) {
  return packed.split('|').flatMap((part) => {
    const [line, times = 1] = part.split('*')
    return Array(Number(times)).fill(line)
  })
}

for (const id of ['maze', 'breakout', 'adventure', 'ecosystem', 'monster-maze']) {
  const game = await fetchGame(id)
  const runs = String(fixture(`${id}.hashes.jsonl`))
    .trim()
    .split('\n')
    .map(JSON.parse)

  describe(id, () => {
    test.each(runs.map((run) => [JSON.stringify(run.options), run]))('plays %s as released', (_, run) => {
      const simulation = new Simulation(game, planGame(game, run.options), { history: !run.isLarge })
      const lines = unpackLines(run.lines)
      const middle = (lines.length >> 1) + 1
      const hashes = [[], lines.slice(0, middle), lines.slice(middle)].map((part) => hashOf(sendAll(simulation, part)))
      expect(simulation.observe()).toMatchObject({ tick: run.tick, status: run.status, stats: run.stats })
      expect(hashes).toEqual(run.hashes)
    })

    const replay = readReplayFile(fixture(`${id}.replay.json`), 'replay')

    test('plays a released replay file to its hash', () => {
      const { setup, recording } = checkReplay(game, replay)
      expect(hashOf(sendAll(new Simulation(game, setup), recording.moves))).toBe(recording.hash)
    })

    test('plays a released replay link to its hash', () => {
      const { query } = readRoute(String(fixture(`${id}.link.txt`)).trim())
      const { moves, hash } = readLinkedRecording(game, query)
      expect(hashOf(sendAll(start(game, readLink(game, query)), moves))).toBe(hash)
    })

    test('opens a released save at its hash, and plays on as if never saved', () => {
      const loaded = loadSimulation(game, readSaveFile(fixture(`${id}.myriad`), 'save'))
      expect(hashOf(loaded)).toBe(replay.recording.hash)
      const unbroken = sendAll(new Simulation(game, replay.setup), replay.recording.moves)
      expect(hashOf(sendAll(loaded, ['tick 20']))).toBe(hashOf(sendAll(unbroken, ['tick 20'])))
    })
  })
}
