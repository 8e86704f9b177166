import Phaser from 'phaser'
import type { BoardScene } from './board-scene.ts'
import { forgetGpuObjects } from './gpu.ts'

const { LOSE_WEBGL, RESTORE_WEBGL } = Phaser.Renderer.Events

/** Beyond this, more pixels cost a phone its frame rate and nobody sees them. */
const MAX_PIXEL_RATIO = 3

/** Each scene on the page has a Phaser game of its own. One is kept for the next, as a context is slow to make. */
let spare: Phaser.Game | undefined

function bootPhaser(): Promise<Phaser.Game> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.AUTO,
      parent: null,
      banner: false,
      autoFocus: false,
      pixelArt: true,
      // Phaser unbinds every texture unit before and after each of our layers, and no scene needs many.
      maxTextures: 4,
      backgroundColor: '#0c0a18',
      scale: { mode: Phaser.Scale.NONE, expandParent: false },
      fps: { smoothStep: false },
      // The page owns input and sound. Phaser's key captures would break typing elsewhere on it.
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      audio: { noAudio: true },
      callbacks: {
        postBoot(game): void {
          game.canvas.dataset.renderer = game.renderer.type === Phaser.WEBGL ? 'webgl' : 'canvas'
          game.renderer.on(RESTORE_WEBGL, ({ gl }: Phaser.Renderer.WebGL.WebGLRenderer) => forgetGpuObjects(gl))
          resolve(game)
        },
      },
    })
  })
}

/** Keeps a game as the spare, with nothing left of what its scene loaded, or else destroys it. */
function retire(game: Phaser.Game): void {
  game.loop.sleep()
  if (spare) {
    const { gl } = game.renderer as Partial<Phaser.Renderer.WebGL.WebGLRenderer>
    // Phaser destroys a game in its next step.
    game.destroy(true)
    game.step(0, 0)
    // Browsers allow few contexts, and free a forgotten one late.
    gl?.getExtension('WEBGL_lose_context')?.loseContext()
    return
  }
  // Another game may use the same keys for other things.
  for (const { key } of game.anims.toJSON().anims) game.anims.remove(key)
  for (const key of game.textures.getTextureKeys()) game.textures.remove(key)
  for (const cache of Object.values(game.cache)) {
    if (cache instanceof Phaser.Cache.BaseCache) for (const key of cache.getKeys()) cache.remove(key)
  }
  spare = game
}

/**
 * Shows a scene in an element, sharp at any size and pixel ratio, until `signal` aborts. Any number can be shown at
 * once. It rejects if the scene cannot load its files or be built.
 */
export async function mountScene(
  element: HTMLElement,
  scene: BoardScene,
  signal: AbortSignal,
  onContextLost: () => void,
): Promise<void> {
  const reused = spare
  spare = undefined
  const game = await (reused ?? bootPhaser())
  if (signal.aborted) return retire(game)
  const { canvas, renderer, loop } = game
  const { key } = scene.sys.settings

  function resize(): void {
    const { width, height } = element.getBoundingClientRect()
    if (width === 0 || height === 0) return
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO)
    game.scale.resize(Math.round(width * ratio), Math.round(height * ratio))
    scene.camera.setViewport(width, height)
    scene.wake()
  }
  const wake = (): void => scene.wake()
  // Shown on the canvas, so that a test or a curious player can see that it does not grow with the world.
  function countObjects(): void {
    const count = String(scene.children.length)
    if (canvas.dataset.displayObjects !== count) canvas.dataset.displayObjects = count
  }
  const observer = new ResizeObserver(resize)

  element.prepend(canvas)
  resize()
  observer.observe(element)
  window.addEventListener('resize', resize, { signal })
  renderer.on(LOSE_WEBGL, onContextLost).on(RESTORE_WEBGL, wake)

  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => {
      resolve()
      observer.disconnect()
      renderer.off(LOSE_WEBGL, onContextLost).off(RESTORE_WEBGL, wake)
      game.events.off(Phaser.Core.Events.POST_RENDER, countObjects)
      delete canvas.dataset.displayObjects
      canvas.remove()
      // This may be the middle of a step, in which Phaser cannot let go of a scene.
      queueMicrotask(() => {
        game.scene.remove(key)
        retire(game)
      })
    })
    scene.onBuilt = (failure): void => {
      if (failure) {
        reject(failure)
        return
      }
      game.events.on(Phaser.Core.Events.POST_RENDER, countObjects)
      resolve()
    }
    game.scene.add(key, scene, true)
    scene.load?.on(Phaser.Loader.Events.FILE_LOAD_ERROR, (file: Phaser.Loader.File) =>
      reject(new Error(`The scene could not load "${file.key}" from ${file.src}.`)),
    )
    loop.wake()
  })
}
