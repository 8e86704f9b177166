import { formatCount, pluralize } from 'myriad-arcade/engine'
import { Button, Sprite } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { FACINGS } from '../components.ts'
import { card } from './card.ts'
import { FlaresAndFear } from './hunt.tsx'
import { legendOf } from './legend.ts'
import { MemoryMap } from './maps.tsx'
import { mapShown } from './preferences.ts'
import type { MonsterSession } from './story.ts'
import { nearestQuarters } from './viewpoint.ts'
import './view.css'

const MAX_LAMPS = 9

export function Panel({ session }: { session: MonsterSession }): JSX.Element {
  const { frame, config } = session.update.value
  const { player, lives, movesUntil, hunt } = frame.hud
  return (
    <section class={hunt ? 'instruments hunted' : 'instruments'} aria-label="Instruments">
      <Compass facing={player.facing} />
      <div class="omens">
        {!config.endless && <Lamps lives={lives} atStart={config.lives} />}
        {hunt && <FlaresAndFear hunt={hunt} />}
        <Countdown sprite="ghost" label="Ghosts jump" moves={movesUntil.ghosts} />
        <Countdown sprite="zombie" label="Zombies step" moves={movesUntil.zombies} />
      </div>
      <div class="map">
        {mapShown.isOn && <MemoryMap frame={frame} />}
        <Button label="Map" icon="map" pressed={mapShown.isOn} hint="Map (C)" onPress={mapShown.toggle} />
      </div>
      <ul class="key" aria-label="Legend">
        {legendOf(session.update.value).map(({ sprite, label, help }) => (
          <li key={label} title={help}>
            <Sprite card={card} name={sprite} />
            {label}
          </li>
        ))}
      </ul>
    </section>
  )
}

/** Its dial turns with the maze, so the way that the player faces is always at the top. */
function Compass({ facing }: { facing: number }): JSX.Element {
  const quarters = useRef(facing)
  quarters.current = nearestQuarters(quarters.current, facing)
  return (
    <div class="compass" role="img" aria-label={`Facing ${FACINGS[facing]}`} style={{ '--turns': quarters.current }}>
      <div>
        {FACINGS.map((name) => (
          <span key={name} class={name === FACINGS[facing] ? `${name} faced` : name}>
            {name[0].toUpperCase()}
          </span>
        ))}
      </div>
    </div>
  )
}

function Lamps({ lives, atStart }: { lives: number; atStart: number }): JSX.Element {
  const lamps = Math.max(lives, atStart)
  return (
    <div class="lamps" role="img" aria-label={pluralize(lives, 'life', 'lives')}>
      {Array.from({ length: lamps > MAX_LAMPS ? 1 : lamps }, (_, index) => (
        <Sprite key={index} card={card} name={index < lives ? 'life' : 'lifeLost'} />
      ))}
      {lamps > MAX_LAMPS && formatCount(lives)}
    </div>
  )
}

function Countdown({ sprite, label, moves }: { sprite: string; label: string; moves?: number }): JSX.Element | null {
  if (moves === undefined) return null
  return (
    <p class={moves === 1 ? 'countdown due' : 'countdown'} title={`${label} after ${pluralize(moves, 'more move')}`}>
      <Sprite card={card} name={sprite} />
      <span>
        {label} in <strong>{formatCount(moves)}</strong>
      </span>
    </p>
  )
}
