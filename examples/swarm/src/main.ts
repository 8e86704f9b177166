import { type PageGame, sharing, startGame } from 'myriad-arcade/page'
import game from './game.ts'
import icon from './icon.svg'
import { type Hud, Scene } from './scene.ts'

const blip = (wave: string, note: string, slideTo: string, length: number) => [{ wave, note, slideTo, length }]

const swarm: PageGame<Hud> = {
  game,
  Scene,
  goal: 'Last five minutes. Gems win you upgrades and charge your ring of fire, which spreads through a crowd.',
  score: 'kills',
  status: ['seconds', 'hearts', 'rank', 'fire', 'kills'],
  controls: [
    { label: 'Move', keys: ['Arrows', 'LeftStick'], line: 'move' },
    { label: 'Aim', keys: ['PointerDirection', 'RightStick'], line: 'aim' },
    { label: 'Fire', keys: ['Space', 'RightClick', 'GamepadRT'], holds: 'fire', icon: 'target' },
    ...['GamepadX', 'GamepadY', 'GamepadB'].map((key, index) => ({
      label: `Upgrade ${index + 1}`,
      keys: [String(index + 1), key],
      line: `choose ${index + 1}`,
      button: 'none' as const,
      when: ({ frame }: { frame: { hud: Hud } }) => frame.hud.offers.length > 0,
    })),
  ],
  sounds: {
    gem: blip('sine', 'E6', 'B6', 0.05),
    rank: blip('square', 'C5', 'C6', 0.3),
    bite: blip('sawtooth', 'A3', 'A2', 0.2),
  },
}

startGame(document.body, swarm, {
  icon,
  extras: [sharing],
  accent: '#ff9d3c',
  colors: { page: '#150e17', panel: '#1d1420', raised: '#3a2838', line: '#54384e', muted: '#d3b8c8' },
  worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
})
