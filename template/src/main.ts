import { startArcade } from 'myriad-arcade/page'
import game from './game.ts'
import { Scene } from './scene.ts'

const rain = { game, Scene, title: 'Rain', goal: 'Catch the drops. They fall ever faster.', score: 'caught' }

startArcade(document.body, [rain], {
  worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
})
