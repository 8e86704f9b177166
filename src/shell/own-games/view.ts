import type { AnyDefinition } from '../../engine/simulation/define-game.ts'
import type { Game, Stats } from '../../engine/simulation/game.ts'
import { formatCount } from '../../engine/text/wording.ts'
import { PlainScene } from '../../render/plain-scene.ts'
import type { Control, GameView } from '../../view-kit/game-view.ts'
import type { PageGame } from './page-game.ts'
import { nameInWords } from './words.ts'

const DIRECTIONS: Record<string, string[]> = {
  up: ['ArrowUp', 'w'],
  down: ['ArrowDown', 's'],
  left: ['ArrowLeft', 'a'],
  right: ['ArrowRight', 'd'],
}
/** For other actions, in turn. None is a shortcut of the shell's. */
const SPARE_KEYS = [' ', 'z', 'x', 'c', 'v', 'e']
const FIGURES_SHOWN = 4

/** The shell's view of somebody's game: the base game's or a plain one, with what its author gave laid over it. */
export function viewOf(own: PageGame, base: GameView | undefined): GameView {
  const { game, goal, Scene, controls, status, score, sounds } = own
  const view = { ...(base ?? plainView(own)) }
  if (goal !== undefined) view.goal = goal
  if (Scene) view.createScene = (session): never => new Scene(session as never) as never
  if (controls) view.controls = [...controlsOf(game, controls), ...(base?.controls ?? [])]
  if (status) view.status = ({ stats }): ReturnType<GameView['status']> => figuresOf(stats, status)
  if (sounds) view.soundtrack = { ...view.soundtrack, sounds: { ...view.soundtrack.sounds, ...sounds } }
  if (score) {
    view.score = {
      label: nameInWords(score),
      better: 'higher',
      perLevel: false,
      of: (update): number | undefined => (update.status === 'playing' ? undefined : Number(update.stats[score])),
    }
  }
  return view
}

function plainView({ game, score }: PageGame): GameView {
  return {
    goal: '',
    createScene: (session) => new PlainScene(session),
    controls: controlsOf(game, defaultKeys(game)),
    gestures: [],
    legend: [],
    soundtrack: { sounds: {} },
    status: ({ stats }) => figuresOf(stats, Object.keys(stats).slice(0, FIGURES_SHOWN)),
    message: ({ reply }) => reply,
    ending: ({ status, reply, stats }) => ({
      title: status === 'won' ? 'You won' : 'Game over',
      text: `${reply} ${score ? `${nameInWords(score)}: ${formatCount(Number(stats[score]))}` : ''}`.trim(),
    }),
  }
}

/** Each held key and simple command gets a key. With no clock and neither of those, time needs one. */
function defaultKeys(game: Game): Record<string, string[]> {
  const names = [...game.keys, ...Object.keys((game.definition as AnyDefinition).commands ?? {})]
  const spare = [...SPARE_KEYS]
  return Object.fromEntries(
    (names.length === 0 && !game.pace ? ['tick'] : names).map((name) => [
      name,
      Object.hasOwn(DIRECTIONS, name) ? DIRECTIONS[name] : spare.splice(0, 1),
    ]),
  )
}

function controlsOf(game: Game, keysByAction: NonNullable<PageGame['controls']>): Control[] {
  return Object.entries(keysByAction).map(([action, keys]) => {
    const isDirection = Object.hasOwn(DIRECTIONS, action)
    return {
      label: nameInWords(action),
      keys: keys.map((key) => (key.length === 1 ? key.toLowerCase() : key)),
      icon: isDirection ? action : 'step',
      button: isDirection ? (action as Control['button']) : 'action',
      ...(game.keys.includes(action) ? { holds: action } : { line: action, repeats: true }),
    }
  })
}

function figuresOf(stats: Stats, names: readonly string[]): ReturnType<GameView['status']> {
  return names.map((name) => {
    const value = stats[name]
    return { label: nameInWords(name), value: typeof value === 'number' ? value : String(value ?? '–') }
  })
}
