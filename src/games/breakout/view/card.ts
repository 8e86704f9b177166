import { pluralize } from 'myriad-arcade/engine'
import { type GameCard, readSpriteSheet } from 'myriad-arcade/ui'
import sheetText from '../../../../assets/sprites/breakout.txt?raw'
import { ownLocks } from './locks.ts'

export const card: GameCard = {
  order: 2,
  title: 'Breakout',
  tagline: 'Chain perks into hundreds of balls, against walls of thousands.',
  menuOptions: { preset: 'builds' },
  screenConfig: ({ preset }, { clientWidth, clientHeight } = document.documentElement): Record<string, string> => {
    if (preset === 'builds') return ownLocks()
    return preset === 'run' && clientWidth < clientHeight ? { 'run.shape': 'tall' } : {}
  },
  daily: {
    title: 'Breakout run',
    tagline: 'Every perk unlocked',
    options: { preset: 'builds' },
    describe: ({ score }) => pluralize(score as number, 'point'),
  },
  accent: '#ff8fc7',
  sheet: readSpriteSheet(sheetText),
  tints: {
    red: 'red',
    orange: 'orange',
    yellow: 'amber',
    green: 'green',
    cyan: 'cyan',
    blue: 'blue',
    purple: 'purple',
    layered: 'purple',
    ball: 'white',
    chargedBall: 'amber',
    multiBallCapsule: 'cyan',
    widePaddleCapsule: 'orange',
    stickyPaddleCapsule: 'lime',
    slowBallCapsule: 'lilac',
    extraLifeCapsule: 'pink',
    energyBallCapsule: 'amber',
    redPair: 'red',
    orangePair: 'orange',
    greenPair: 'green',
    greenSingle: 'green',
    cyanPair: 'cyan',
    cyanSingle: 'cyan',
  },
  picture: {
    rows: [
      'RRRRRRRRRRRR',
      'OOOOOOOOOOOO',
      'GGGGGGGg*gGG',
      'CCcCCc.o..cC',
      '....../.....',
      '..M......W..',
      '....[]......',
    ],
    key: {
      '.': [],
      R: ['redPair'],
      O: ['orangePair'],
      G: ['greenPair'],
      g: ['greenSingle'],
      C: ['cyanPair'],
      c: ['cyanSingle'],
      '*': ['sparks'],
      o: ['comet'],
      '/': ['tail'],
      M: ['multiBallCapsule'],
      W: ['extraLifeCapsule'],
      '[': ['paddleLeft'],
      ']': ['paddleRight'],
    },
  },
}
