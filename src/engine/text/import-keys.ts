import { choice, integer, phrase } from '../config/keys.ts'
import { MAX_MAZE_SIDE } from '../limits.ts'

/** They act on a file as it is converted, and the game sees only the result. */
const IMPORTING = { group: 'Imported maps', cosmetic: true }

/** Each overrules one guess that the importers of mazes make. A game with walls and an exit adds them to its config. */
export const MAZE_IMPORT_KEYS = {
  wallLayer: phrase('', { help: "A Tiled or LDtk map's wall layers: One,Two.", ...IMPORTING }),
  wallTiles: phrase('', { help: 'Wall tile numbers: 1,4-9, or all, marked, named or none.', ...IMPORTING }),
  emptyCells: choice('auto', ['auto', 'floor', 'outside'], { help: 'Cells with no tile.', ...IMPORTING }),
  mapLevel: phrase('', { help: 'Which LDtk level.', ...IMPORTING }),
  textLayout: choice('auto', ['auto', 'plain', 'spaced', 'doubled', 'posts'], {
    help: "A text maze's layout.",
    ...IMPORTING,
  }),
  wallSymbols: phrase('', { help: "A text maze's walls.", ...IMPORTING }),
  startSymbols: phrase('', { help: "A text maze's starts.", ...IMPORTING }),
  exitSymbols: phrase('', { help: "A text maze's exits.", ...IMPORTING }),
  wallShade: choice('auto', ['auto', 'dark', 'middle', 'light'], { help: "A picture's walls.", ...IMPORTING }),
  cellPixels: integer(0, [0, MAX_MAZE_SIDE], { help: "A picture's scale; 0 measures it.", ...IMPORTING }),
  startAt: phrase('', { help: "An imported maze's start: x,y or an object's name.", ...IMPORTING }),
  exitAt: phrase('', { help: "An imported maze's exit: x,y or an object's name.", ...IMPORTING }),
}

export type ImportKey = keyof typeof MAZE_IMPORT_KEYS
