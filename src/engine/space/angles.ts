// Math.sin and its kin may round differently in each JavaScript engine. These use only arithmetic and square roots,
// which do not, and are within 1e-14 of the true value for angles of up to a million radians.

// A quarter turn, in two parts, of which the first times any whole number of turns is exact.
const QUARTER_HIGH = 1.570_796_326_734_125_6
const QUARTER_LOW = 6.077_100_506_506_192e-11

/** The sine of an angle in radians, the same in every JavaScript engine. */
export function sin(angle: number): number {
  return sineAfterQuarters(angle, 0)
}

/** The cosine of an angle in radians, the same in every JavaScript engine. */
export function cos(angle: number): number {
  return sineAfterQuarters(angle, 1)
}

/** The angle of the point (x, y), from -π to π, the same in every JavaScript engine. At (0, 0) it is 0. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x)
  const up = Math.abs(y)
  if (across === 0 && up === 0) return 0
  const acute = up <= across ? arctangent(up / across) : Math.PI / 2 - arctangent(across / up)
  const angle = x < 0 ? Math.PI - acute : acute
  return y < 0 ? -angle : angle
}

function sineAfterQuarters(angle: number, more: number): number {
  const quarters = Math.round(angle / (Math.PI / 2))
  const rest = angle - quarters * QUARTER_HIGH - quarters * QUARTER_LOW
  const quadrant = (quarters + more) & 3
  const s = rest * rest
  // Taylor's series, each term from the one before.
  const value =
    quadrant & 1
      ? 1 -
        (s / 2) * (1 - (s / 12) * (1 - (s / 30) * (1 - (s / 56) * (1 - (s / 90) * (1 - (s / 132) * (1 - s / 182))))))
      : rest *
        (1 -
          (s / 6) *
            (1 - (s / 20) * (1 - (s / 42) * (1 - (s / 72) * (1 - (s / 110) * (1 - (s / 156) * (1 - s / 210)))))))
  return quadrant & 2 ? -value : value
}

/** For a slope from 0 to 1. Its angle is halved twice, so that a short series will do. */
function arctangent(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope))
  const quarter = half / (1 + Math.sqrt(1 + half * half))
  const s = quarter * quarter
  const tail = 1 / 11 - s * (1 / 13 - s * (1 / 15 - s * (1 / 17 - s / 19)))
  return 4 * quarter * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s * tail)))))
}
