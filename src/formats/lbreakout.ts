import { InputError } from '../engine/errors.ts'
import type { LevelSource } from '../engine/simulation/level.ts'
import type { Legend } from '../engine/text/grid-level.ts'
import { countOf, quote } from '../engine/text/wording.ts'
import { writeGridLevel } from '../engine/text/write-grid.ts'
import { type Conversion, cleanLabel, entryIndex, filledLines, type Line } from './foreign.ts'

const WIDTH = 14
const HEIGHT = 18
const MOST_SKIPS_NAMED = 5

interface Brick {
  symbols: string
  name: string
  /** It takes one hit and does nothing else, so a bonus brick can stand in for it. */
  isPlain?: boolean
  /** What it does in LBreakout2 that has no match here. */
  loses?: string
}

const HEALING = 'Bricks do not heal here'
const BRICKS: readonly Brick[] = [
  { symbols: 'dF', name: 'red', isPlain: true },
  { symbols: 'eG', name: 'orange', isPlain: true },
  { symbols: 'fH', name: 'yellow', isPlain: true },
  { symbols: 'gI', name: 'green', isPlain: true },
  { symbols: 'ahK', name: 'cyan', isPlain: true },
  { symbols: 'ikJ', name: 'blue', isPlain: true },
  { symbols: 'j', name: 'purple', isPlain: true },
  { symbols: 'b', name: 'twoHits' },
  { symbols: 'c', name: 'threeHits' },
  { symbols: 'v', name: 'fourHits' },
  { symbols: 'x', name: 'green', isPlain: true, loses: HEALING },
  { symbols: 'y', name: 'twoHits', loses: HEALING },
  { symbols: 'z', name: 'threeHits', loses: HEALING },
  { symbols: '!', name: 'green', isPlain: true, loses: 'Bricks do not grow others here' },
  { symbols: '*', name: 'explosive' },
  { symbols: 'E#', name: 'unbreakable' },
  { symbols: '@', name: 'unbreakable', loses: 'No wall deflects the ball at random here' },
]

const BONUSES = new Map([
  ['b', 'multiBall'],
  ['+', 'widePaddle'],
  ['s', 'stickyPaddle'],
  ['<', 'slowBall'],
  ['l', 'extraLife'],
])

interface ForeignLevel {
  author: string
  title: string
  bricks: Line[]
  bonuses: Line[]
}

/** How often each feature without a match was met, and under which symbols. */
type Losses = Map<string, { count: number; symbols: Set<string> }>

export function convert(source: LevelSource, legend: Legend): Conversion {
  const losses: Losses = new Map()
  const texts: string[] = []
  const skipped: string[] = []
  for (const level of readLevels(source)) {
    const cells = convertCells(level, legend, losses)
    if (cells.some((cell) => cell !== 0 && legend.entries[cell].name !== 'unbreakable')) {
      const { title, author } = level
      texts.push(writeGridLevel({ title, author, width: WIDTH, height: HEIGHT, cells }, legend))
    } else skipped.push(`level ${texts.length + skipped.length + 1} (${quote(level.title)})`)
  }
  if (texts.length === 0) throw new InputError('No level of this set has anything to break.')
  const notes = [...losses].map(
    ([loss, { count, symbols }]) => `${loss}: ${countOf(count, 'cell')} marked ${[...symbols].sort().join(' ')}.`,
  )
  if (skipped.length > 0) {
    const named = skipped.slice(0, MOST_SKIPS_NAMED).join(', ') + (skipped.length > MOST_SKIPS_NAMED ? ', …' : '')
    notes.unshift(`Skipped ${countOf(skipped.length, 'level')} with nothing to break: ${named}.`)
  }
  return { text: texts.join('---\n'), notes }
}

function* readLevels(source: LevelSource): Generator<ForeignLevel> {
  const lines = filledLines(source)
  let line = lines.next().value
  const isAt = (heading: string): boolean => line?.text.toLowerCase() === heading.toLowerCase()
  const take = (wanted: string): Line => {
    const taken = line
    if (!taken) throw new InputError(`The level set is cut short: expected ${wanted}.`)
    line = lines.next().value
    return taken
  }
  const takeHeading = (heading: string): Line => {
    if (!line || isAt(heading)) return take(`"${heading}"`)
    throw new InputError(`Expected "${heading}", not ${quote(line.text)}.`, line.place)
  }
  const takeRows = (heading: string): Line[] => {
    takeHeading(heading)
    return Array.from({ length: HEIGHT }, (_, rows) => {
      if (!isAt('Bonus:') && !isAt('Level:')) return take(`${HEIGHT} rows under "${heading}"`)
      throw new InputError(`Expected ${HEIGHT} rows under "${heading}", but found ${rows}.`, line?.place)
    })
  }

  if (line && /^version:/i.test(line.text)) take('a version')
  while (line) {
    const { place } = takeHeading('Level:')
    // Either may be blank, and then its distance from the heading tells which one is there.
    const first = isAt('Bricks:') ? undefined : take('an author')
    const second = isAt('Bricks:') ? undefined : take('a title')
    const [author, title] = second || first?.place.line === place.line + 1 ? [first, second] : [undefined, first]
    const credits = { author: cleanLabel(author?.text ?? ''), title: cleanLabel(title?.text ?? '') }
    yield { ...credits, bricks: takeRows('Bricks:'), bonuses: takeRows('Bonus:') }
  }
}

function convertCells(level: ForeignLevel, legend: Legend, losses: Losses): Uint8Array {
  const lose = (loss: string, symbol: string): void => {
    const { count, symbols } = losses.get(loss) ?? { count: 0, symbols: new Set<string>() }
    losses.set(loss, { count: count + 1, symbols: symbols.add(symbol) })
  }
  return new Uint8Array(WIDTH * HEIGHT).map((_, cell) => {
    const [x, y] = [cell % WIDTH, Math.floor(cell / WIDTH)]
    const symbol = symbolAt(level.bricks[y], x)
    if (symbol === '.') return 0
    const brick = BRICKS.find(({ symbols }) => symbols.includes(symbol))
    if (!brick) {
      throw new InputError(`${quote(symbol)} is no LBreakout2 brick.`, { ...level.bricks[y].place, column: x + 1 })
    }
    if (brick.loses) lose(brick.loses, symbol)
    const bonusSymbol = symbolAt(level.bonuses[y], x)
    const bonus = BONUSES.get(bonusSymbol)
    if (bonus && brick.isPlain) return entryIndex(legend, bonus)
    if (bonus) lose('Left out the bonuses of strong and explosive bricks, which hold none here', bonusSymbol)
    else if (bonusSymbol !== '.') lose('Left out the bonuses that have no match here', bonusSymbol)
    return entryIndex(legend, brick.name)
  })
}

function symbolAt({ text, place }: Line, x: number): string {
  const symbol = text[x + 1 - place.column] ?? '.'
  if (symbol === '\t') throw new InputError('A tab has no fixed width. Use "." instead.', { ...place, column: x + 1 })
  return symbol === ' ' ? '.' : symbol
}
