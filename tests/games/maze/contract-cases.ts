import fc from 'fast-check'

const clones = { name: 'clones.txt', text: 'P..N..X\n.#P#..#\nN..P.N.' }

const puzzle = { name: 'puzzle.txt', text: 'P7.J.M.X\n.#P#.#..\n.8.K.H..' }

export const cases = {
  'the first map': {},
  'several clones, endless': { level: clones, config: { endless: true } },
  'plates, doors and walkers': { level: puzzle },
  'a puzzle in real time': { level: puzzle, config: { mode: 'realtime', endless: true, extraGhosts: 1 } },
  'a daily puzzle': { level: 'daily' },
  'real time': { level: 'generated', config: { mode: 'realtime', extraGhosts: 12, width: 12, height: 9 } },
}

export const line = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom('up', 'down', 'left', 'right', 'wait', 'next', 'tick', 'tick 9') },
  fc.tuple(fc.nat(4), fc.nat(3)).map(([x, y]) => `select ${x} ${y}`),
  fc.boolean().map((value) => `set ghostsThroughWalls=${value}`),
)
