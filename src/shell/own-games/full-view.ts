// Fills in whatever a game's view leaves out, and spells out its short forms. The five games' views pass here too.
import { InputError } from '../../engine/errors.ts'
import type { Game, Stats } from '../../engine/simulation/game.ts'
import { formatCount, quote, rounded } from '../../engine/text/wording.ts'
import { PlainScene } from '../../render/plain-scene.ts'
import type { Control, FullView, GameView, KeysByAction, Score } from '../../view-kit/game-view.ts'
import { isAnalogue, readKeyName } from '../../view-kit/keys.ts'
import { nameInWords } from './words.ts'

// Keys go by their places, so that they keep their shape and stay apart on any layout.
const DIRECTIONS: KeysByAction = {
  up: ['ArrowUp', 'KeyW', 'GamepadUp'],
  down: ['ArrowDown', 'KeyS', 'GamepadDown'],
  left: ['ArrowLeft', 'KeyA', 'GamepadLeft'],
  right: ['ArrowRight', 'KeyD', 'GamepadRight'],
}
/** For other actions, in turn. */
const SPARE_KEYS = [
  [' ', 'GamepadA'],
  ['KeyZ', 'GamepadB'],
  ['KeyX', 'GamepadX'],
  ['KeyC', 'GamepadY'],
  ['KeyV', 'GamepadLB'],
  ['KeyE', 'GamepadRB'],
]
const FIGURES_SHOWN = 4

/** `views` are laid one over another: that of a game, then those of the games that extend it. */
export function completeView(game: Game, views: readonly GameView[]): FullView {
  const given: GameView = Object.fromEntries(views.flatMap(Object.entries).filter(([, part]) => part !== undefined))
  const { status, score } = given
  const [first, ...later] = views.map(({ controls }) => controls)
  return {
    goal: '',
    Scene: PlainScene,
    gestures: [],
    legend: [],
    message: ({ reply }) => reply,
    ending: ({ status, reply, stats }) => ({
      title: status === 'won' ? 'You won' : 'Game over',
      text: `${reply} ${typeof score === 'string' ? `${nameInWords(score)}: ${formatCount(Number(stats[score]))}` : ''}`.trim(),
    }),
    ...given,
    controls: [...later.reverse(), first ?? defaultKeys(game)].flatMap((controls = []) => controlsOf(game, controls)),
    sounds: Object.assign({}, ...views.map(({ sounds }) => sounds)),
    status: status instanceof Function ? status : ({ stats }) => figuresOf(stats, status),
    score: typeof score === 'string' ? scoreOf(score) : score,
  }
}

/** Each held key gets a key, and so does each command that needs no arguments. With no clock and neither, time does. */
function defaultKeys({ keys, commands, pace }: Game): KeysByAction {
  const names = [...keys, ...commands.filter(({ needsArguments }) => !needsArguments).map(({ name }) => name)]
  const spare = [...SPARE_KEYS]
  return Object.fromEntries(
    (names.length === 0 && !pace ? ['tick'] : names).map((name) => [
      name,
      Object.hasOwn(DIRECTIONS, name) ? DIRECTIONS[name] : (spare.shift() ?? []),
    ]),
  )
}

function controlsOf(game: Game, controls: NonNullable<GameView['controls']>): Control[] {
  const list: Control[] = Array.isArray(controls)
    ? controls
    : Object.entries(controls).map(([action, keys]) => ({
        label: nameInWords(action),
        keys: [...keys],
        ...(Object.hasOwn(DIRECTIONS, action) && { icon: action, button: action as Control['button'] }),
        ...(game.keys.includes(action) ? { holds: action } : { line: action, repeats: true }),
      }))
  return list.map((control) => checked(game, control))
}

function checked(game: Game, control: Control): Control {
  const { label, line } = control
  const keys = control.keys.map((key) => readKeyName(key, label))
  const refuse = (reason: string): never => {
    throw new InputError(`The control ${quote(label)} ${reason}`)
  }
  const analogue = keys.find(isAnalogue)
  const plain = keys.find((key) => !isAnalogue(key))
  const command = game.commands.find(({ name }) => name.toLowerCase() === line?.toLowerCase())
  if (analogue && plain) refuse(`cannot have both ${analogue}, which gives two numbers, and ${quote(plain)}.`)
  if (analogue && line === undefined && !control.move) refuse(`needs a command to send the numbers of ${analogue} to.`)
  if (!analogue && command?.needsArguments)
    refuse(`would send "${command.name}" without its arguments. Write them too, or use Pointer or a stick.`)
  return { ...control, keys }
}

function scoreOf(stat: string): Score<unknown, unknown> {
  return {
    label: nameInWords(stat),
    better: 'higher',
    perLevel: false,
    of: ({ status, stats }) => (status === 'playing' ? undefined : Number(stats[stat])),
  }
}

function figuresOf(
  stats: Stats,
  names: readonly string[] = Object.keys(stats).slice(0, FIGURES_SHOWN),
): ReturnType<FullView['status']> {
  return names.map((name) => {
    const value = stats[name]
    return { label: nameInWords(name), value: typeof value === 'number' ? rounded(value) : String(value ?? '–') }
  })
}
