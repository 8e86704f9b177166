import type { Update } from 'myriad-arcade/phaser'
import type { TilePicture } from 'myriad-arcade/ui'

interface Finale {
  title: string
  text: string
  picture: TilePicture
}

/** How long the lamplight takes to fill the house, before the closing card. */
export const FINALE_MS = 1800

const HOUSE = { '#': ['wall'], T: ['wallTop'], W: ['wallTop', 'window'], '=': ['roof'], _: ['lawn'] }

/** By the last level of each house. */
const FINALES: Record<string, Finale> = {
  '10-the-last-lamp': {
    title: 'Harrow House sleeps',
    text: 'The lamp at the gate takes your flame, and window after window catches its light. The household yawns, for the first time in a century, and drifts up to bed. Far across the moor, another house is still dark.',
    picture: {
      rows: [
        '*.m.*.<====>.*.z.*',
        '.z...<======>...*.',
        '*..*..WTWWTW.z....',
        '..L.p.#W#X#W.L..*.',
        '__________________',
      ],
      key: {
        ...HOUSE,
        '.': ['sky'],
        '*': ['sky', 'stars'],
        m: ['sky', 'moon'],
        '<': ['sky', 'roofLeft'],
        '>': ['sky', 'roofRight'],
        z: ['sky', 'sleeper'],
        L: ['sky', 'lamp'],
        p: ['sky', 'player'],
        X: ['exit'],
      },
    },
  },
  '20-the-lantern-room': {
    title: 'The lantern burns again',
    text: 'You climb into the great lantern, and its beam swings out over the moor. The guards stand down. The moths settle on the warm glass, content at last. In the morning a lamplighter walks home, all in one piece.',
    picture: {
      rows: [
        '......M.LL.M......',
        ',,,,{===WW===},,,,',
        ';;;;WTWTTTTWTW;;;;',
        ':s:G#W##XX##W#G:p:',
        '__________________',
      ],
      key: {
        ...HOUSE,
        '.': ['dawnHigh'],
        ',': ['dawn'],
        ';': ['dawnLow'],
        ':': ['glow'],
        M: ['dawnHigh', 'chaser'],
        L: ['dawnHigh', 'lamp'],
        '{': ['dawn', 'roofLeft'],
        '}': ['dawn', 'roofRight'],
        s: ['glow', 'sun'],
        G: ['glow', 'patrol'],
        p: ['glow', 'player'],
        X: ['exit'],
      },
    },
  },
}

export function finaleOf({ status, level }: Pick<Update, 'status' | 'level'>): Finale | undefined {
  return status === 'won' && Object.hasOwn(FINALES, level.name) ? FINALES[level.name] : undefined
}
