import soundtrack from '../../../../assets/sounds/ecosystem.json' with { type: 'json' }
import { countOf } from '../../../engine/text/wording.ts'
import type { GameView } from '../../../view-kit/game-view.ts'
import type { EcosystemConfig } from '../config.ts'
import type { EcosystemHud } from '../paint.ts'
import { SPECIES } from '../species.ts'
import { CONTROLS } from './controls.ts'
import { type EcosystemUpdate, labOf } from './lab.ts'
import { Overlay } from './panel/overlay.tsx'
import { Panel } from './panel/panel.tsx'
import { EcosystemScene } from './scene.ts'
import { causeOfDeath, describeImmortality, describeSurroundings, ownNews, sentenceOf } from './wording.ts'

export const view: GameView<EcosystemHud, EcosystemConfig> = {
  goal: 'Keep the human alive for as many turns as you can: a red cross marks a deadly step. Or start the clock and just watch.',
  createScene: (session) => new EcosystemScene(labOf(session)),
  controls: CONTROLS,
  gestures: [
    ['Swipe', 'to step that way.'],
    ['Click or tap', 'an organism to inspect it.'],
    ['Pick a pink tile', 'under Paint, then click or drag to add organisms.'],
  ],
  legend: SPECIES.map(({ id, label, about }) => ({ sprite: id, label, help: about })),
  soundtrack,
  status: ({ tick, stats, frame: { hud } }) => [
    { label: 'Turn', value: tick },
    { label: 'Organisms', value: stats.organisms as number },
    ...(hud.human ? [{ label: 'Immortality', value: describeImmortality(hud) }] : []),
  ],
  message,
  announce: ({ tick, frame: { hud }, line }) => {
    if (line === undefined) return ''
    const power = hud.human && `Immortality: ${describeImmortality(hud)}.`
    return [`Turn ${tick}.`, describeSurroundings(hud), power].filter(Boolean).join(' ')
  },
  score: {
    label: 'Most turns survived',
    better: 'higher',
    perLevel: true,
    of: ({ events, frame: { hud } }) => (causeOfDeath(events) && !hud.edited && hud.turnsSurvived) || undefined,
  },
  Panel,
  Overlay,
}

function message({ events, line, frame: { hud } }: EcosystemUpdate): string {
  if (!hud.human) {
    const cause = causeOfDeath(events)
    if (!cause && hud.turnsSurvived === 0) return ''
    const score = `You survived ${countOf(hud.turnsSurvived, 'turn')}.`
    return cause ? `${sentenceOf(cause)}. ${score}` : `${score} The world goes on.`
  }
  // The turns of a running clock pass too quickly to be read, or read out.
  return line === undefined ? '' : ownNews(events)
}
