import type { JSX } from 'preact'
import { formatCount } from '../../../../engine/text/wording.ts'
import { music } from '../../../../view-kit/storage/preferences.ts'
import { Button } from '../../../../view-kit/ui/button.tsx'
import { Sprite } from '../../../../view-kit/ui/sprite.tsx'
import { card } from '../card.ts'
import type { LogPage } from '../chronicle.ts'
import type { EcosystemUpdate, Lab } from '../lab.ts'
import { describeImmortality } from '../wording.ts'

export function PlayTab({ lab }: { lab: Lab }): JSX.Element {
  const update = lab.shown.value
  const { human, turnsSurvived } = update.frame.hud
  const [best] = lab.session.arcade.bestScores()
  const figures = { Survived: turnsSurvived, Best: best, Strength: human?.strength }
  const pages = lab.chronicle.pages()
  return (
    <>
      <div class="eco-hero">
        <Sprite card={card} name={human ? 'human' : 'skull'} />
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
      {human ? (
        <Immortality update={update} />
      ) : (
        <p class="eco-vacancy muted">There is no human. Add one under Paint.</p>
      )}
      <section class="eco-log" aria-label="Log">
        {pages.length === 0 && <p class="muted">Fights, meals and births will be told here.</p>}
        {pages.map((page) => (
          <Page key={page.tick} page={page} />
        ))}
      </section>
    </>
  )
}

/** A bar that drains while Immortality lasts, and fills as it recovers. */
function Immortality({ update: { frame, config } }: { update: EcosystemUpdate }): JSX.Element {
  const { immortalTurns, cooldownTurns } = frame.hud
  const { turns, cooldown } = config.immortality
  const state = immortalTurns > 0 ? 'active' : cooldownTurns > 0 ? 'cooling' : 'ready'
  const share = { active: immortalTurns / turns, cooling: 1 - cooldownTurns / cooldown, ready: 1 }[state]
  return (
    <p class="eco-power" data-state={state} style={{ '--share': Math.min(1, Math.max(0, share)) }}>
      <span>{state === 'active' ? 'Immortal' : 'Immortality'}</span> <strong>{describeImmortality(frame.hud)}</strong>
    </p>
  )
}

function Page({ page: { tick, lines, isPartial } }: { page: LogPage }): JSX.Element {
  return (
    <div>
      <h2>Turn {formatCount(tick)}</h2>
      <ul>
        {lines.map(({ text, subject, times, isOwn }) => (
          <li key={text} class={isOwn ? 'own' : undefined}>
            <Sprite card={card} name={subject} />
            {times > 1 && !isPartial ? `${text} ×${times}` : text}
          </li>
        ))}
        {isPartial && <li class="muted">and more besides</li>}
      </ul>
    </div>
  )
}
