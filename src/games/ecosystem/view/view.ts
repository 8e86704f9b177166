import type { GameView, Gesture } from 'myriad-arcade/ui'
import soundtrack from '../../../../assets/sounds/ecosystem.json' with { type: 'json' }
import type { EcosystemConfig } from '../config.ts'
import { describeLife } from '../observe.ts'
import type { EcosystemHud } from '../paint.ts'
import { speciesOf } from '../species-table.ts'
import { CONTROLS } from './controls.ts'
import { type EcosystemUpdate, instrumentsOf } from './instruments.ts'
import { IntroChoices } from './panel/intro-choices.tsx'
import { Overlay } from './panel/overlay.tsx'
import { Panel } from './panel/panel.tsx'
import { endingOf, starsOf } from './scenario.ts'
import { EcosystemScene } from './scene.ts'
import { spriteOf } from './tiles.ts'
import { toyView } from './toy/view.tsx'
import {
  capitalise,
  causeOfDeath,
  describeAbility,
  describeSpecies,
  describeSurroundings,
  describeYear,
  ownNews,
  sentenceOf,
} from './wording.ts'

/** Turns of food at which the player is warned. */
const HUNGRY_AT = 8

export const view: GameView<EcosystemHud, EcosystemConfig> = {
  goal,
  IntroChoices,
  Scene: EcosystemScene,
  controls: CONTROLS,
  hasOwnClock: true,
  gestures,
  legend: ({ config }) =>
    speciesOf(config).map((row, _, species) => ({
      ...spriteOf(row),
      label: row.label,
      help: describeSpecies(row, species),
    })),
  ...soundtrack,
  status: ({ tick, stats, config, frame: { hud } }) => [
    hud.winters === undefined ? { label: 'Turn', value: tick } : { label: 'Winters', value: hud.winters },
    hud.human && config.hunger.enabled
      ? { label: 'Food', value: hud.foodTurns }
      : { label: 'Organisms', value: stats.organisms as number },
    ...(hud.human
      ? [
          { label: 'Strength', value: hud.human.strength },
          { label: capitalise(config.ability), value: describeAbility(hud).replace(/ turns?|ready (?=in)/, '') },
        ]
      : []),
  ],
  message,
  announce: ({ tick, config, frame: { hud }, line }) => {
    if (line === undefined) return ''
    const power = hud.human && `${capitalise(config.ability)}: ${describeAbility(hud)}.`
    return [`Turn ${tick}.`, describeSurroundings(hud, speciesOf(config)), power, describeYear(hud)]
      .filter(Boolean)
      .join(' ')
  },
  score: {
    label: 'Longest survival',
    better: 'higher',
    perLevel: true,
    ignores: ['ability'],
    of: ({ events, frame: { hud } }) =>
      (causeOfDeath(events) && !hud.edited && !hud.scenario && (hud.winters ?? hud.turnsSurvived)) || undefined,
  },
  stars: starsOf,
  ending: endingOf,
  travelLine: (session, way) => (way === 'undo' ? instrumentsOf(session).strokes.undoLine : way),
  keep: (session) => instrumentsOf(session).census.pack(),
  Panel,
  Overlay,
  variant: ({ config }) => (config.screen === 'toy' ? toyView : undefined),
}

function goal({ config, frame: { hud } }: EcosystemUpdate): string {
  if (hud.scenario) return hud.scenario.goal
  if (!hud.human) return 'Run the clock and watch, or paint and tune the world as it lives.'
  if (hud.forecast && hud.flock)
    return 'Survive as many winters as you can. Lead your flock to grass, and pick guarana berries for yourself. In winter you must eat sheep, but only those you spare bear lambs. Strike a wolf that comes beside you, or shield the flock.'
  const food = config.hunger.enabled ? ' Step onto plants to eat, or you will starve.' : ''
  return `Keep the human alive for as many turns as you can.${food} A red cross marks a deadly step.`
}

function gestures({ frame: { hud } }: EcosystemUpdate): Gesture[] {
  const steps: Gesture[] = hud.human ? [['Swipe', 'to step that way.', 'touch']] : []
  const press = (effect: string): Gesture[] => [
    ['Tap', effect, 'touch'],
    ['Click', effect, 'mouse'],
  ]
  if (hud.scenario?.placements) return [...steps, ...press('a cell to place one, at any turn.')]
  const painting: Gesture[] = hud.scenario ? [] : [['Pick a species', 'under Paint, then drag to add it.']]
  return [...steps, ...press('an organism to inspect it.'), ...painting]
}

function message({ events, line, reply, config, frame: { hud } }: EcosystemUpdate): string {
  if (hud.human) {
    // The turns of a running clock pass too quickly to be read, or read out.
    if (line === undefined) return ''
    const isWeak = hud.foodTurns <= config.hunger.weakAt
    const isLow = isWeak || hud.foodTurns <= HUNGRY_AT
    const warning =
      config.hunger.enabled && isLow && (isWeak ? 'You are weak with hunger: eat!' : 'You are starving: eat!')
    const isAnnounced = events.some(({ type }) => type === 'autumn' || type === 'winter' || type === 'spring')
    return [reply, ownNews(events, speciesOf(config)), isAnnounced && describeYear(hud), warning]
      .filter(Boolean)
      .join(' ')
  }
  if (line !== undefined && reply) return reply
  const cause = causeOfDeath(events)
  if (hud.scenario || (!cause && hud.turnsSurvived === 0)) return ''
  const score = `You survived ${describeLife(hud.turnsSurvived, hud.winters)}.`
  return cause ? `${sentenceOf(cause, speciesOf(config))}. ${score}` : `${score} The world goes on.`
}
