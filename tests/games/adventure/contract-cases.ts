import fc from 'fast-check'

export const cases = {
  'the shipped story': {},
  'the tutorial, with one hand': { level: 'tutorial', config: { maxItems: 1 } },
  generated: { level: 'generated', config: { rooms: 30 } },
}

export const line = fc.constantFrom(
  ...['n', 's', 'e', 'w', 'back', 'look', 'map', 'hint', 'again', 'tick', 'take', 'x it', 'frobnicate', ''],
  ...['open box then take all', 'take all', 'drop all', 'e then use eraser', 'put all in box', 'x paper', 'first'],
  ...['search mat. take it. unlock door. n', 'use key', 'give milk to cat', 'use ticket', 'set puzzleValue=3'],
)
