// What the releases played and stored, recorded from their own code. See fixtures/released/README.md.
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { fetchGame } from '../scripts/shipped.ts'
import { Playback } from '../src/engine/persistence/replay.ts'
import { checkReplay, readReplayFile } from '../src/engine/persistence/replay-file.ts'
import { loadSimulation } from '../src/engine/persistence/save.ts'
import { readSaveFile } from '../src/engine/persistence/save-file.ts'
import { planGame } from '../src/engine/simulation/setup.ts'
import { Simulation } from '../src/engine/simulation/simulation.ts'
import { readLink } from '../src/shell/play/link.ts'
import { readRoute } from '../src/shell/route.ts'
import { readLinkedRecording } from '../src/shell/sharing/replay-link.ts'
import { saveAndLoad, sendAll } from './support/games.ts'
import { chase, gusty } from './support/released-games.ts'
import { stateOf, statesThrough } from './support/released-state.ts'

const fixture = (path) => readFileSync(`tests/fixtures/${path}`)
const records = (name) =>
  String(fixture(`released/${name}.jsonl`))
    .trim()
    .split('\n')
    .map(JSON.parse)
const gameOf = async (id) => ({ chase, gusty })[id] ?? fetchGame(id)

/** A recorded state lists only what has changed since the one before. */
const whole = (changes) => changes.map((_, index) => Object.assign({}, ...changes.slice(0, index + 1)))

async function openSave(file) {
  const saved = readSaveFile(fixture(file), file)
  return loadSimulation(await gameOf(saved.game), saved)
}

async function openReplay(file) {
  if (file.endsWith('.json')) {
    const replay = readReplayFile(fixture(file), file)
    const game = await gameOf(replay.game)
    return { ...checkReplay(game, replay), game }
  }
  const { name, query } = readRoute(String(fixture(file)).trim())
  const game = await gameOf(name)
  return { game, recording: readLinkedRecording(game, query), setup: planGame(game, readLink(game, query)) }
}

describe.each(['maze', 'breakout', 'adventure', 'ecosystem', 'monster-maze'])('%s', (id) => {
  const runs = records(`${id}.games`).map((run) => [JSON.stringify(run.options), run])

  test.each(runs)('plays %s as released', async (_, { options, isLarge, lines, states }) => {
    const game = await gameOf(id)
    const simulation = new Simulation(game, planGame(game, options), { history: !isLarge })
    expect(statesThrough(simulation, lines)).toMatchObject(whole(states))
  })
})

describe.each(records('saves').map((save) => [save.file, save]))('the save %s', (file, save) => {
  const { assisted, isReordered, lines, states } = save

  test('shows what it showed, and plays on as it did', async () => {
    const loaded = await openSave(file)
    expect(loaded.assisted).toBe(assisted)
    expect(statesThrough(loaded, lines)).toMatchObject(whole(states))
  })

  test("loses nothing when saved again in today's format", async () => {
    expect(statesThrough(saveAndLoad(await openSave(file)), lines)).toMatchObject(whole(states))
  })

  test('is the same game as its moves played from the start, now and after more ticks', async () => {
    const loaded = await openSave(file)
    const unbroken = sendAll(new Simulation(loaded.game, loaded.setup), loaded.script())
    for (const more of [[], ['tick 20']]) {
      const { tick, status, stats, hash } = sendAll(unbroken, more).observe()
      // fff3079 saved entities kind by kind, so some of its saves have lost their order of age.
      expect(sendAll(loaded, more).observe()).toMatchObject({ tick, status, stats, ...(!isReordered && { hash }) })
      expect(loaded.world.random.state).toEqual(unbroken.world.random.state)
    }
  })
})

test.each(records('replays').map(({ file, end }) => [file, end]))(
  'the replay %s ends as it did, and reports no drift',
  async (file, end) => {
    const { game, setup, recording } = await openReplay(file)
    const simulation = new Simulation(game, setup)
    const playback = new Playback(simulation, recording)
    playback.seek(Number.MAX_SAFE_INTEGER, () => false)
    expect(stateOf(simulation)).toMatchObject(end)
    expect(playback.progress).toMatchObject({ position: playback.progress.length, hasDrifted: false })
  },
)
