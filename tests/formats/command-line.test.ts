import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, myriad, observe } from '../support/cli.ts'
import { idsOf, MAZE, redraw, tag, tmx, wallsIn } from './samples.ts'

test('convert names the game, and each guess names the key that overrules it', () => {
  const cwd = folderWith({ 'a.txt': redraw('%.SE') })
  const { stdout, stderr } = myriad('convert maze a.txt --set startSymbols=E --set exitSymbols=S', { cwd })
  expect(stdout).toBe(`; game: maze\n; title: a\n${redraw('#.XP')}`)
  expect(stderr).toContain('a.txt: note: Took "%" for walls. Set wallSymbols to say otherwise.\n')
})

test('a tileset is read where the map says, or beside the map', () => {
  const cwd = folderWith({ 'near.tsx': tag('tileset', {}, tag('tile', { id: 6, type: 'wall' })) })
  mkdirSync(join(cwd, 'maps'))
  const ids = idsOf(wallsIn(MAZE)).with(9, 2)
  const layer = tag('layer', {}, tag('data', { encoding: 'csv' }, ids.join()))
  for (const [map, source] of [
    ['maps/a.tmx', '../near.tsx'],
    ['b.tmx', 'C:\\art\\near.tsx'],
  ]) {
    writeFileSync(join(cwd, map), tmx({ width: 7 }, tag('tileset', { firstgid: 1, source }), layer))
    expect(observe(`maze --level ${map}`, { cwd }).stats.walls).toBe(24)
  }
})

test('Ctrl-C in the middle of a save ends the command, and leaves the save and nothing else', () => {
  const interrupt = `data:text/javascript,
    import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
    const rename = fs.renameSync;
    fs.renameSync = (...names) => { process.kill(process.pid, 'SIGINT'); rename(...names) };
    syncBuiltinESMExports();`
  const cwd = folderWith()
  const { signal } = myriad('run maze --save game.myriad', { cwd, node: ['--import', interrupt] })
  expect([signal, readdirSync(cwd)]).toEqual(['SIGINT', ['game.myriad']])
})
