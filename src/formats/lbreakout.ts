import { InputError } from '../engine/errors.ts'
import type { LevelSource } from '../engine/simulation/level.ts'
import { xOf, yOf } from '../engine/space/grid.ts'
import type { Legend } from '../engine/text/grid-level.ts'
import { linesOf } from '../engine/text/lines.ts'
import { pluralize, quote } from '../engine/text/wording.ts'
import { writeGridLevel } from '../engine/text/write-grid.ts'
import { cleanLabel, entryIndex, type Job, type Line } from './foreign.ts'

const WIDTH = 14
const HEIGHT = 18
const BOARD = { width: WIDTH, height: HEIGHT }
const MOST_SKIPS_NAMED = 5
/** Any more are passed over unread, so that a file of empty lines takes no memory. */
const MOST_LINES_IN_SECTION = 1000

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
  { symbols: 'd', name: 'red', isPlain: true },
  { symbols: 'e', name: 'orange', isPlain: true },
  { symbols: 'fF', name: 'yellow', isPlain: true },
  { symbols: 'gG', name: 'green', isPlain: true },
  { symbols: 'ahH', name: 'cyan', isPlain: true },
  { symbols: 'iIkK', name: 'blue', isPlain: true },
  { symbols: 'jJ', name: 'purple', isPlain: true },
  { symbols: 'b', name: 'twoHits' },
  { symbols: 'c', name: 'threeHits' },
  { symbols: 'v', name: 'fourHits' },
  { symbols: 'x', name: 'green', isPlain: true, loses: HEALING },
  { symbols: 'y', name: 'twoHits', loses: HEALING },
  { symbols: 'z', name: 'threeHits', loses: HEALING },
  { symbols: '!', name: 'green', isPlain: true, loses: 'Bricks do not grow others here' },
  { symbols: '*', name: 'explosive' },
  { symbols: 'E', name: 'unbreakable' },
  { symbols: '#', name: 'shield' },
  { symbols: '@', name: 'shield', loses: 'No wall deflects the ball at random here' },
]
const WALLS = ['unbreakable', 'shield']

const BONUSES = new Map([
  ['b', 'multiBall'],
  ['+', 'widePaddle'],
  ['s', 'stickyPaddle'],
  ['<', 'slowBall'],
  ['l', 'extraLife'],
  ['m', 'energyBall'],
])

interface ForeignLevel {
  author: string
  title: string
  bricks: Line[]
  bonuses: Line[]
  /** How many lines of text follow the bonuses. */
  strayLines: number
}

/** How often each feature without a match was met, and under which symbols. */
type Losses = Map<string, { count: number; symbols: Set<string> }>

export function convert(source: LevelSource, { legend, report }: Job): string {
  const losses: Losses = new Map()
  const texts: string[] = []
  const skipped: string[] = []
  let strayLines = 0
  for (const level of readLevels(source)) {
    strayLines += level.strayLines
    const names = nameCells(level, losses)
    if (names.some((name) => name && !WALLS.includes(name))) texts.push(writeLevel(level, names, legend))
    else skipped.push(`level ${texts.length + skipped.length + 1} (${quote(level.title)})`)
  }
  if (texts.length === 0) throw new InputError('No level of this set has anything to break.')
  if (skipped.length > 0) {
    const named = skipped.slice(0, MOST_SKIPS_NAMED).join(', ') + (skipped.length > MOST_SKIPS_NAMED ? ', …' : '')
    report.note(`Skipped ${pluralize(skipped.length, 'level')} with nothing to break: ${named}.`)
  }
  for (const [loss, { count, symbols }] of losses) {
    report.note(`${loss}: ${pluralize(count, 'cell')} marked ${[...symbols].sort().join(' ')}.`)
  }
  if (strayLines > 0) report.note(`Left out ${pluralize(strayLines, 'line')} of text after a level's last row.`)
  return texts.join('---\n')
}

function writeLevel({ title, author }: ForeignLevel, names: readonly string[], legend: Legend): string {
  // With no energy ball to break it, a shield should not look as if it could be broken.
  const shield = names.includes('energyBall') ? 'shield' : 'unbreakable'
  const cells = Uint8Array.from(names, (name) => (name ? entryIndex(legend, name === 'shield' ? shield : name) : 0))
  // Walls may seal bricks off, for want of a bonus that has no match here or that the player has missed.
  const settings = names.some((name) => WALLS.includes(name)) ? { rescue: true } : undefined
  return writeGridLevel({ title, author, settings, ...BOARD, cells }, legend)
}

interface Section {
  heading: Line
  lines: Line[]
  /** Where the next one starts, unless the file ends first. */
  end?: Line['place']
}

/** The lines under each heading. Blank ones are kept, since they may be rows. */
function* readSections({ name, text }: LevelSource): Generator<Section, undefined> {
  let section: Section | undefined
  let number = 0
  for (const row of linesOf(text.replace(/\n$/, ''))) {
    const line = { text: row, place: { file: name, line: ++number, column: 1 } }
    if (/^\s*(level|bricks|bonus):\s*$/i.test(row)) {
      if (section) yield { ...section, end: line.place }
      section = { heading: line, lines: [] }
    } else if (section && section.lines.length < MOST_LINES_IN_SECTION) section.lines.push(line)
  }
  if (section) yield section
}

function* readLevels(source: LevelSource): Generator<ForeignLevel> {
  const sections = readSections(source)
  for (let first = sections.next().value; first; first = sections.next().value) {
    const credits = readCredits(expect('Level:', first))
    const bricks = readRows(expect('Bricks:', sections.next().value))
    const [extra] = bricks.slice(HEIGHT).filter(isFilled)
    if (extra) throw unexpected('Bonus:', extra)
    const bonuses = readRows(expect('Bonus:', sections.next().value))
    yield { ...credits, bricks, bonuses, strayLines: bonuses.slice(HEIGHT).filter(isFilled).length }
  }
}

function expect(heading: string, section: Section | undefined): Section {
  if (!section) throw new InputError(`The level set is cut short: expected "${heading}".`)
  if (section.heading.text.trim().toLowerCase() !== heading.toLowerCase()) throw unexpected(heading, section.heading)
  return section
}

function unexpected(heading: string, { text, place }: Line): InputError {
  return new InputError(`Expected "${heading}", not ${quote(text.trim())}.`, place)
}

function isFilled({ text }: Line): boolean {
  return text.trim() !== ''
}

function readCredits({ lines }: Section): Pick<ForeignLevel, 'author' | 'title'> {
  const [first, second, extra] = lines.filter(isFilled)
  if (extra) throw unexpected('Bricks:', extra)
  // Either may be blank, and then its distance from the heading tells which one is there.
  const [author, title] = second || first === lines[0] ? [first, second] : [undefined, first]
  return { author: cleanLabel(author?.text ?? ''), title: cleanLabel(title?.text ?? '') }
}

/** At least `HEIGHT` rows. Blank lines count as empty rows only if there are too few rows without them. */
function readRows({ heading, lines, end }: Section): Line[] {
  const readings = [lines.filter((line) => isFilled(line) || line.text.length >= WIDTH), lines]
  const rows = readings.find(({ length }) => length >= HEIGHT)
  if (rows) return rows
  const wanted = `${HEIGHT} rows under "${heading.text.trim()}"`
  if (!end) throw new InputError(`The level set is cut short: expected ${wanted}.`)
  throw new InputError(`Expected ${wanted}, but found ${lines.length}.`, end)
}

/** Each cell's name in the legend, or "" for an empty one. */
function nameCells(level: ForeignLevel, losses: Losses): string[] {
  const lose = (loss: string, symbol: string): void => {
    const { count, symbols } = losses.get(loss) ?? { count: 0, symbols: new Set<string>() }
    losses.set(loss, { count: count + 1, symbols: symbols.add(symbol) })
  }
  return Array.from({ length: WIDTH * HEIGHT }, (_, cell) => {
    const [x, y] = [xOf(BOARD, cell), yOf(BOARD, cell)]
    const symbol = symbolAt(level.bricks[y], x)
    const brick = BRICKS.find(({ symbols }) => symbols.includes(symbol))
    if (!brick) {
      if (symbol !== '.') lose('Left empty the cells that hold no known brick, as LBreakout2 does', symbol)
      return ''
    }
    if (brick.loses) lose(brick.loses, symbol)
    const bonusSymbol = symbolAt(level.bonuses[y], x)
    const bonus = BONUSES.get(bonusSymbol)
    if (bonus && brick.isPlain) return bonus
    if (bonus === 'energyBall' && !WALLS.includes(brick.name)) {
      lose('Strong and explosive bricks became one-hit bricks, to keep their energy ball', symbol)
      return bonus
    }
    if (bonus) lose('Left out the bonuses of strong and explosive bricks, which hold none here', bonusSymbol)
    else if (bonusSymbol !== '.') lose('Left out the bonuses that have no match here', bonusSymbol)
    return brick.name
  })
}

function symbolAt({ text, place }: Line, x: number): string {
  if (x >= text.trimEnd().length || text[x] === ' ') return '.'
  if (text[x] === '\t') throw new InputError('A tab has no fixed width. Use "." instead.', { ...place, column: x + 1 })
  return text[x]
}
