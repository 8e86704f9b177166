export const SHARES = {
  wolf: 0.02,
  sheep: 0.05,
  fox: 0.02,
  turtle: 0.02,
  antelope: 0.02,
  cyberSheep: 0,
  human: 0,
  grass: 0.06,
  sowThistle: 0.03,
  guarana: 0.02,
  belladonna: 0.005,
  hogweed: 0.005,
}

export function workloadConfig(side: number, otherShares = {}) {
  const shares = Object.entries({ ...SHARES, ...otherShares }).map(([id, share]) => [`species.${id}.share`, share])
  return { width: side, height: side, ...Object.fromEntries(shares) }
}
