import Phaser from 'phaser'
import type { BoardScene } from './board-scene.ts'
import { forgetGpuObjects } from './gpu.ts'

/** Beyond this, more pixels cost a phone its frame rate and nobody sees them. */
const MAX_PIXEL_RATIO = 3

let booted: Promise<Phaser.Game> | undefined

/** One Phaser game serves the whole visit, because browsers allow few WebGL contexts and free them late. */
function bootPhaser(): Promise<Phaser.Game> {
  booted ??= new Promise((resolve) => {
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
          game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, forgetGpuObjects)
          resolve(game)
        },
      },
    })
  })
  return booted
}

/** Shows a scene in an element, sharp at any size and pixel ratio, until `signal` aborts. */
export async function mountScene(
  element: HTMLElement,
  scene: BoardScene,
  signal: AbortSignal,
  onContextLost: () => void,
): Promise<void> {
  const game = await bootPhaser()
  if (signal.aborted) return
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
    const count = String(scene.children?.length ?? 0)
    if (canvas.dataset.displayObjects !== count) canvas.dataset.displayObjects = count
  }
  const observer = new ResizeObserver(resize)

  element.prepend(canvas)
  resize()
  observer.observe(element)
  window.addEventListener('resize', resize, { signal })
  renderer.on(Phaser.Renderer.Events.LOSE_WEBGL, onContextLost).on(Phaser.Renderer.Events.RESTORE_WEBGL, wake)
  game.events.on(Phaser.Core.Events.POST_RENDER, countObjects)
  game.scene.add(key, scene, true)
  loop.wake()

  signal.addEventListener('abort', () => {
    observer.disconnect()
    renderer.off(Phaser.Renderer.Events.LOSE_WEBGL, onContextLost).off(Phaser.Renderer.Events.RESTORE_WEBGL, wake)
    game.events.off(Phaser.Core.Events.POST_RENDER, countObjects)
    game.scene.remove(key)
    loop.sleep()
    canvas.remove()
  })
}
