import { type GameCard, readSpriteSheet } from 'myriad-arcade/ui'
import palette from '../../../../assets/palette.json' with { type: 'json' }
import sheetText from '../../../../assets/sprites/ecosystem.txt?raw'
import { featured } from './toy/featured.ts'
import { boardFor, PRESET, shareForThisDevice } from './toy/size.ts'

export const GROUND_COLOUR = '#193d2e'

/** How much brighter a pixel must be to take the next shade. */
const SHADE_STEP = 45

/** Any species may take the shape of another. So each also comes as `NAME.tinted`, in shades of one colour. */
function withTintedCopies(drawn: GameCard['sheet']): GameCard['sheet'] {
  const sheet = new Map(drawn)
  for (const [name, rows] of drawn) {
    if (drawn.has(`${name}.far`)) sheet.set(`${name}.tinted`, inShades(rows))
    if (sheet.has(`${name}.tinted`) || name.endsWith('.tinted')) sheet.set(`${name.split('.')[0]}.tinted.far`, ['3'])
  }
  return sheet
}

function inShades(rows: readonly string[]): string[] {
  const coloured = /[^.k]/g
  const brightness = (pixel: string): number => {
    const rgb = Number.parseInt(palette[pixel as keyof typeof palette].hex.slice(1), 16)
    return 0.3 * (rgb >> 16) + 0.6 * ((rgb >> 8) & 255) + 0.1 * (rgb & 255)
  }
  const all = (rows.join('').match(coloured) ?? []).map(brightness).sort((one, other) => one - other)
  const shade = (pixel: string): number => 3 + Math.round((brightness(pixel) - all[all.length >> 1]) / SHADE_STEP)
  return rows.map((row) => row.replace(coloured, (pixel) => String(Math.max(1, Math.min(5, shade(pixel))))))
}

export const card: GameCard = {
  order: 4,
  title: 'World Simulator',
  tagline: 'Lead a flock through the winters, or run a million lives as an experiment.',
  accent: '#5fe07a',
  sheet: withTintedCopies(readSpriteSheet(sheetText)),
  menuOptions: { preset: 'winters' },
  featured,
  screenConfig: ({ preset }, { clientWidth, clientHeight } = document.documentElement): Record<string, string> =>
    preset === PRESET ? boardFor(clientWidth, clientHeight, shareForThisDevice()) : {},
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
