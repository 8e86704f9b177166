import { type GameCard, readSpriteSheet } from 'myriad-arcade/ui'
import sheetText from '../../../../assets/sprites/monster-maze.txt?raw'

export const card: GameCard = {
  order: 5,
  title: 'Monster Maze',
  tagline: 'Nine dark mazes, one small lamp, and something that follows the light.',
  menuOptions: { preset: 'stalker' },
  keepsPreset: true,
  accent: '#ff9440',
  sheet: readSpriteSheet(sheetText),
  picture: {
    rows: [
      '   -##X#-   ',
      ' e -F...-   ',
      '  -%.##.#-  ',
      '  -#,..H#- e',
      '  -##.%##-  ',
      'e  -.P;#-   ',
      '    --.-    ',
    ],
    key: {
      ' ': [],
      '-': ['wall', 'gloom'],
      '#': ['wall'],
      '%': ['wallMossy'],
      '.': ['floor'],
      ',': ['floorCracked'],
      ';': ['floorBones'],
      e: ['eyes'],
      X: ['exit'],
      P: ['floor', 'player'],
      F: ['floor', 'flare'],
      H: ['floor', 'hunter'],
    },
  },
}
