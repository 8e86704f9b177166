import Phaser from 'phaser'
import type { BoardScene, SceneHost } from './board-scene.ts'
import { forgetGpuObjects } from './gpu.ts'
import { provideSound } from './scene-sound.ts'
import { useScreenPixels } from './screen-pixels.ts'

const { LOSE_WEBGL, RESTORE_WEBGL } = Phaser.Renderer.Events
const { POST_RENDER } = Phaser.Core.Events

interface StageOptions extends Omit<SceneHost, 'onCreated'> {
  onContextLost(): void
  watchAudible: Parameters<typeof provideSound>[1]
}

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
      input: {
        // The page passes on only the keys that are the game's. Phaser would take them from its text fields too.
        keyboard: { target: new EventTarget() },
        // A click moves the focus as it does anywhere, and the wheel scrolls a page that the game is embedded in.
        mouse: {
          preventDefaultDown: false,
          preventDefaultUp: false,
          preventDefaultMove: false,
          preventDefaultWheel: false,
        },
        touch: true,
        gamepad: mayReadGamepads(),
        windowEvents: false,
      },
      audio: { noAudio: true },
      callbacks: {
        postBoot(game): void {
          game.canvas.dataset.renderer = game.renderer.type === Phaser.WEBGL ? 'webgl' : 'canvas'
          game.renderer.on(RESTORE_WEBGL, ({ gl }: Phaser.Renderer.WebGL.WebGLRenderer) => forgetGpuObjects(gl))
          useScreenPixels(game)
          trackPointer(game)
          resolve(game)
        },
      },
    })
  })
}

/** An insecure page has no such method, and it throws where a permissions policy forbids it. */
function mayReadGamepads(): boolean {
  try {
    return navigator.getGamepads() !== undefined
  } catch {
    return false
  }
}

function trackPointer({ canvas, scale, input }: Phaser.Game): void {
  // The page may have moved the canvas since it was last resized.
  for (const type of ['pointerenter', 'pointerdown']) canvas.addEventListener(type, () => scale.updateBounds())
  // Phaser cannot see into a shadow root, and would take each finger that moves in one to have left the canvas.
  const manager = input as unknown as { setCanvasOut(event: Event): void }
  const setCanvasOut = manager.setCanvasOut.bind(input)
  manager.setCanvasOut = (event): void => void (event instanceof MouseEvent && setCanvasOut(event))
  canvas.addEventListener('touchstart', () => Object.assign(input, { isOver: true }), { passive: true })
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
  game.input.keyboard?.clearCaptures()
  game.registry.reset()
  spare = game
}

/**
 * Shows a scene in an element, sharp at any size and pixel ratio, until `signal` aborts. Any number can be shown at
 * once. It rejects if the scene cannot load its files or be created, and `onFailure` hears of any later error.
 */
export async function mountScene(
  element: HTMLElement,
  scene: BoardScene,
  signal: AbortSignal,
  { overlay, onFailure, onContextLost, watchAudible }: StageOptions,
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
    game.scale.resize(width, height)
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
      game.events.off(POST_RENDER, countObjects)
      delete canvas.dataset.displayObjects
      canvas.remove()
      // This may be the middle of a step, in which Phaser cannot let go of a scene.
      queueMicrotask(() => {
        for (const { sys } of [...game.scene.scenes]) game.scene.remove(sys.settings.key)
        retire(game)
      })
    })
    let fail: (error: unknown) => void = reject
    function onCreated(): void {
      fail = onFailure
      resolve()
      game.events.off(POST_RENDER, countObjects).on(POST_RENDER, countObjects)
    }
    game.scene.add(key, scene)
    scene.attach({ overlay, onCreated, onFailure: (error) => fail(error) })
    provideSound(scene, watchAudible, signal)
    scene.load.on(Phaser.Loader.Events.FILE_LOAD_ERROR, (file: Phaser.Loader.File) =>
      fail(new Error(`The scene could not load "${file.key}" from ${file.src}.`)),
    )
    game.scene.start(key)
    loop.wake()
  })
}
