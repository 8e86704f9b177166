import { cellsOf, createFrame } from 'myriad-arcade/engine'
import { CellLayer, Tileset } from 'myriad-arcade/phaser'
import { colourNumber } from 'myriad-arcade/ui'
import type Phaser from 'phaser'
import type { GridKind } from '../board.ts'
import type { Season } from '../systems/seasons.ts'
import { GROUND_COLOUR } from './card.ts'
import { GROUND_PIECES, oddRowShiftOf } from './geometry.ts'
import { SCENERY_TILE, type SceneryName } from './tiles.ts'

const COVER: Partial<Record<Season, SceneryName>> = { autumn: 'litter', winter: 'snow' }

/** The empty board: its cells from near, and one flat colour from afar. */
export class Ground {
  readonly layers: CellLayer[]
  /** Fallen leaves or snow, so that colour alone does not tell the season. */
  private readonly cover: CellLayer
  private coverShown?: SceneryName
  private readonly backdrop: Phaser.GameObjects.Rectangle

  constructor(scene: Phaser.Scene, atlas: Tileset, width: number, height: number, grid: GridKind) {
    const oddRowShift = oddRowShiftOf(grid)
    this.backdrop = scene.add.rectangle(0, 0, width + oddRowShift, height, colourNumber(GROUND_COLOUR)).setOrigin(0)
    this.layers = GROUND_PIECES[grid].map(({ sprite, top }) => {
      const cells = cellsOf(createFrame(), sprite, width, height)
      cells.tiles.fill(SCENERY_TILE[sprite])
      const layer = new CellLayer(scene, atlas)
      layer.show(cells, { top, oddRowShift })
      return layer
    })
    this.cover = new CellLayer(scene, atlas)
  }

  showSeason(season: Season | undefined, { width, height }: { width: number; height: number }, grid: GridKind): void {
    const sprite = season && COVER[season]
    this.cover.setVisible(sprite !== undefined)
    if (!sprite || sprite === this.coverShown) return
    this.coverShown = sprite
    const cells = cellsOf(createFrame(), 'cover', width, height)
    cells.tiles.fill(SCENERY_TILE[sprite])
    this.cover.show(cells, { oddRowShift: oddRowShiftOf(grid) })
  }

  /** `zoom` is CSS pixels to a cell. */
  suit(zoom: number): void {
    const isFar = zoom < Tileset.FLAT_BELOW_PIXELS
    this.backdrop.setVisible(isFar)
    for (const layer of this.layers) layer.setVisible(!isFar)
  }
}
