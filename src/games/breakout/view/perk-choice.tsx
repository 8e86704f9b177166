import { formatCount } from 'myriad-arcade/engine'
import { Sprite } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { PERKS } from '../run/perks.ts'
import type { Tally } from '../run/report.ts'
import { fitOf, Link, Pips, UnlockNote } from './build.tsx'
import { card } from './card.ts'
import type { BreakoutScene } from './scene.ts'
import type { BreakoutSession } from './types.ts'
import { usePart } from './use-part.ts'

/** Between walls: what the last one scored, and the perks on offer. */
export function PerkChoice({ session }: { session: BreakoutSession }): JSX.Element | null {
  const shown = usePart(session, ({ frame: { hud }, config, replay }) => {
    const { tally, offers = [], perks = [], wall, walls } = hud.run ?? {}
    const isWatched = config.autopilot || replay !== undefined
    return tally && offers.length > 0 && { tally, offers, perks, wall, walls, isWatched }
  })
  if (!shown) return null
  const { picker } = session.scene as BreakoutScene
  return (
    <section class="breakout-choice" aria-label="Pick a perk">
      <h2>
        {shown.tally.isLate ? 'Out of time: that wall cost a life' : `Wall ${shown.wall} of ${shown.walls} cleared`}
      </h2>
      <UnlockNote session={session} />
      <TallyRows tally={shown.tally} />
      <h3>{shown.isWatched ? 'Perks on offer' : 'Pick a perk to keep'}</h3>
      <div class="offers">
        {shown.offers.map((kind, place) => (
          <button
            key={kind}
            type="button"
            class={picker.marked.value === place ? 'marked' : ''}
            disabled={shown.isWatched}
            onClick={() => picker.pick(place)}
          >
            <Sprite card={card} name={`${PERKS[kind].name}Perk`} />
            <strong>
              <kbd class="for-mouse">{place + 1}</kbd> {PERKS[kind].label}{' '}
              {PERKS[kind].rank && <Pips rank={PERKS[kind].rank} />}
            </strong>
            {PERKS[kind].rank && (
              <span class="fit">
                <Link perk={PERKS[kind]} />{' '}
                {fitOf(
                  PERKS[kind],
                  shown.perks.map((held) => PERKS[held]),
                )}
              </span>
            )}
            <span>{PERKS[kind].gift}</span>
            {PERKS[kind].price && <span class="price">Price: {PERKS[kind].price}</span>}
          </button>
        ))}
      </div>
    </section>
  )
}

function TallyRows({ tally: { points, best, seconds, timeBonus, cleanBonus } }: { tally: Tally }): JSX.Element {
  const rows = [
    [`Bricks, at up to ×${best}`, points],
    [`Time, ${seconds} s`, timeBonus],
    ['No life lost', cleanBonus],
    ['This wall', points + timeBonus + cleanBonus],
  ] as const
  return (
    <dl>
      {rows.map(([label, value], row) => (
        <div key={label} style={{ '--row': row }}>
          <dt>{label}</dt>
          <dd>{formatCount(value)}</dd>
        </div>
      ))}
    </dl>
  )
}
