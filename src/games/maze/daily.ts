// The level `daily`. Links and replays name a board by its date alone, so the boards and their order must never change.
import { InputError, quote } from 'myriad-arcade/engine'

const [boardsText] = Object.values(
  import.meta.glob<string>('../../../maps/maze/daily/boards.txt', { query: '?raw', import: 'default', eager: true }),
)

/** A line for each day, in whole weeks, with `/` between its rows. scripts/daily-mazes/search.ts wrote them. */
const BOARDS = boardsText.trim().split(/\s+/)
/** A Monday. */
const FIRST_DAY = dayNumber(2026, 12, 28)

const WEEKDAYS = [
  ['Monday', 'A gentle start to the week.'],
  ['Tuesday', 'Wick Hall has moved its rooms again in the night.'],
  ['Wednesday', 'The way out is never the short one.'],
  ['Thursday', 'The ghosts have had three days to learn your habits.'],
  ['Friday', 'Look at the last door first.'],
  ['Saturday', 'A long one. No flame gets out alone.'],
  ['Sunday', 'The hardest of the week. Put the kettle on.'],
]

/** A daily puzzle may be somebody's first, so it explains the pieces that it has. */
const LESSONS: [pieces: RegExp, lesson: string][] = [
  [/[789]/, 'A door is open while a flame sits on its plate.'],
  [/[HV]/, 'A guard turns about at whatever blocks it.'],
  [/M/, 'A moth makes straight for the bright flame.'],
  [/P/, 'No ghost can touch or pass a resting flame.'],
]

/** The puzzle of a date such as 2027-01-31. A whole number picks a board by its place, for practice and for sweeps. */
export function dailyLevel(seed: string): string {
  const asked = seed.trim()
  const isNumbered = /^\d{1,7}$/.test(asked)
  const day = isNumbered ? Number(asked) - 1 : daysFromFirst(asked)
  const place = ((day % BOARDS.length) + BOARDS.length) % BOARDS.length
  const [weekday, remark] = WEEKDAYS[place % WEEKDAYS.length]
  const lessons = LESSONS.flatMap(([pieces, lesson]) => (pieces.test(BOARDS[place]) ? lesson : []))
  return [
    `; title: ${isNumbered ? `Practice Puzzle ${place + 1}` : `${weekday}'s Puzzle`}`,
    `; plot: ${[remark, ...lessons].join(' ')}`,
    '; colors.wall: #3f6f78',
    '; colors.floor: #131f2b',
    ...BOARDS[place].split('/'),
    '',
  ].join('\n')
}

function daysFromFirst(text: string): number {
  const [year, month, day] = /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text)?.slice(1).map(Number) ?? []
  const number = dayNumber(year, month, day)
  if (month >= 1 && month <= 12 && day >= 1 && number < dayNumber(year, month + 1, 1)) return number - FIRST_DAY
  throw new InputError(`The daily puzzle's seed is a date, such as 2027-01-31, and ${quote(text)} is not one.`)
}

/** Counts the calendar's days, since rules may not use `Date`. Its years begin in March, so that a leap day comes last. */
function dayNumber(year: number, month: number, day: number): number {
  const years = month < 3 ? year - 1 : year
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400)
  // From March, every five months have 153 days.
  return 365 * years + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day
}
