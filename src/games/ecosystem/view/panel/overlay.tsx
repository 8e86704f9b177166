import { formatCount } from 'myriad-arcade/engine'
import { BestScores, Button, Sprite } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { describeLife } from '../../observe.ts'
import { card } from '../card.ts'
import { type EcosystemSession, type Instruments, instrumentsOf } from '../instruments.ts'
import { rowOf, sentenceOf } from '../wording.ts'
import { SpeciesSprite } from './widgets.tsx'
import './overlay.css'

/** CSS pixels to a cell, at least, when the camera starts to follow. */
const FOLLOWING_ZOOM = 32

export function Overlay({ session }: { session: EcosystemSession }): JSX.Element {
  const instruments = instrumentsOf(session)
  return (
    <>
      <InspectorCard instruments={instruments} />
      <Epitaph instruments={instruments} />
    </>
  )
}

function InspectorCard({
  instruments: { inspector, session, species },
}: {
  instruments: Instruments
}): JSX.Element | null {
  if (!inspector.sighting.value) return null
  const { organism, isDead, seenAt } = inspector.sighting.value
  const { kind, x, y, strength, age, energy } = organism
  const figures = Object.entries({ Strength: strength, Age: age, Energy: energy })
  const { isFollowing } = inspector
  const row = rowOf(species.value, kind)
  function toggleFollowing(): void {
    const { camera } = session.scene
    // Forgetting its focus makes the camera go back even to a plant, which never moves.
    camera.follow(undefined)
    if (!isFollowing.value) camera.zoomBy(Math.max(1, FOLLOWING_ZOOM / camera.zoom))
    isFollowing.value = !isFollowing.value
  }
  return (
    <section class="eco-inspector" aria-label="Inspector">
      <header>
        {isDead ? <Sprite card={card} name="skull" /> : <SpeciesSprite row={row} />}
        <h2>
          {row.label} <small class="muted">{`at ${x}, ${y}`}</small>
        </h2>
        <Button
          label="Follow"
          icon="target"
          iconOnly
          pressed={isFollowing.value && !isDead}
          disabled={isDead}
          onPress={toggleFollowing}
        />
        <Button label="Close the inspector" icon="close" iconOnly onPress={() => inspector.close()} />
      </header>
      <dl class="eco-figures">
        {figures.map(
          ([label, value]) =>
            value !== undefined && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{formatCount(value)}</dd>
              </div>
            ),
        )}
      </dl>
      <p aria-live="polite">{isDead && `It has died. Last seen on turn ${formatCount(seenAt)}.`}</p>
    </section>
  )
}

/** The end of the player's game. It covers little and stops nothing, because the world goes on. */
function Epitaph({ instruments: { death, session, species } }: { instruments: Instruments }): JSX.Element | null {
  if (!death.value) return null
  const { frame, undo } = session.latest
  const { turnsSurvived, winters, edited } = frame.hud
  const isLow = death.value.y >= frame.height / 2
  const dismiss = (): void => {
    death.value = undefined
  }
  const watch = (): void => {
    dismiss()
    session.isPaused.value = false
  }
  return (
    <section class={isLow ? 'card eco-epitaph high' : 'card eco-epitaph'} aria-label="Your game is over">
      <h2>{sentenceOf(death.value, species.value)}</h2>
      <p>
        You survived {describeLife(turnsSurvived, winters)}.{edited && ' A painted world sets no record.'}
      </p>
      <BestScores session={session} />
      <div class="buttons">
        <Button
          label="Play again"
          hint="Play again (N)"
          icon="restart"
          primary
          onPress={() => session.arcade.restart({ seed: undefined })}
        />
        {undo.canUndo && <Button label="Undo" icon="undo" onPress={() => session.travel('undo')} />}
        <Button label="Watch on" icon="play" onPress={watch} />
      </div>
      <Button label="Close" icon="close" iconOnly onPress={dismiss} />
    </section>
  )
}
