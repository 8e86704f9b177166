import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { readConfigFile } from '../../src/engine/config/config-file.ts'
import { game as maze } from '../../src/games/maze/game.ts'
import { codeBlocks } from '../support/docs.ts'
import { startOn } from '../support/games.ts'

test('the level and the config in formats.md load', () => {
  const [level] = codeBlocks('docs/formats.md', 'text')
  const [config] = codeBlocks('docs/formats.md', 'json')
  const { world } = startOn(maze, [level], { config: readConfigFile(maze.config, config, 'config.json') })
  expect(world.config).toMatchObject({
    mode: 'realtime',
    ghostsThroughWalls: false,
    colors: { wall: '#405080', exit: '#ffd05a' },
  })
})

test('every link between the docs leads somewhere, and the README lists every page', () => {
  const pages = readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name))
  const linksOf = (page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => join(dirname(page), link))
  expect(['README.md', ...pages].flatMap(linksOf).filter((file) => !existsSync(file))).toEqual([])
  expect(pages.filter((page) => !linksOf('README.md').includes(page))).toEqual([])
})
