// Phaser counts in CSS pixels here, on a canvas that has one pixel for each of the screen's.
import Phaser from 'phaser'

type Camera = Phaser.Cameras.Scene2D.Camera &
  Record<'rotation' | '_x' | '_y' | '_width' | '_height', number> & {
    matrix: Phaser.GameObjects.Components.TransformMatrix
  }
type Placed = Phaser.GameObjects.GameObject &
  Phaser.GameObjects.Components.Transform &
  Phaser.GameObjects.Components.ScrollFactor

/** Beyond this, more pixels cost a phone its frame rate and nobody sees them. */
const MAX_PIXEL_RATIO = 3

/** Makes a game draw sharply at any pixel ratio, which Phaser's scale manager does not allow for. */
export function useScreenPixels({ canvas, renderer, scale, input }: Phaser.Game): void {
  const { RESIZE } = Phaser.Scale.Events
  function resize(): void {
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO)
    const [width, height] = [scale.width, scale.height].map((side) => Math.max(1, Math.round(side * ratio)))
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    renderer.resize(width, height)
  }
  scale.off(RESIZE, renderer.onResize, renderer).on(RESIZE, resize)
  renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, resize)

  const render = renderer.render.bind(renderer)
  renderer.render = (scene, children, camera): void =>
    withPinnedObjects(camera as Camera, () =>
      withCameraEnlarged(camera as Camera, canvas.width / scale.width, canvas.height / scale.height, () =>
        render(scene, children, camera),
      ),
    )
  const hitTest = input.hitTest.bind(input)
  input.hitTest = (pointer, objects, camera, output): ReturnType<typeof hitTest> =>
    withPinnedObjects(camera as Camera, () => hitTest(pointer, objects, camera, output))
}

function withCameraEnlarged(camera: Camera, across: number, down: number, draw: () => void): void {
  const { _x, _y, _width, _height, matrix, matrixCombined, matrixExternal } = camera
  const matrices = [matrix, matrixCombined, matrixExternal].map((one) => one.matrix)
  const before = matrices.map((numbers) => numbers.slice())
  for (const numbers of matrices) {
    // The external matrix holds only the viewport's position.
    for (let index = numbers === matrixExternal.matrix ? 4 : 0; index < 6; index++)
      numbers[index] *= index % 2 ? down : across
  }
  Object.assign(camera, {
    ...{ _x: Math.round(_x * across), _y: Math.round(_y * down) },
    ...{ _width: Math.round(_width * across), _height: Math.round(_height * down) },
  })
  try {
    draw()
  } finally {
    Object.assign(camera, { _x, _y, _width, _height })
    for (const [index, numbers] of matrices.entries()) numbers.set(before[index])
  }
}

/**
 * Phaser zooms and turns even an object with a scroll factor of 0, which would throw it off the screen when the board
 * is fitted to the window. While `work` runs, each such object is moved by the reverse.
 */
function withPinnedObjects<Result>(camera: Camera, work: () => Result): Result {
  const { zoomX, zoomY, rotation: turn, width, height, originX, originY } = camera
  const origin = { x: width * originX, y: height * originY }
  const pinned = (camera.scene.children.list as Placed[])
    .filter((object) => object.scrollFactorX === 0 && object.scrollFactorY === 0)
    .map((object) => {
      const { x, y, scaleX, scaleY, rotation } = object
      const offset = Phaser.Math.Rotate({ x: x - origin.x, y: y - origin.y }, -turn)
      Object.assign(object, {
        ...{ x: origin.x + offset.x / zoomX, y: origin.y + offset.y / zoomY },
        ...{ scaleX: scaleX / zoomX, scaleY: scaleY / zoomY, rotation: rotation - turn },
      })
      return { object, before: { x, y, scaleX, scaleY, rotation } }
    })
  try {
    return work()
  } finally {
    for (const { object, before } of pinned) Object.assign(object, before)
  }
}
