/** Keys that change each game from its opening screen. A new game adds its line, or the tests of every game fail. */
export const FIRST_MOVES = {
  maze: ['Enter', '.'],
  breakout: ['Enter', ' '],
  adventure: ['n', 'Enter', 'e', 'Enter', 's', 'Enter'],
  ecosystem: ['ArrowRight'],
  'monster-maze': ['Enter', 'ArrowLeft', 'ArrowLeft'],
}
