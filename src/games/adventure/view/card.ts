import { type GameCard, readSpriteSheet } from 'myriad-arcade/ui'
import sheetText from '../../../../assets/sprites/adventure.txt?raw'

const tintRoom = (name: string, colour: string): Record<string, string> =>
  Object.fromEntries([0, 1, 2, 3, 4, 5].map((part) => [`${name}${part}`, colour]))

export const card: GameCard = {
  order: 3,
  title: 'Text Adventure',
  subtitle: 'No Such Place',
  tagline: 'Step into a map, and type your way to a village that is not there.',
  accent: '#ffd05a',
  isTyped: true,
  sheet: readSpriteSheet(sheetText),
  tints: { ...tintRoom('room', '#ffe9c2'), ...tintRoom('here', '#ffd05a') },
  picture: {
    rows: [
      '[T.W.^..T~.S',
      '[.T..C.HH~T.',
      '[T..c|...~.A',
      '[-P--+---=--',
      '[..T.|H.T~.T',
      '[T...|...~T.',
      '>0123       ',
    ],
    key: {
      '[': ['margin'],
      '.': ['field'],
      '-': ['field', 'across'],
      '|': ['field', 'along'],
      '+': ['field', 'along', 'across'],
      '~': ['field', 'river'],
      '=': ['field', 'river', 'bridge'],
      '^': ['field', 'spire'],
      A: ['field', 'hill'],
      C: ['field', 'church'],
      H: ['field', 'house'],
      P: ['field', 'across', 'player'],
      S: ['field', 'sun'],
      T: ['field', 'tree'],
      W: ['field', 'windmill'],
      c: ['field', 'cow'],
      '>': ['prompt'],
      0: ['typed0'],
      1: ['typed1'],
      2: ['typed2'],
      3: ['typed3'],
      ' ': [],
    },
  },
}
