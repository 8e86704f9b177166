import { startArcade } from 'myriad-arcade/page'
import game from './game.ts'
import { Scene } from './scene.ts'

const goal = 'Last five minutes. Gems make you stronger and charge your ring of fire, which spreads through a crowd.'
const blip = (wave: string, note: string, slideTo: string, length: number) => [{ wave, note, slideTo, length }]
const sounds = {
  gem: blip('sine', 'E6', 'B6', 0.05),
  level: blip('square', 'C5', 'C6', 0.3),
  ring: blip('noise', 'C6', 'C3', 0.5),
  bite: blip('sawtooth', 'A3', 'A2', 0.2),
}
const swarm = { game, Scene, goal, sounds, score: 'kills', status: ['seconds', 'hearts', 'level', 'fire', 'kills'] }

startArcade(document.body, [swarm], {
  worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
})
