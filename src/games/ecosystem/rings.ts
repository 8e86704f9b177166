/** The cells at one distance from any cell that is at least that far from every edge. */
export interface Ring {
  offsets: Int32Array
  /** For each, the set of directions in which a shortest way to it may begin. */
  ways: Uint8Array
}

/** The rings from distance 0 to `radius`, which must be less than half the board's width. */
export function ringsOf(steps: Int32Array, radius: number): Ring[] {
  const rings = [new Map([[0, 0]])]
  for (let distance = 1; distance <= radius; distance++) {
    const ring = new Map<number, number>()
    for (const from of rings[distance - 1].keys()) {
      steps.forEach((step, direction) => {
        const to = from + step
        if (rings[distance - 1].has(to) || rings[distance - 2]?.has(to)) return
        // Moves can be made in any order, so a way may begin as it ends.
        ring.set(to, (ring.get(to) ?? 0) | (1 << direction))
      })
    }
    rings.push(ring)
  }
  return rings.map((ring) => ({ offsets: Int32Array.from(ring.keys()), ways: Uint8Array.from(ring.values()) }))
}
