import { startGame } from 'myriad-arcade/page'
import game from './game.ts'
import icon from './icon.svg'
import { Scene } from './scene.ts'

const rain = { game, Scene, title: 'Rain', goal: 'Catch the drops. They fall ever faster.', score: 'caught' }

startGame(document.body, rain, {
  icon,
  accent: '#7cc8ff',
  colors: { page: '#0d1522', panel: '#152238', raised: '#203453', line: '#2c456b', muted: '#a9bfdc' },
  worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
})
