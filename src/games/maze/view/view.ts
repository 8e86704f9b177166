import { pluralize } from 'myriad-arcade/engine'
import type { Update } from 'myriad-arcade/phaser'
import { type GameView, isTouch } from 'myriad-arcade/ui'
import soundtrack from '../../../../assets/sounds/maze.json' with { type: 'json' }
import type { MazeConfig } from '../config.ts'
import type { MazeHud } from '../paint.ts'
import { FINALE_MS, finaleOf } from './finales.ts'
import { MazeScene } from './scene.ts'
import { starsFor, twoStarMoves } from './stars.ts'

type MazeUpdate = Update<MazeHud, MazeConfig>

export const view: GameView<MazeHud, MazeConfig> = {
  goal: ({ stats: { par } }) =>
    par === undefined
      ? 'Reach any exit, and keep off the red: a ghost can get there.'
      : `Bring any flame to the exit. Par is ${par} moves, for three stars.`,
  Scene: MazeScene,
  controls: [
    { label: 'Left', keys: ['ArrowLeft', 'KeyA'], icon: 'left', button: 'left', line: 'left', repeats: true },
    { label: 'Up', keys: ['ArrowUp', 'KeyW'], icon: 'up', button: 'up', line: 'up', repeats: true },
    { label: 'Down', keys: ['ArrowDown', 'KeyS'], icon: 'down', button: 'down', line: 'down', repeats: true },
    { label: 'Right', keys: ['ArrowRight', 'KeyD'], icon: 'right', button: 'right', line: 'right', repeats: true },
    {
      label: 'Wait',
      keys: [' ', '.'],
      icon: 'wait',
      button: 'centre',
      line: 'wait',
      repeats: true,
      when: ({ pace }) => pace === undefined,
    },
    {
      label: 'Next clone',
      keys: ['c', 'e'],
      icon: 'swap',
      button: 'action',
      line: 'next',
      when: ({ frame }) => frame.hud.clones > 1,
    },
  ],
  gestures: [
    ['Swipe', 'to step that way.', 'touch'],
    ['Tap', 'a blue clone to take it over.', 'touch'],
    ['Click', 'a blue clone to take it over.', 'mouse'],
  ],
  legend: [
    { sprite: 'player', label: 'You', help: 'The clone that is burning bright.' },
    { sprite: 'passive', label: 'Resting clone', help: 'Ghosts cannot touch it or pass it. Switching takes a turn.' },
    { sprite: 'exit', label: 'Exit', help: 'Any one will do. Ghosts keep off it.' },
    { sprite: 'reach', label: 'Within reach', help: 'A ghost is here, or may be after your move.' },
    { sprite: 'ghost', label: 'Ghost', help: 'Drifts one cell a turn, in any direction, at random.' },
    { sprite: 'patrol', label: 'Guard', help: 'Patrols a straight line, and turns about at whatever blocks it.' },
    { sprite: 'chaser', label: 'Moth', help: 'Chases the bright clone, and never goes round a wall.' },
    { sprite: 'arrowRight', label: 'Next step', help: 'Where a guard or a moth will go. With no arrow, it stays.' },
    { sprite: 'sunPlate', label: 'Plate', help: 'While a clone is on it, the doors with its emblem are open.' },
    { sprite: 'sunDoor', label: 'Door', help: 'Stops clones, guards and moths, but never shuts on one.' },
  ],
  ...soundtrack,
  status: ({ stats, config }) => [
    { label: 'Moves', value: stats.moves as number },
    stats.par === undefined
      ? { label: 'Ghosts', value: stats.ghosts as number }
      : { label: 'Par', value: stats.par as number },
    ...(config.endless ? [{ label: 'Caught', value: stats.catches as number }] : []),
  ],
  message,
  announce: ({ frame: { focus, hud }, outcome, line }) => {
    if (!focus || hud.choosing || line === undefined) return ''
    return `${outcome === 'none' ? 'Blocked. ' : ''}Column ${Math.ceil(focus.x)}, row ${Math.ceil(focus.y)}. Open: ${hud.openWays.join(', ') || 'none'}. ${hud.walkers}`.trim()
  },
  score: {
    label: 'Fewest moves',
    better: 'lower',
    perLevel: true,
    of: ({ status, stats }) => (status === 'won' ? (stats.moves as number) : undefined),
  },
  stars: ({ status, stats: { moves, par } }) =>
    status === 'won' && par !== undefined ? starsFor(moves as number, par as number) : undefined,
  ending: (update) => {
    const text = [message(update), verdictOnPar(update)].join(' ').trim()
    const finale = finaleOf(update)
    if (finale) return { ...finale, text: `${finale.text} ${text}`, delayMs: FINALE_MS }
    return { title: update.status === 'won' ? 'Out into the night' : 'Snuffed out', text }
  },
}

const WARNINGS = { here: 'A ghost can reach you here!', near: 'A ghost is close.', none: '' }

function message({ status, stats, frame: { hud } }: MazeUpdate): string {
  const moves = pluralize(stats.moves as number, 'move')
  if (status === 'won') return `You escaped in ${moves}.`
  if (status === 'lost') return `A ghost caught you after ${moves}.`
  if (hud.choosing) return isTouch.value ? 'Tap a blue clone to begin.' : 'Click a blue clone to begin, or press C.'
  return WARNINGS[hud.danger]
}

function verdictOnPar({ status, stats }: MazeUpdate): string {
  const { moves, par } = stats as { moves: number; par?: number }
  if (status !== 'won' || par === undefined) return ''
  if (moves <= par) return 'That is par: there is no shorter way.'
  return moves <= twoStarMoves(par) ? `Par is ${par}.` : `Par is ${par}, and ${twoStarMoves(par)} earns two stars.`
}
