const format = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 })

/** Prints a measurement. */
export function figure(label: string, value: number, unit: string) {
  console.log(`  ${label.padEnd(72)} ${format(value).padStart(9)} ${unit}`)
}

/** Prints a measurement beside its target. A miss fails the run, after the other figures are in. */
export function target(label: string, value: number, unit: string, { atLeast = -Infinity, atMost = Infinity }) {
  const met = value >= atLeast && value <= atMost
  const aim = atMost < Infinity ? `at most ${atMost}` : `at least ${format(atLeast)}`
  figure(label, value, `${unit.padEnd(3)} ${met ? 'ok' : 'MISSED'} (${aim})`)
  if (!met) process.exitCode = 1
}
