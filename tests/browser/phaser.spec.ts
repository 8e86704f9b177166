import { build } from 'vite'
import { expect, test } from './support/arcade.ts'

const [BACKGROUND, RED, WHITE, GREEN, BLUE, YELLOW] = ['001', 'f00', 'fff', '0f0', '00f', 'ff0']

let script: string

test.beforeAll(async () => {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, rolldownOptions: { input: 'tests/browser/support/phaser-page.ts' } },
  })
  script = output[0].code
})

async function openPage(page, renderer = 'webgl') {
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html><body>' }))
  await page.goto('blank')
  if (renderer === 'canvas') {
    await page.evaluate(() => {
      const { getContext } = HTMLCanvasElement.prototype
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest)
      }
    })
  }
  await page.addScriptTag({ content: script, type: 'module' })
  await page.waitForFunction(() => window.show)
}

for (const renderer of ['webgl', 'canvas']) {
  test(`with ${renderer}, layers draw a PNG atlas, and a crowd of any size is turned, scaled and tinted`, async ({
    page,
  }) => {
    await openPage(page, renderer)
    await page.evaluate(async () => {
      window.view = await show((scene, tiles) => {
        scene.addCells('ground', tiles, { pitchX: 10, pitchY: 10, top: 180 })
        scene.addCrowd('crowd', tiles)
      })
    })
    await expect(page.locator('canvas')).toHaveAttribute('data-renderer', renderer)

    // Quads; points; and more quads than a crowd, because one giant is too big to be a point.
    for (const [count, giant] of [
      [6, 1],
      [20_000, 1],
      [20_000, 3],
    ]) {
      const colours = await page.evaluate(
        ([length, giantScale]) => {
          const rows = [
            { tile: TILE.arrow, x: 30, y: 30 },
            { tile: TILE.arrow, x: 80, y: 30, angle: Math.PI / 2 },
            { tile: TILE.arrow, x: 140, y: 30, scale: 1.75, tint: 0xffff00 },
            { tile: TILE.trimmed, x: 30, y: 80 },
            { tile: TILE.turned, x: 80, y: 80 },
            { tile: TILE.block, x: 140, y: 100, scale: giantScale },
          ]
          // Those that matter come last, behind a heap of others.
          const of = (field, otherwise) => (id) => rows[length - 1 - id]?.[field] ?? otherwise
          view.paint((frame) => {
            cellsOf(frame, 'ground', 2, 1).tiles.set([TILE.block, TILE.slab])
            paintEntities(view.world, frame, 'crowd', [...Array(length).keys()], {
              ...{ tile: of('tile', TILE.block), x: of('x', 30), y: of('y', 140) },
              ...{ angle: of('angle', 0), scale: of('scale', 1), tint: of('tint', 0xffffff) },
            })
          })
          const points = '20,30 39,30 30,38 80,20 80,39 88,30 121,30 158,38 25,80 35,80 70,80 89,80 5,185 15,185 25,185'
          return view.colours(...points.split(' ').map((point) => point.split(',').map(Number)))
        },
        [count, giant],
      )
      expect(colours, `${count} sprites, the largest ×${giant}`).toEqual([
        ...[RED, WHITE, BACKGROUND],
        ...[RED, WHITE, BACKGROUND],
        ...[RED, YELLOW],
        ...[BACKGROUND, BLUE],
        ...[RED, WHITE],
        ...[GREEN, BLUE, BACKGROUND],
      ])
    }
    await expect(page.locator('canvas')).toHaveAttribute('data-display-objects', '2')
  })
}

test('a game object lives as long as its entity, whatever becomes of the id', async ({ page }) => {
  await openPage(page)
  const { log, colours, follower } = await page.evaluate(async () => {
    const log = []
    let emitter: Phaser.GameObjects.Particles.ParticleEmitter
    const view = await show((scene) => {
      let made = 0
      scene.bindEntities('heroes', {
        create(_entity, isNewborn) {
          log.push(`${isNewborn ? 'born' : 'found'} ${++made}`)
          const name = String(made)
          const sprite = scene.add.sprite(0, 0, 'art', 'arrow').setName(name)
          return sprite.on('destroy', () => log.push(`destroyed ${name}`))
        },
        remove(sprite) {
          log.push(`died ${sprite.name}`)
          sprite.destroy()
        },
      })
      scene.bindEntities('fires', { create: () => (emitter = scene.add.particles(0, 0, 'art', { emitting: false })) })
    })
    const paint = (step, ids, x = 50) => {
      log.push(`-- ${step}`)
      view.paint((frame) => {
        paintEntities(view.world, frame, 'heroes', ids, { x, y: (id) => 40 * id, angle: Math.PI, tint: 0xffff00 })
        paintEntities(view.world, frame, 'fires', [1], { x, y: 7 })
      })
    }
    paint('start', [1, 2])
    paint('another order', [2, 1])
    view.world.entities.countGenerations()[2]++
    paint('the id is reused', [1, 2])
    view.world.entities.forgetGenerations()
    paint('undo', [1])
    paint('move', [1], 100)
    const colours = await view.colours([90, 40], [109, 40], [50, 40])
    return { log, colours, follower: [emitter.x, emitter.follow.x] }
  })
  expect(log).toEqual([
    ...['-- start', 'found 1', 'found 2'],
    '-- another order',
    ...['-- the id is reused', 'born 3', 'died 2', 'destroyed 2'],
    ...['-- undo', 'found 4', 'destroyed 1', 'destroyed 3'],
    '-- move',
  ])
  expect(colours).toEqual([YELLOW, RED, BACKGROUND])
  expect(follower).toEqual([0, 100])
})

test('a tween, an animation, an emitter or a timer keeps a scene awake, and it rests after each', async ({ page }) => {
  await openPage(page)
  await page.evaluate(async () => {
    window.view = await show(() => {}, { isStill: true })
    const { add, tweens, anims, time } = view.scene
    const sprite = add.sprite(50, 50, 'art', 'block')
    add.container(0, 0, [sprite])
    anims.create({ key: 'blink', frames: ['block', 'slab'].map((frame) => ({ key: 'art', frame })), repeat: -1 })
    window.motions = {
      tween: () => tweens.add({ targets: sprite, x: 150, repeat: -1 }),
      animation: () => sprite.play('blink'),
      emitter: () => add.particles(50, 50, 'art', { frame: 'block', lifespan: 50 }),
      timer: () => time.addEvent({ delay: 60_000 }),
    }
  })
  const picturesInTenFrames = () =>
    page.evaluate(async () => {
      const before = view.scene.game.loop.frame
      await frames(10)
      return view.scene.game.loop.frame - before
    })
  for (const name of ['tween', 'animation', 'emitter', 'timer']) {
    await expect.poll(picturesInTenFrames).toBe(0)
    await page.evaluate((motion) => void Object.assign(window, { running: motions[motion]() }), name)
    await expect.poll(picturesInTenFrames, { message: name }).toBeGreaterThanOrEqual(9)
    await page.evaluate(() => void (running.stop ? running.stop() : running.remove()))
  }
  await expect.poll(picturesInTenFrames).toBe(0)
})

test('a still scene lets time pass without drawing, and a kept grid is uploaded once', async ({ page }) => {
  await openPage(page)
  const result = await page.evaluate(async () => {
    const view = await show((scene, tiles) => scene.addCells('ground', tiles), { isStill: true })
    let uploads = 0
    const { texImage2D } = WebGLRenderingContext.prototype
    WebGLRenderingContext.prototype.texImage2D = function (...input) {
      if (input[2] === this.LUMINANCE) uploads++
      return texImage2D.apply(this, input)
    }
    const terrain = Uint8Array.of(TILE.block)
    const turn = () => {
      const sources = { columns: 1, rows: 1, from: [terrain] }
      view.paint((frame) => keptCells(view.world, frame, 'ground', sources, ({ tiles }) => tiles.set(terrain)))
      return view.colours([5, 5])
    }
    const colours = [await turn(), await turn(), await turn()]
    terrain[0] = TILE.slab
    colours.push(await turn())
    view.feed.isRunning = true
    await turn()
    await frames(2)
    const [drawn, advanced] = [view.scene.game.loop.frame, view.feed.advances]
    await frames(10)
    const idle = { drawn: view.scene.game.loop.frame - drawn, advanced: view.feed.advances - advanced }
    return { colours: colours.flat(), uploads, idle }
  })
  expect(result).toEqual({ colours: [GREEN, GREEN, GREEN, BLUE], uploads: 2, idle: { drawn: 0, advanced: 10 } })
})

test('a grid that changes is right wherever the camera goes, though only the rows in sight are uploaded', async ({
  page,
}) => {
  await openPage(page)
  const colours = await page.evaluate(async () => {
    const view = await show((scene, tiles) => scene.addCells('grid', tiles, { pitchX: 1, pitchY: 1 }))
    view.paint((frame) => {
      const { tiles, stride } = cellsOf(frame, 'grid', 200, 200)
      tiles.fill(TILE.block).fill(TILE.slab, 150 * stride, 151 * stride)
    })
    view.scene.camera.zoomBy(20)
    const seen = []
    for (const y of [10.5, 150.5, 151.5, 195]) {
      view.scene.camera.lookAt({ x: 100.5, y })
      seen.push(...(await view.colours([100, 100])))
    }
    return seen
  })
  expect(colours).toEqual([GREEN, BLUE, GREEN, GREEN])
})

test('two scenes share a page, each can be taken down, and none sees the textures of another', async ({ page }) => {
  await openPage(page)
  const colours = await page.evaluate(async () => {
    const open = (blockColour) =>
      show(
        (scene) => {
          scene.anims.create({ key: 'idle', frames: [{ key: 'art', frame: 'block' }] })
          scene.add.sprite(50, 50, 'art').play('idle')
        },
        { blockColour },
      )
    const [one, two] = await Promise.all([open('#f00'), open('#0f0')])
    const seen = [await one.colours([50, 50]), await two.colours([50, 50])]
    one.close()
    seen.push(await two.colours([50, 50]))
    two.close()
    await frames(1)
    const three = await open('#ff0')
    seen.push(await three.colours([50, 50]))
    return seen.flat()
  })
  expect(colours).toEqual([RED, GREEN, GREEN, YELLOW])
  await expect(page.locator('canvas')).toHaveCount(1)
})

test.describe('mistakes', () => {
  test.use({ allowedProblems: /404|Failed to process file/ })

  test('a missing picture or frame is named', async ({ page }) => {
    await openPage(page)
    const failures = await page.evaluate(() => {
      const withFrame = (scene, tiles) => tiles.constructor.fromTexture(scene, 'art', { dragon: 1 })
      const attempts = [show(() => {}, { url: 'assets/lost.png' }), show(withFrame)]
      return Promise.all(attempts.map((attempt) => attempt.catch(({ message }) => message)))
    })
    expect(failures).toEqual([
      'The scene could not load "art" from assets/lost.png.',
      '"art" has no frame "dragon". It has: arrow, block, slab, trimmed, turned.',
    ])
  })
})
