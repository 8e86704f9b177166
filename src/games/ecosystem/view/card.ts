import sheetText from '../../../../assets/sprites/ecosystem.txt?raw'
import { readSpriteSheet } from '../../../render/art/sprite-sheet.ts'
import type { GameCard } from '../../../view-kit/game-view.ts'

export const GROUND_COLOUR = '#193d2e'

export const card: GameCard = {
  order: 4,
  title: 'World Simulator',
  tagline: 'Survive among wolves and hogweed, or run a million lives as an experiment.',
  accent: '#5fe07a',
  sheet: readSpriteSheet(sheetText),
  tints: { empty: GROUND_COLOUR, hexTop: GROUND_COLOUR, hexBottom: GROUND_COLOUR },
  picture: {
    rows: [
      'gg.t..b..h.h',
      'gS.tt.bb..C.',
      'SgS....u....',
      'g..W.H...T.t',
      '.g.....u..tt',
      'u.F..g..A...',
      'uu..ggg...gg',
    ],
    key: {
      '.': ['empty'],
      W: ['empty', 'wolf'],
      S: ['empty', 'sheep'],
      F: ['empty', 'fox'],
      T: ['empty', 'turtle'],
      A: ['empty', 'antelope'],
      C: ['empty', 'cyberSheep'],
      H: ['empty', 'human'],
      g: ['empty', 'grass'],
      t: ['empty', 'sowThistle'],
      u: ['empty', 'guarana'],
      b: ['empty', 'belladonna'],
      h: ['empty', 'hogweed'],
    },
  },
}
