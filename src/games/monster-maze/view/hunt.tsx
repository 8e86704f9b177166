// What the page adds for a game with the hunter.
import { pluralize } from 'myriad-arcade/engine'
import { Icon, Sprite } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import type { Hunt } from '../hud.ts'
import { RANGE_WORDS, type Sound } from '../hunter.ts'
import { card } from './card.ts'
import './hunt.css'

const ARROWS: Record<Sound['side'], string> = { ahead: 'up', right: 'right', behind: 'down', left: 'left' }

/** What is heard, shown at the edge of the board that it comes from. The status bar says it to screen readers. */
export function HeardHunter({ sound, moves }: { sound: Sound; moves: number }): JSX.Element {
  const { side, range, gait } = sound
  return (
    <div class={`heard ${side} ${range} ${gait}`} aria-hidden="true">
      {/* A new key starts the pulse again, so that each move has one. */}
      <div class="pulse" key={moves} />
      <p>
        <Icon name={ARROWS[side]} />
        <span>
          <strong>{gait}</strong> {RANGE_WORDS[range]}
        </span>
      </p>
    </div>
  )
}

export function FlaresAndFear({ hunt }: { hunt: Hunt }): JSX.Element {
  const { flares, flareMovesLeft, fear, breath, isDark, hasLight } = hunt
  const lamp = !isDark ? 'Bright: fear fades' : hasLight ? 'Dark, but for the flare' : 'Dark: fear grows'
  return (
    <>
      <p class="supply">
        <Sprite card={card} name="flare" />
        {flareMovesLeft > 0 ? `Lit for ${pluralize(flareMovesLeft, 'move')}` : pluralize(flares, 'flare')}
      </p>
      <label class={breath > 0 ? 'fear loud' : 'fear'} title="Fear grows in the dark. Past half, your breath is heard.">
        {breath > 0 && !hasLight ? `Breath carries ${pluralize(breath, 'cell')}` : lamp}
        <progress value={fear} />
      </label>
    </>
  )
}
