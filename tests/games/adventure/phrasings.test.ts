import { expect, test } from 'vitest'
import { after, TOUR } from './support.ts'

/** The tour of No Such Place as far as a line of it, and then some more. */
function strayAfter(step: string, lines: string) {
  const played = TOUR.slice(0, step ? TOUR.indexOf(step) + 1 : 0)
  expect(played.at(-1) ?? '').toBe(step)
  return after([...played, lines].join('|'), { config: { maxItems: 20 } }).observe()
}

// Each of these once failed, or fell flat, in a model-played game.
test.each([
  ['', 'x coat', /by the stairs/],
  ['', 'x pond', /very small pond/],
  ['', 'what do i do', /^Hint 1 of 3: Look at whatever/],
  ['', 'e|hint', /only pencil/],
  ['', 'boarder box', /^I don't know the word "boarder"\.$/],
  ['', 'take box|open it', /^You open the dispatch box/],
  ['', 'take box then n', /^You cannot carry the dispatch box away\.$/],
  ['take all', 'e|x village|climb over cross|rub it out', /long, even strokes/],
  ['take all', 'check my pockets', /^You have: orders/],
  ['take all', 'take a bite of the sandwich', /on duty/],
  ['take all', 'leave the sandwich here', /^You put down the sandwich/],
  ['take all', 'e|get rid of the cross with my eraser', /long, even strokes/],
  ['rub out the cross', 'rub out the cross', /It is gone/],
  ['rub out the cross', 'keep going east', /^The Green\n/],
  ['rub out the cross', 'e|moo', /your spelling/],
  ['rub out the cross', 'e|walk down the street', /^High Street\n/],
  ['open basket', 'wear dress', /dressed for the job/],
  ['get key', 'give the rope a good tug', /^DONG/],
  ['get key', 'pray', /slides aside/],
  ['get key', 'smell', /Stewed/],
  ['get key', 'w|x something dark|fish it out', /wants soaking up/],
  ['take blotter', 'talk to postmistress', /sent to establish/],
  ['take blotter', 'go to the cow', /^The Green\n/],
  ['take blotter', 'go to the stove', /not here/],
  ['go to high street', 'buy sweets', /They are shut/],
  ['go to high street', 'look in shop window', /yellow ones/],
  ['take mirror', 'look in mirror', /his frown/],
  ['go to crease', 'e|coil up the contour', /^You take the contour/],
  ['take contour', 'listen', /ruled line/],
  ['take drawing', 'x hill', /on top of it/],
  ['cross the bridge', 'say may come', /pause in the middle/],
  ['cross the bridge', 'the hook is a comma', /like punctuation/],
  ['cross the bridge', 'place the comma between y and c', /never a hook/],
  ['put the comma in the gap', 'n|hug dad', /family that nods/],
  ['put the comma in the gap', 'n|go to summit|go to house', /^Unsurveyed\n/],
  ['go inside', 'ask dad about mother', /a horse/],
  ['go inside', 'ask about the cow', /the purple/],
  ['go inside', 'ask him about the weather', /You found the comma/],
  ['go inside', 'tell him i love him', /I also/],
  ['go inside', 'say sorry', /I also/],
  ['go inside', 'erase dad', /in ink/],
  ['go inside', 'pour the tea', /Let it stew/],
  ['go inside', 'have a cup of tea', /Let it stew/],
  ['give the eraser to dad', 'look', /restart\.\nThe end$/],
])('after "%s", %s', (step, lines, expected) => expect(strayAfter(step, lines).text).toMatch(expected))

test('an item that there is no room for is named', () => {
  const { text } = after('open box|take all', { config: { maxItems: 2 } }).observe()
  expect(text).toMatch(/make room for the sandwich\.$/)
})
