import { addSprite, cellsOf, type Frame, numberTiles, spritesOf } from 'myriad-arcade/engine'
import { contentsAt, type Point, playerOf } from './board.ts'
import { EXIT, GHOST, HUNTER, type MonsterWorld, WALL, ZOMBIES } from './components.ts'
import { hudOf, type MonsterHud } from './hud.ts'
import { flaresOf } from './hunter.ts'
import { isRemembered, MEMORY_RADIUS } from './systems/remember.ts'
import { LURCH_X, LURCH_Y } from './systems/zombie-chase.ts'
import { hasLight, isInView, sightOf, type View, viewOf } from './vision.ts'

export const TILE = numberTiles(['floor', 'wall', 'exit', 'player', 'ghost', 'zombie', 'hunter', 'flare'])

/** Paints what the player can know and no more, with north up. Even the frame's size is the view's, not the maze's. */
export function paint(world: MonsterWorld, frame: Frame<MonsterHud>): void {
  const view = viewOf(world)
  frame.width = view.right - view.left + 1
  frame.height = view.bottom - view.top + 1
  paintView(world, frame, view)
  paintMemory(world, frame)
  paintFlares(world, frame, view)
  frame.hud = hudOf(world)
}

function paintView(world: MonsterWorld, frame: Frame, view: View): void {
  const { tiles, stride } = cellsOf(frame, 'view', frame.width, frame.height)
  const monsters = spritesOf(frame, 'monsters', frame.width * frame.height)
  const see = sightOf(world)
  for (let y = view.top; y <= view.bottom; y++) {
    for (let x = view.left; x <= view.right; x++) {
      const contents = see(x, y)
      tiles[(y - view.top) * stride + x - view.left] = terrainTile(contents)
      if (contents & HUNTER) {
        addSprite(monsters, TILE.hunter, x + 0.5, y + 0.5)
      } else if (contents & GHOST) {
        addSprite(monsters, TILE.ghost, x + 0.5, y + 0.5)
      } else if (contents & ZOMBIES) {
        const from = walkedFrom(world, view, x, y)
        addSprite(monsters, TILE.zombie, x + 0.5, y + 0.5, from.x + 0.5, from.y + 0.5)
      }
    }
  }
}

/** The `memory` layer is centred on the player, so that it does not tell where the maze ends. It needs light. */
function paintMemory(world: MonsterWorld, frame: Frame): void {
  const side = 2 * MEMORY_RADIUS + 1
  const { tiles, stride } = cellsOf(frame, 'memory', side, side)
  if (!hasLight(world)) return
  const player = playerOf(world)
  for (let row = 0, y = player.y - MEMORY_RADIUS; row < side; row++, y++) {
    for (let column = 0, x = player.x - MEMORY_RADIUS; column < side; column++, x++) {
      if (isRemembered(world, x, y)) tiles[row * stride + column] = terrainTile(contentsAt(world, x, y))
    }
  }
}

/** Those in view, and those on the map. They cannot be found in the dark. */
function paintFlares(world: MonsterWorld, frame: Frame, view: View): void {
  const { x, y } = world.components.position
  const lying = hasLight(world) ? flaresOf(world) : []
  const sprites = spritesOf(frame, 'flares', lying.length)
  for (const id of lying) {
    if (isInView(view, x[id], y[id]) || isRemembered(world, x[id], y[id]))
      addSprite(sprites, TILE.flare, x[id] + 0.5, y[id] + 0.5)
  }
}

/** Where the zombie on a cell has just come from, if that is in sight too and no scene came between. */
function walkedFrom(world: MonsterWorld, view: View, x: number, y: number): Point {
  const walk = world.events.find((event) => event.type === 'shamble' && event.x === x && event.y === y)
  if (!walk || world.reply !== '') return { x, y }
  const from = { x: x - LURCH_X[Number(walk.subject)], y: y - LURCH_Y[Number(walk.subject)] }
  return isInView(view, from.x, from.y) ? from : { x, y }
}

function terrainTile(contents: number): number {
  return contents & WALL ? TILE.wall : contents & EXIT ? TILE.exit : TILE.floor
}
