import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, myriad, outputOf } from '../support/cli.ts'

const ENDLESS = 'maze --level generated --set endless=true'

test('rows by tick come whole through many batches, are those of run, and are plotted', () => {
  const cwd = folderWith()
  const flags = '--ticks 5000 --every 2 --stats catches,moves'
  const sweep = `sweep ${ENDLESS} --vary extraGhosts=0,9 --bot none ${flags} --until tick>2000 --plot a.svg --jobs 2`
  const [header, ...rows] = outputOf(sweep, { cwd }).trimEnd().split('\n')
  expect(header).toBe('config.extraGhosts,seed,tick,status,catches,moves')
  const alone = outputOf(`run ${ENDLESS} --set extraGhosts=9 ${flags} --ticks 2001`).trimEnd().split('\n')
  expect(alone).toHaveLength(1 + 1002)
  expect(rows.filter((row) => row.startsWith('9,'))).toEqual(alone.slice(1).map((row) => `9,1,${row}`))
  const plot = readFileSync(join(cwd, 'a.svg'), 'utf8')
  expect(plot).toContain('catches, moves against tick')
  expect(plot.match(/<polyline/g)).toHaveLength(4)
})

test('warns of a key that changed nothing', () => {
  expect(myriad('sweep maze --vary width=11,21 --ticks 5 --jobs 1').stderr).toMatch(/^warning: width changed nothing/)
})

test('all shards have one header, though each combination has other stats', () => {
  const sweep = 'sweep ecosystem --vary hunger.enabled=false,true --vary ability=immortality,potion --ticks 3'
  const linesOf = (flags: string) => outputOf(`${sweep} ${flags}`).trimEnd().split('\n')
  const [header, ...rows] = linesOf('--jobs 2')
  expect(header).toMatch(/,abilityTurns,foodTurns$/)
  const shards = [1, 2, 3, 4].map((index) => linesOf(`--jobs 1 --shard ${index}/4`))
  expect(shards).toEqual(rows.sort().map((row) => [header, row]))
})
