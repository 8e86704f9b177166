export const LEGEND = [
  { sprite: 'player', label: 'You', help: 'The arrow on the maps. A turn is a move, like a step.' },
  { sprite: 'ghost', label: 'Ghost', help: 'Jumps at random. Come next to one, and you wake somewhere else.' },
  { sprite: 'zombie', label: 'Zombie', help: 'Follows you and takes a life. It cuts corners, but a wall can trap it.' },
  { sprite: 'exit', label: 'Exit', help: 'The way on. No monster enters it.' },
  { sprite: 'wall', label: 'Wall', help: 'The maps show what lies behind it.' },
]
