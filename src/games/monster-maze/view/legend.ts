import type { MonsterUpdate } from './story.ts'

const LEGEND = [
  { sprite: 'player', label: 'You', help: 'The arrow on the map. A turn is a move, like a step.' },
  { sprite: 'ghost', label: 'Ghost', help: 'Jumps at random. Come next to one, and you wake somewhere else.' },
  { sprite: 'zombie', label: 'Zombie', help: 'Follows you and takes a life. It cuts corners, but a wall can trap it.' },
  {
    sprite: 'hunter',
    label: 'Hunter',
    help: 'Runs to a bright lamp. In the dark it goes to where it last knew you were, and prowls, but never into a dead end. It hears steps close by, and your breath once fear is past half.',
  },
  {
    sprite: 'flare',
    label: 'Flare',
    help: 'Lies in a dead end, and is found only by light. Lit, it drives the hunter off.',
  },
  { sprite: 'exit', label: 'Exit', help: 'The way on. No monster enters it.' },
  { sprite: 'wall', label: 'Wall', help: 'The map shows the corridors behind it.' },
]

/** A game with the hunter lists only the monsters that it has. */
export function legendOf({ config: { hunter, ghosts, zombies } }: MonsterUpdate): typeof LEGEND {
  const absent = hunter ? [ghosts === 0 && 'ghost', zombies === 0 && 'zombie'] : ['hunter', 'flare']
  return LEGEND.filter(({ sprite }) => !absent.includes(sprite))
}
