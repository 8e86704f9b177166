/** The most moves that still earn two stars: a quarter over par. */
export function twoStarMoves(par: number): number {
  return Math.ceil(1.25 * par)
}

export function starsFor(moves: number, par: number): number {
  return moves <= par ? 3 : moves <= twoStarMoves(par) ? 2 : 1
}
