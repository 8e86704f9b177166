import type { TilePicture } from 'myriad-arcade/ui'
import type { Scene } from '../scenes.ts'

const INDOORS = {
  ' ': ['bricks'],
  _: ['boards'],
  e: ['bricks', 'gloom', 'eyes'],
  w: ['bricks', 'cobweb'],
  P: ['bricks', 'walker'],
  '-': ['bricks', 'gloom'],
}

/** The key to a figure of four sprites, lettered A B over C D. */
function figure(name: string, behindTop = 'bricks', behindBottom = behindTop): TilePicture['key'] {
  return {
    A: [behindTop, `${name}A`],
    B: [behindTop, `${name}B`],
    C: [behindBottom, `${name}C`],
    D: [behindBottom, `${name}D`],
  }
}

export const PICTURES: Record<Scene, TilePicture> = {
  intro: {
    rows: ['-w   z-e', 'e  Ps --', '________'],
    key: { ...INDOORS, s: ['bricks', 'stairs'], z: ['bricks', 'stairsBroken'] },
  },
  ghost: {
    rows: ['-w AB  -', '- PCD  g', '________'],
    key: { ...INDOORS, ...figure('wraith'), g: ['bricks', 'gloom', 'ghost'] },
  },
  zombie: {
    rows: ['e- AB w-', 'z- CDP -', '________'],
    key: { ...INDOORS, ...figure('corpse'), z: ['bricks', 'gloom', 'zombie'] },
  },
  hunter: {
    rows: ['-w-AB---', '---CDP -', '________'],
    key: { ...INDOORS, ...figure('hunter', 'gloom') },
  },
  levelPassed: {
    rows: ['-w AB  -', '-  CD P-', '________'],
    key: { ...INDOORS, ...figure('door') },
  },
  gameOver: {
    rows: ['-e--e-e-', 'e--fl--e', '________'],
    key: { ...INDOORS, f: ['bricks', 'gloom', 'fallen'], l: ['bricks', 'gloom', 'lampOut'] },
  },
  won: {
    rows: ['.AB..b..', ',CD,P,o,', '""""""""'],
    key: {
      ...figure('house', 'sky', 'dawn'),
      '.': ['sky'],
      ',': ['dawn'],
      '"': ['grass'],
      b: ['sky', 'birds'],
      o: ['dawn', 'sun'],
      P: ['dawn', 'walker'],
    },
  },
}
