/** What the page has round its games. These are the arcade's answers, and `startGame` gives its own before it draws. */
export const site = {
  /** There is a menu to leave a game for. */
  isArcade: true,
  hasUndo: true,
  hasSharing: true,
  hasWorkshop: true,
  /** Opens the file that the player has chosen, and reports any failure. Whatever starts the page sets it. */
  openFile: async (_file: File, _others?: File[]): Promise<void> => {},
}
