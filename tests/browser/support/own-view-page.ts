// A page for own-view.spec.ts. It uses the built package as a Phaser developer would, by the manual alone.
import { defineGame, paintEntities, query, spawn } from 'myriad-arcade'
import { mountGame, startArcade } from 'myriad-arcade/page'
import { GameScene } from 'myriad-arcade/phaser'
import { Button } from 'myriad-arcade/ui'
import { h } from 'preact'
import { useState } from 'preact/hooks'

/** It shows in its stats the last line of each command, and what is held. */
function defineYard(step = 1) {
  const note =
    (name) =>
    ({ values }, ...words) => {
      values[name] = words.join(' ')
      values.lines++
      return 'free'
    }
  return defineGame({
    id: 'yard',
    components: { position: { x: Float32Array, y: Float32Array } },
    resources: () => ({ values: { count: 0, lines: 0, place: '', move: '', aim: '', honk: 'never' } }),
    keys: ['up', 'left', 'fire', 'dash'],
    pace: () => 30,
    setup: (world) => spawn(world, { position: { x: 20, y: 15 } }),
    commands: {
      place: { args: 'X Y', run: note('place') },
      move: { args: 'X Y', run: note('move') },
      aim: { args: 'X Y', run: note('aim') },
      honk: note('honk'),
    },
    systems: {
      counting({ values }) {
        values.count += step
      },
    },
    stats: ({ values, held }) => ({ ...values, held: [...held].sort().join() }),
    paint(world, frame) {
      const { position } = world.components
      Object.assign(frame, { width: 40, height: 30, focus: { x: 20, y: 15 } })
      paintEntities(world, frame, 'heroes', query(world, [position]), position)
    },
  })
}

/** A second of a steady level, as a WAV file. */
function soundUrl() {
  const text = (word) => new DataView(new TextEncoder().encode(word).buffer).getUint32(0, true)
  const header = [text('RIFF'), 8036, text('WAVE'), text('fmt '), 16, 0x10001, 8000, 8000, 0x80001, text('data'), 8000]
  return URL.createObjectURL(new Blob([Uint32Array.from(header), new Uint8Array(8000).fill(200)]))
}

/** A scene of these methods. It is `window.scene` once it has been created. */
function sceneOf(methods) {
  class Scene extends GameScene {
    init() {
      this.events.once('create', () => Object.assign(window, { scene: this }))
    }
  }
  Object.assign(Scene.prototype, methods)
  return Scene
}

/** The colour of the next picture at a point of the canvas in CSS pixels, with a hex digit for each channel. */
function colourAt(x, y) {
  const { game } = window.scene
  return new Promise((resolve) => {
    game.events.once('postrender', () => {
      const context = new OffscreenCanvas(1, 1).getContext('2d')
      context.drawImage(game.canvas, -x * devicePixelRatio, -y * devicePixelRatio)
      resolve([...context.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((byte) => (byte >> 4).toString(16)).join(''))
    })
    window.scene.wake()
  })
}

function Panel({ session }) {
  const [honks, setHonks] = useState(1)
  function onPress() {
    session.send(`honk ${honks}`)
    setHonks(honks + 1)
  }
  return h(Button, { label: `Last honk: ${session.update.value.stats.honk}`, onPress })
}

async function mount(view = {}, element = document.getElementById('one')) {
  window.game = await mountGame(element, { game: defineYard(), ...view }, { intro: false, seed: 1 })
}

Object.assign(window, { defineYard, mountGame, startArcade, mount, Panel, sceneOf, soundUrl, colourAt, log: [] })
