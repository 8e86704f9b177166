import { formatCount, pluralize } from 'myriad-arcade/engine'
import { Button, Sprite } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import type { JournalPage } from '../../journal.ts'
import type { Species } from '../../species.ts'
import { card } from '../card.ts'
import { music } from '../controls.ts'
import type { EcosystemUpdate, Instruments } from '../instruments.ts'
import { linesOf } from '../log.ts'
import { ABILITY_HELP, capitalise, describeAbility, rowOf } from '../wording.ts'
import { SpeciesSprite } from './widgets.tsx'

export function PlayTab({ instruments }: { instruments: Instruments }): JSX.Element {
  const update = instruments.shown.value
  const species = instruments.species.value
  const { human, turnsSurvived, winters, scenario } = update.frame.hud
  const [best] = instruments.session.arcade.bestScores()
  const life = winters === undefined ? { Survived: turnsSurvived } : { Winters: winters }
  const figures = { ...life, ...(!scenario && { Best: best }), Strength: human?.strength }
  const pages = instruments.log.value
  return (
    <>
      {(human || !scenario) && (
        <div class="eco-hero">
          {human ? <SpeciesSprite row={rowOf(species, 'human')} /> : <Sprite card={card} name="skull" />}
          <dl class="eco-figures">
            {Object.entries(figures).map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value === undefined ? '–' : formatCount(value)}</dd>
              </div>
            ))}
          </dl>
          <Button
            label="Music"
            hint={`Music is ${music.isOn ? 'on' : 'off'} (M)`}
            icon="music"
            iconOnly
            pressed={music.isOn}
            onPress={music.toggle}
          />
        </div>
      )}
      {human && <Ability update={update} />}
      {human && update.config.hunger.enabled && <Food update={update} />}
      {!human && !scenario && <p class="eco-vacancy muted">There is no human. Add one under Paint.</p>}
      <section class="eco-log" aria-label="Log">
        {pages.length === 0 && <p class="muted">Fights, meals and births will be told here.</p>}
        {pages.map((page) => (
          <Page key={page.tick} page={page} species={species} />
        ))}
      </section>
    </>
  )
}

/** A bar that drains while the ability lasts, and fills as it recovers. */
function Ability({ update: { frame, config } }: { update: EcosystemUpdate }): JSX.Element {
  const { abilityTurns, abilityLength, cooldownTurns } = frame.hud
  const state = abilityTurns > 0 ? 'active' : cooldownTurns > 0 ? 'cooling' : 'ready'
  const share = {
    active: abilityTurns / abilityLength,
    cooling: 1 - cooldownTurns / config.immortality.cooldown,
    ready: 1,
  }[state]
  return (
    <p
      class="eco-bar eco-power"
      title={ABILITY_HELP[config.ability]}
      data-state={state}
      style={{ '--share': Math.min(1, Math.max(0, share)) }}
    >
      <span>{capitalise(config.ability)}</span> <strong>{describeAbility(frame.hud)}</strong>
    </p>
  )
}

function Food({ update: { frame, config } }: { update: EcosystemUpdate }): JSX.Element {
  const share = frame.hud.foodTurns / config.hunger.turns
  return (
    <p class="eco-bar" data-state={share < 0.3 ? 'low' : 'ready'} style={{ '--share': share }}>
      <span>Food</span> <strong>{pluralize(frame.hud.foodTurns, 'turn')}</strong>
    </p>
  )
}

function Page({ page, species }: { page: JournalPage; species: readonly Species[] }): JSX.Element {
  const { lines, isPartial } = linesOf(page, species)
  return (
    <div>
      <h2>Turn {formatCount(page.tick)}</h2>
      <ul>
        {lines.map(({ text, subject, times = 1, isOwn }) => (
          <li key={text} class={isOwn ? 'own' : undefined}>
            <SpeciesSprite row={subject} />
            {times > 1 ? `${text} ×${times}` : text}
          </li>
        ))}
        {isPartial && <li class="muted">and more, not listed</li>}
      </ul>
    </div>
  )
}
