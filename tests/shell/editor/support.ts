import { fetchGame, GAME_IDS } from '../../../scripts/shipped.ts'
import { Brush } from '../../../src/shell/editor/model/brush.ts'
import { Draft } from '../../../src/shell/editor/model/draft.ts'
import type { GridGame } from '../../../src/shell/editor/model/legend.ts'

export const GRID_GAMES = (await Promise.all(GAME_IDS.map(fetchGame))).filter((game) => game.legend) as GridGame[]
export const gameOf = (id: string) => GRID_GAMES.find((game) => game.id === id)

/** A draft of these lines, and a way to drag a tool over it. */
export function edit(id: string, lines: string[]) {
  const draft = new Draft(gameOf(id), lines.join('\n'))
  const brush = new Brush(draft)
  function drag(tool, symbol: string, ...path: [number, number][]) {
    brush.chooseEntry(draft.game.legend.entries.findIndex((entry) => entry.symbol === symbol))
    brush.choose(tool)
    brush.press({ x: path[0][0], y: path[0][1] })
    for (const [x, y] of path) brush.moveTo({ x, y })
    brush.release()
  }
  return { draft, brush, drag, lines: () => draft.text.value.split('\n') }
}
