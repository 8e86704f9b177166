import { type Control, preference } from 'myriad-arcade/ui'
import { DIRECTIONS } from '../board.ts'
import { ABILITIES, type Ability, type EcosystemConfig } from '../config.ts'
import type { EcosystemHud } from '../paint.ts'
import type { EcosystemSession, EcosystemUpdate } from './instruments.ts'
import { capitalise, causeOfDeath } from './wording.ts'

type EcosystemControl = Control<EcosystemHud, EcosystemConfig>

/** The same switch as the arcade's own. */
export const music = preference('music', true)

const ABILITY_ICONS = {
  immortality: 'star',
  potion: 'flask',
  speed: 'step',
  shield: 'shield',
  purification: 'target',
} as const

export const CONTROLS: EcosystemControl[] = [
  move('left', ['ArrowLeft', 'KeyA', '4']),
  move('up-left', ['KeyQ', '7']),
  move('up', ['ArrowUp', 'KeyW', '8']),
  move('up-right', ['KeyE', '9']),
  move('down-left', ['KeyZ', '1']),
  move('down', ['ArrowDown', 'KeyS', '2']),
  move('down-right', ['KeyC', '3']),
  move('right', ['ArrowRight', 'KeyD', '6']),
  zigzag('up', ['ArrowUp', 'KeyW', '8']),
  zigzag('down', ['ArrowDown', 'KeyS', '2']),
  { label: 'Wait', keys: [' ', '5'], icon: 'wait', button: 'centre', line: 'wait', repeats: true },
  ...ABILITIES.map(ability),
  {
    ...{ label: 'Eat', keys: ['Delete', 'v'], icon: 'minus', button: 'action', line: 'eat' },
    when: (update) => isPlayed(update) && update.frame.hud.flock !== undefined,
  },
  { label: 'Save', keys: ['Home'], icon: 'save', button: 'none', press: ({ arcade }) => arcade.save() },
  { label: 'Load', keys: ['Insert'], icon: 'open', button: 'none', press: ({ arcade }) => arcade.restore() },
  { label: 'Step', keys: ['.'], icon: 'step', button: 'none', press: step, repeats: true },
  { label: 'Music on or off', keys: ['m'], icon: 'music', button: 'none', press: music.toggle },
]

/** Stops the clock and plays one turn. */
export function step(session: EcosystemSession): void {
  session.isPaused.value = true
  session.send('tick')
}

/** A world that is only watched has nobody to steer. A death leaves the pad as it is, under the player's thumb. */
function isPlayed({ events, frame: { hud } }: EcosystemUpdate): boolean {
  return hud.human !== undefined || hud.turnsSurvived > 0 || causeOfDeath(events) !== undefined
}

function ability(name: Ability): EcosystemControl {
  return {
    ...{ label: capitalise(name), keys: ['End', 'x'], icon: ABILITY_ICONS[name], button: 'action', line: name },
    when: (update) => isPlayed(update) && update.config.ability === name,
  }
}

function move(
  direction: Exclude<Control['button'], 'centre' | 'action' | 'none' | undefined>,
  keys: string[],
): EcosystemControl {
  return {
    ...{ label: capitalise(direction), keys, icon: direction, button: direction, line: direction, repeats: true },
    when: (update) => isPlayed(update) && direction in DIRECTIONS[update.frame.hud.grid],
  }
}

/** Hexagons have no neighbour straight above or below, so these arrows take the diagonal that keeps the column. */
function zigzag(direction: 'up' | 'down', keys: string[]): EcosystemControl {
  return {
    ...{ label: `Zigzag ${direction}`, keys, icon: direction, button: 'none', repeats: true },
    press: (session) => session.send(`${direction}-${(session.latest.frame.hud.human?.y ?? 0) % 2 ? 'left' : 'right'}`),
    when: (update) => isPlayed(update) && update.frame.hud.grid === 'hex',
  }
}
