import { formatCount } from 'myriad-arcade/engine'
import type { GameView } from 'myriad-arcade/ui'
import soundtrack from '../../../../assets/sounds/adventure.json' with { type: 'json' }
import type { AdventureConfig } from '../config.ts'
import type { AdventureHud } from '../paint.ts'
import { Panel, Whereabouts } from './panel.tsx'
import { AdventureScene } from './scene.ts'

const POINTING = 'an exit to take it, a thing to look at it or pick it up, or a room on the map to walk there.'

export const view: GameView<AdventureHud, AdventureConfig> = {
  goal: 'Type what you want to do, such as "open the box" or "go north". Look at everything, and type "hint" if you are stuck.',
  Scene: AdventureScene,
  Panel,
  Overlay: Whereabouts,
  controls: [],
  gestures: [
    ['Type', 'a command and press Enter. "help" lists the commands.'],
    ['Up and Down', 'bring back what you typed before.', 'mouse'],
    ['Tab', 'finishes a word.', 'mouse'],
    ['Click', POINTING, 'mouse'],
    ['Tap', POINTING, 'touch'],
  ],
  legend: [
    { sprite: 'player', label: 'You', help: 'The map grows as you explore.' },
    { sprite: 'across', label: 'Passage', help: 'Joins two rooms that you have seen.' },
    { sprite: 'unknown', label: 'Unexplored', help: 'A way that you have not been.' },
    { sprite: 'locked', label: 'Locked or blocked', help: 'For now.' },
    { sprite: 'up', label: 'Way up', help: 'Once it is explored, dots show where it leads.' },
    { sprite: 'down', label: 'Way down', help: 'The same, downward.' },
  ],
  ...soundtrack,
  status: ({ stats, frame: { hud } }) => [
    { label: 'Score', value: hud.score.toFixed(1) },
    { label: 'Puzzles', value: `${hud.puzzlesSolved} of ${hud.puzzles}` },
    { label: 'Rooms', value: `${formatCount(stats.roomsVisited as number)} of ${formatCount(stats.rooms as number)}` },
  ],
  // The transcript tells what happened, and how the story ends.
  message: () => '',
  ending: () => undefined,
  score: {
    label: 'High score',
    better: 'higher',
    perLevel: true,
    of: ({ status, frame }) => (status === 'won' ? frame.hud.score : undefined),
  },
}
