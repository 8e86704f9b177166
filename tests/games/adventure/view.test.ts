import { describe, expect, test } from 'vitest'
import { planGame } from '../../../src/engine/simulation/setup.ts'
import { game } from '../../../src/games/adventure/game.ts'
import { complete } from '../../../src/games/adventure/view/completion.ts'
import { readPageLine } from '../../../src/games/adventure/view/conversation.ts'
import { MapLayout, TILE } from '../../../src/games/adventure/view/map-layout.ts'
import {
  extendTranscript,
  KEPT,
  newest,
  openTranscript,
  transcriptText,
} from '../../../src/games/adventure/view/transcript.ts'
import { typeset } from '../../../src/games/adventure/view/typeset.ts'
import { Runner } from '../../../src/host/runner.ts'
import { story, TOUR } from './support.ts'

const open = (options = {}, recording = undefined) =>
  Runner.open({ game: 'adventure', setup: planGame(game, options), recording })

async function updateAfter(lines: string, options = {}) {
  const runner = await open(options)
  return lines
    .split('|')
    .map((line) => runner.send(line))
    .at(-1)
}

test('typesetting loses nothing of any reply, and finds the rooms and the map', async () => {
  const runner = await open({ config: { maxItems: 20 } })
  for (const line of ['help', ...TOUR]) {
    const { reply, frame } = runner.send(line)
    expect(
      typeset(reply, frame)
        .map(({ text }) => text)
        .join('\n'),
    ).toBe(reply)
  }
  const { reply, frame } = await updateAfter('e then map', { level: 'tutorial' })
  expect(typeset(reply, frame).filter(({ kind }) => kind === 'room' || kind === 'map')).toEqual([
    { kind: 'room', text: 'Shed' },
    { kind: 'map', text: '..\nys\n\ny  Back Yard\ns  Shed' },
  ])
})

test.each([
  ['i', 'You are carrying nothing.'],
  ['take all|i', 'You have: brass key, lamp.'],
  ['take all|i then drop key', 'You have: brass key, lamp.'],
])('the page words the inventory after %s', async (lines, expected) => {
  const text = `title: Keys
rooms: [{ id: hall, name: Hall, symbol: h, at: [0, 0], description: Bare. }]
items: [{ id: brass-key, in: hall, description: Yellow. }, { id: lamp, in: hall, description: Unlit. }]`
  const { reply, frame } = await updateAfter(lines, { level: story(text) })
  expect(typeset(reply, frame)[0].text).toBe(expected)
})

describe('the transcript', () => {
  test('follows a replay forwards, backwards and over a gap', async () => {
    const runner = await open(
      { level: 'tutorial' },
      { rules: game.rules, moves: ['e', 'open crate', 'take milk', 'w'] },
    )
    let entries = openTranscript(runner.describe().update)
    const linesAt = (position) => {
      entries = extendTranscript(entries, runner.seek(position, 1000))
      return entries.slice(1).map(({ line, note }) => (note ? `later ${line}` : line))
    }
    expect([1, 2, 2, 1, 4, 0].map(linesAt)).toEqual([
      ['e'],
      ['e', 'open crate'],
      ['e', 'open crate'],
      ['e'],
      ['e', 'later w'],
      [],
    ])
  })

  test('of a loaded game opens on the room', async () => {
    const runner = await open({ level: 'tutorial' })
    runner.send('e then open crate')
    const loaded = await Runner.open({ save: runner.save(), file: 'save' })
    expect(transcriptText(openTranscript(loaded.describe().update))).toMatch(/^\[You take up.*\nLOCKED OUT\n\nShed\n/)
  })

  test('is bounded by entries and by characters, and keeps the last reply of any size', async () => {
    const update = await updateAfter('i')
    const full = Array(KEPT.entries).fill(openTranscript(update)[0])
    expect(extendTranscript(full, update)).toHaveLength(KEPT.entries)
    const sized = [4, 4, 4].map((characters) => ({ characters }))
    expect([12, 11, 1].map((characters) => newest(sized, { entries: 9, characters }).length)).toEqual([3, 2, 1])
  })
})

test.each([
  ['ex', 'examine '],
  ['LO', 'look '],
  ['open the di', 'open the dispatch '],
  ['n then ta', 'n then take '],
  ['go no', 'go north '],
  ['take er', undefined],
  ['look', undefined],
  ['open ', undefined],
  ['n', undefined],
])('completes "%s"', async (typed, finished) => {
  expect(complete(typed, (await updateAfter('look')).frame.hud)?.line).toBe(finished)
})

test.each([
  ['save', { action: 'save' }],
  ['Save my game.', { action: 'save' }],
  ['save Before the Hill', { action: 'save', name: 'Before the Hill' }],
  ['save as "slot 2"', { action: 'save', name: 'slot 2' }],
  ['load slot 2', { action: 'restore', name: 'slot 2' }],
  ['start over', { action: 'restart' }],
  ['Q', { action: 'quit' }],
  ['save then n', undefined],
  ['undo', undefined],
  ['restore the painting', undefined],
])('the page reads "%s"', (line, expected) => expect(readPageLine(line, { ownVerbs: ['restore'] })).toEqual(expected))

describe('the chart', () => {
  test('fits what is explored, and marks locks, unexplored ways and stairs', async () => {
    const signsOf = async (lines) => {
      const chart = new MapLayout({ ...(await updateAfter(lines)).frame.hud, sheet: undefined })
      const { tile, count } = chart.draw()[2]
      return [chart.width, chart.height, ...tile.subarray(0, count)]
    }
    expect(await signsOf('look')).toEqual([5, 4, TILE.unknown, TILE.unknown])
    expect(await signsOf('n|s|e')).toEqual([9, 7, TILE.locked])
    expect(await signsOf('open box|take all|e|erase cross|e|n|u')).toEqual(expect.arrayContaining([TILE.up, TILE.down]))
  })

  test.each([{}, { sheet: undefined }])('turns a tap into a step, a journey or nothing (%#)', async (without) => {
    const chart = new MapLayout({ ...(await updateAfter('n|s|e')).frame.hud, ...without })
    const cells = [
      [0, 3],
      [0, 2],
      [1, 3],
      [1.5, 3],
      [1, 2],
    ]
    expect(cells.map(([x, y]) => chart.commandAt(chart.centreOf({ x, y })))).toEqual([
      'west',
      'go to The Legend',
      'look',
      'east',
      undefined,
    ])
  })
})
