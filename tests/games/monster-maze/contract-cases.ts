import fc from 'fast-check'

const room = { name: 'room.txt', text: '.......\n.#.#.#.\n......X' }
const twoLevels = { name: 'two.txt', text: '; radiusToExit: 0\n.X.\n---\n; radiusToExit: 0\n..\n.X' }

export const cases = {
  'the campaign': {},
  'a crowded room': { level: room, config: { ghosts: 1, zombies: 5, zombieSpeed: 1, lives: 3 } },
  'a crowded room, endless': { level: room, config: { ghosts: 2, zombies: 5, zombieSpeed: 1, endless: true } },
  'two short levels': { level: twoLevels, config: { ghosts: 0, zombies: 0 } },
  'a generated level': { level: 'generated', config: { depth: 12 } },
  stalker: { preset: 'stalker' },
  'the hunter among other monsters': {
    level: room,
    config: { hunter: true, wallsHide: true, flares: 3, panicMoves: 4 },
  },
}

export const line = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom('forward', 'forward', 'forward', 'left', 'right', 'tick') },
  fc.integer({ min: 1, max: 4 }).map((speed) => `set ghostSpeed=${speed}`),
  fc.integer({ min: 1, max: 9 }).map((rows) => `set forwardVision=${rows}`),
)
