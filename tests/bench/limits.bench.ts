// Whatever the product saves it must load, at the limits too. Too slow and large for the test suite.
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { readSettings } from '../../src/engine/config/settings.ts'
import { headlessRun } from './measure.ts'
import { figure, target } from './report.ts'

export async function measure() {
  const folder = mkdtempSync(join(tmpdir(), 'myriad-limits-'))
  try {
    for (const id of GAME_IDS) {
      const file = join(folder, `${id}.myriad`)
      const game = await fetchGame(id)
      const { level, preset, config = {} } = game.stress.options(game.stress.maxEntities)
      const settings = Object.entries(readSettings(game.config, config)).flatMap(([key, value]) => [
        '--set',
        `${key}=${value}`,
      ])
      const options = [...(level ? ['--level', level] : []), ...(preset ? ['--preset', preset] : []), ...settings]
      const saved = headlessRun(id, ...options, '--ticks', '5', '--save', file)
      assert.equal(saved.observation.status, 'playing')
      assert.equal(headlessRun(id, '--load', file).observation.hash, saved.observation.hash)
      target(
        `Save of ${id} at ${game.stress.maxEntities.toLocaleString('en')} entities`,
        statSync(file).size / 2 ** 20,
        'MB',
        { atMost: 64 },
      )
      figure('  peak memory of the run that made it', saved.peakMegabytes, 'MB')
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
}
