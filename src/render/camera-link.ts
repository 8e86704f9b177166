import type Phaser from 'phaser'
import type { BoardCamera } from './board-camera.ts'

/** Phaser keeps these in fields that it calls private. */
type Camera = Phaser.Cameras.Scene2D.Camera & {
  rotation: number
  _follow: object | null
  matrix: Phaser.GameObjects.Components.TransformMatrix
}
type Shake = Phaser.Cameras.Scene2D.Effects.Shake & Record<'_offsetX' | '_offsetY', number>

/** Nobody sets exactly this, so that a first `setZoom(1)` or `setScroll(0, 0)` is seen as a change. */
const UNSET = 1e-9

/**
 * Keeps the board's camera and Phaser's main camera alike. The board's leads, until the scene sets the zoom or the
 * position of Phaser's. That one then stays as the scene has it.
 */
export class CameraLink {
  private readonly main: Camera
  private seen!: Pick<Camera, 'zoom' | 'scrollX' | 'scrollY' | 'rotation'>

  constructor(
    private readonly board: BoardCamera,
    main: Phaser.Cameras.Scene2D.Camera,
  ) {
    this.main = main as Camera
    // A scene that restarts has a new camera.
    if (Object.keys(board.fixed).length > 0) Object.assign(board, { fixed: {}, rotation: 0 }).reset()
    // A board unit may be a whole cell, which is far too much to round to.
    main
      .setRoundPixels(false)
      .setZoom(1 + UNSET)
      .setScroll(UNSET)
    this.remember()
    // Phaser multiplies a shake by the zoom twice, which would throw a board of cells off the screen.
    const shake = main.shakeEffect as Shake
    shake.preRender = (): void => {
      if (shake.isRunning) this.main.matrix.translate(shake._offsetX / main.zoom ** 2, shake._offsetY / main.zoom ** 2)
    }
  }

  /** Takes in whatever the scene has done to Phaser's camera, and returns whether there was anything. */
  read(): boolean {
    const { board, main, seen } = this
    const isZoomed = main.zoom !== seen.zoom
    const isMoved = main.scrollX !== seen.scrollX || main.scrollY !== seen.scrollY
    const isTurned = main.rotation !== seen.rotation
    if (isZoomed) board.zoom = board.fixed.zoom = main.zoom
    if (isTurned) board.rotation = main.rotation
    if (isMoved || main._follow) board.fixed.isPlaced = true
    if (board.fixed.isPlaced)
      Object.assign(board.centre, { x: main.scrollX + main.width / 2, y: main.scrollY + main.height / 2 })
    this.remember()
    return isZoomed || isMoved || isTurned
  }

  write(): void {
    const { board, main } = this
    this.read()
    if (main.zoom !== board.zoom) main.setZoom(board.zoom)
    main.setRotation(board.rotation)
    if (!board.fixed.isPlaced) main.centerOn(board.centre.x, board.centre.y)
    this.remember()
  }

  private remember(): void {
    const { zoom, scrollX, scrollY, rotation } = this.main
    this.seen = { zoom, scrollX, scrollY, rotation }
  }
}
