import type { Update } from '../host/update.ts'
import { colourNumber } from './art/sprite-sheet.ts'
import { TILE_COUNT, Tileset } from './art/tileset.ts'
import { CellLayer } from './cell-layer.ts'
import { GameScene } from './game-scene.ts'
import { SpriteLayer } from './sprite-layer.ts'

const SIDE = 16
const DOTS_ACROSS = 80
const GOLDEN_ANGLE = 137.5
const BOARD_COLOUR = '#1d1a33'

/** A colour for each tile number, far in hue from its neighbours'. */
class Swatches extends Tileset {
  constructor(shape: 'disc' | 'square') {
    super(TILE_COUNT - 1, SIDE, 1)
    const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d', {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D
    context.roundRect(0, 0, SIDE, SIDE, shape === 'disc' ? SIDE : 0)
    for (let tile = 1; tile < TILE_COUNT; tile++) {
      context.clearRect(0, 0, SIDE, SIDE)
      context.fillStyle = `hsl(${45 + (tile - 1) * GOLDEN_ANGLE} ${shape === 'disc' ? '95% 68%' : '35% 35%'})`
      context.fill()
      this.put(tile, context.getImageData(0, 0, SIDE, SIDE))
    }
  }
}

/** For a game with no scene of its own: its grids as squares, and its sprites as dots. */
export class PlainScene extends GameScene {
  private readonly grids = new Map<string, CellLayer>()
  private readonly crowds = new Map<string, SpriteLayer>()
  private board!: Phaser.GameObjects.Rectangle

  create(): void {
    this.board = this.add.rectangle(0, 0, 1, 1, colourNumber(BOARD_COLOUR)).setOrigin(0)
  }

  protected override frame({ frame }: Update): void {
    this.camera.follow(frame.focus)
    this.camera.setBoard(Math.max(1, frame.width), Math.max(1, frame.height))
  }

  protected override show({ frame }: Update): void {
    const { grids, crowds } = this
    this.board.setScale(frame.width, frame.height)
    for (const [name, cells] of Object.entries(frame.cells)) {
      if (!grids.has(name)) grids.set(name, new CellLayer(this, new Swatches('square')))
      grids.get(name)?.show(cells)
    }
    for (const [name, sprites] of Object.entries(frame.sprites)) {
      const layer = crowds.get(name) ?? new SpriteLayer(this, new Swatches('disc')).setDepth(1)
      crowds.set(name, layer)
      layer.size = grids.size > 0 ? 1 : Math.max(1, frame.width / Math.max(DOTS_ACROSS, 2 * Math.sqrt(sprites.count)))
      layer.show(sprites, () => this.tickProgress)
    }
  }
}
