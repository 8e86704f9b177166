import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import * as z from 'zod'
import { manualOf, withConfigTable } from '../../scripts/config-table.ts'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { withStructureTable } from '../../scripts/structure-table.ts'

const published = (name: string) => z.fromJSONSchema(JSON.parse(readFileSync(`dist/web/schemas/${name}.json`, 'utf8')))

describe.each(GAME_IDS)('%s', async (id) => {
  const game = await fetchGame(id)

  test("the manual's tables are up to date (npm run docs)", () => {
    const manual = readFileSync(manualOf(game), 'utf8')
    expect(manual).toBe(withStructureTable(game, withConfigTable(game, manual)))
  })

  test('the build has a JSON Schema that takes its presets and refuses an unknown key', () => {
    const schema = published(id)
    const configs = Object.values(game.presets).map(({ config }) => config)
    for (const config of [{}, { $schema: 'x.json' }, game.config.parse({}), ...configs]) schema.parse(config)
    expect(schema.safeParse({ noSuchKey: 1 }).success).toBe(false)
  })
})

test('the published schemas keep their ranges', () => {
  expect(published('ecosystem').safeParse({ species: { wolf: { share: 2 } } }).success).toBe(false)
})

test("the adventure's level schema takes the shipped stories, and not an empty one", async () => {
  const schema = published('adventure-level')
  for (const { text } of (await fetchGame('adventure')).levels) schema.parse(parse(text))
  expect(schema.safeParse({}).success).toBe(false)
})

test('a manual with no place for its table is an error', async () => {
  const game = await fetchGame('maze')
  expect(() => withConfigTable(game, '# Maze Escape\n')).toThrow(/needs <!-- config -->/)
})
