type Test = <Compared>(actual: Compared, wanted: Compared) => boolean

/** The signs that a written condition may use. Each comes before any that it starts with. */
export const COMPARISONS = {
  '==': (actual, wanted) => actual === wanted,
  '!=': (actual, wanted) => actual !== wanted,
  '<=': (actual, wanted) => actual <= wanted,
  '>=': (actual, wanted) => actual >= wanted,
  '<': (actual, wanted) => actual < wanted,
  '>': (actual, wanted) => actual > wanted,
} satisfies Record<string, Test>
