// A page for phaser.spec.ts: scenes made as a game's author would make them, fed by hand.
import { buildWorld } from '../../../src/engine/ecs/world.ts'
import { cellsOf, createFrame, keptCells, numberTiles, paintEntities } from '../../../src/engine/simulation/frame.ts'
import * as kit from '../../../src/render/index.ts'
import { mountScene } from '../../../src/render/stage.ts'

const SIDE = 200
const TILE = numberTiles(['arrow', 'block', 'slab', 'trimmed', 'turned'])

/** A real PNG. `arrow` is 24×12, red on the left and white on the right, and so is `turned` once it is turned back. */
function atlasUrl(blockColour) {
  const context = Object.assign(document.createElement('canvas'), { width: 64, height: 64 }).getContext('2d')
  const patches = [
    ['#f00', 0, 0, 12, 12],
    ['#fff', 12, 0, 12, 12],
    [blockColour, 0, 16, 10, 10],
    ['#00f', 16, 16, 10, 10],
    ['#f00', 40, 0, 12, 12],
    ['#fff', 40, 12, 12, 12],
  ]
  for (const [colour, ...box] of patches) Object.assign(context, { fillStyle: colour }).fillRect(...box)
  return context.canvas.toDataURL('image/png')
}

const FRAMES = {
  arrow: { frame: { x: 0, y: 0, w: 24, h: 12 } },
  block: { frame: { x: 0, y: 16, w: 10, h: 10 } },
  slab: { frame: { x: 16, y: 16, w: 10, h: 10 } },
  trimmed: {
    frame: { x: 16, y: 16, w: 10, h: 10 },
    trimmed: true,
    sourceSize: { w: 20, h: 10 },
    spriteSourceSize: { x: 10, y: 0, w: 10, h: 10 },
  },
  turned: { frame: { x: 40, y: 0, w: 24, h: 12 }, rotated: true },
}

/** Shows a board of 200×200 units at one pixel each. `build` runs as the scene's own. */
async function show(build, { blockColour = '#0f0', url = atlasUrl(blockColour), isStill = false } = {}) {
  const element = document.body.appendChild(document.createElement('div'))
  element.style.cssText = `width: ${SIDE}px; height: ${SIDE}px`
  const world = buildWorld({ config: {}, seed: '1', stage: 1 }, { capacity: 100_000, components: {} })
  const updateOf = (frame) => ({ frame: Object.assign(frame, { width: SIDE, height: SIDE }), outcome: 'free' })
  let listener: (update: unknown) => void
  const feed = {
    latest: updateOf(createFrame()),
    isRunning: false,
    clock: { fraction: 0 },
    advances: 0,
    advance: () => feed.advances++,
    watch(onUpdate) {
      listener = onUpdate
    },
  }
  class Scene extends kit.GameScene {
    preload() {
      this.load.atlas('art', url, { frames: FRAMES })
    }
    build() {
      this.camera.limits.margin = 0
      build(this, kit.Tileset.fromTexture(this, 'art', TILE))
    }
    show() {}
    get isStill() {
      return isStill
    }
  }
  const scene = new Scene(feed)
  const mounted = new AbortController()
  await mountScene(element, scene, mounted.signal, {
    overlay: document.createElement('div'),
    onFailure: console.error,
    onContextLost() {},
  })
  return {
    scene,
    world,
    feed,
    close: () => mounted.abort(),
    paint(painter) {
      const frame = createFrame()
      painter(frame)
      feed.latest = updateOf(frame)
      listener(feed.latest)
    },
    /** The colours of the next picture at some points, as `rgb` with a hex digit for each. */
    colours: (...points) =>
      new Promise((resolve) => {
        scene.game.events.once('postrender', () => {
          const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d', { willReadFrequently: true })
          context.drawImage(scene.game.canvas, 0, 0)
          const digits = ([x, y]) => [...context.getImageData(x, y, 1, 1).data].map((byte) => (byte >> 4).toString(16))
          resolve(points.map((point) => digits(point).slice(0, 3).join('')))
        })
        scene.wake()
      }),
  }
}

async function frames(count) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame)
}

Object.assign(window, { show, frames, TILE, cellsOf, keptCells, paintEntities })
