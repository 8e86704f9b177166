import { type GameCard, readSpriteSheet } from 'myriad-arcade/ui'
import sheetText from '../../../../assets/sprites/maze.txt?raw'
import { DEFAULT_COLOURS, tintsOf } from '../colours.ts'

export const card: GameCard = {
  order: 1,
  title: 'Maze Escape',
  tagline: 'You are several flames in a haunted house. Get one of them out.',
  accent: '#3ee6f0',
  sheet: readSpriteSheet(sheetText),
  tints: tintsOf(DEFAULT_COLOURS),
  chapters: [
    { title: 'Harrow House', firstLevel: '01-the-porch' },
    { title: 'Wick Hall', firstLevel: '11-the-gatehouse' },
  ],
  // Wick Hall's first rooms teach clones, plates and guards with no chance in them.
  menuOptions: { level: '11-the-gatehouse' },
  daily: {
    title: 'Puzzle',
    tagline: 'Get a flame out',
    options: { level: 'daily' },
    describe: ({ moves, par }) => `${moves} moves (par ${par})`,
  },
  picture: {
    rows: [
      'T####T####X#',
      'T....T..N...',
      'T.##.#.##T#.',
      'T.P......T..',
      'T.T#G#T..#.#',
      'T.T.p.T.N...',
      '#.###.####.#',
    ],
    key: {
      '#': ['wall'],
      T: ['wallTop'],
      '.': ['floor'],
      X: ['exit'],
      P: ['floor', 'player'],
      p: ['floor', 'passive'],
      N: ['floor', 'ghost'],
      G: ['wall', 'ghost'],
    },
  },
}
