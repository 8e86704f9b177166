// `Math.pow`, `Math.exp` and `Math.log` may round differently in each JavaScript engine. These are plain arithmetic.
import stdlibExp from '@stdlib/math-base-special-exp'
import stdlibLn from '@stdlib/math-base-special-ln'
import stdlibPow from '@stdlib/math-base-special-pow'

export const pow: (base: number, exponent: number) => number = stdlibPow
export const exp: (exponent: number) => number = stdlibExp
/** The natural logarithm. */
export const log: (value: number) => number = stdlibLn
