import { formatCount } from 'myriad-arcade/engine'
import { Icon, Sprite } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { PERKS, type Perk } from '../run/perks.ts'
import { type Cause, RANKS } from '../run/ranked-perks.ts'
import { card } from './card.ts'
import type { Unlock } from './locks.ts'
import type { BreakoutSession } from './types.ts'
import { earned, unlockAtStake } from './unlocks.ts'
import { usePart } from './use-part.ts'
import './build.css'

type Props = { session: BreakoutSession }

const CAUSE_NAMES: Record<Cause, string> = {
  hit: 'Hit',
  return: 'Return',
  split: 'Split',
  blast: 'Blast',
  strike: 'Lightning',
  bolt: 'Bolt',
}

/** The ranked perks held, with how often each has fired in this wall, and the slots that are free. */
export function Build({ session }: Props): JSX.Element {
  const { perks, fired, slots } = usePart(session, ({ frame: { hud }, config }) => ({
    perks: hud.run?.perks ?? [],
    fired: hud.run?.fired ?? {},
    slots: config.run.slots,
  }))
  const free = slots - perks.length
  return (
    <ul class="breakout-build" aria-label="Perks">
      {perks.map((kind) => (
        <li key={kind} aria-label={`${PERKS[kind].label}: ${PERKS[kind].gift}`}>
          <Sprite card={card} name={`${PERKS[kind].name}Perk`} />
          <strong>{PERKS[kind].label}</strong>
          <Pips rank={PERKS[kind].rank ?? 1} />
          <Link perk={PERKS[kind]} />
          {fired[kind] > 0 && <b>×{formatCount(fired[kind])}</b>}
        </li>
      ))}
      {free > 0 && <li class="free">{free === 1 ? '1 free slot' : `${free} free slots`}</li>}
    </ul>
  )
}

export function Pips({ rank }: { rank: number }): JSX.Element {
  return (
    <span class="breakout-pips" aria-hidden="true">
      {RANKS.map((numeral, index) => (
        <i key={numeral} class={index < rank ? 'full' : ''} />
      ))}
    </span>
  )
}

/** A perk as a link of a chain: its cause, and its effect. */
export function Link({ perk: { trigger, gives } }: { perk: Perk }): JSX.Element | null {
  if (!gives) return null
  return (
    <span class="breakout-link" aria-hidden="true">
      {trigger ? <em class={trigger.on}>{CAUSE_NAMES[trigger.on]}</em> : <em>Paddle</em>}
      <Icon name="right" />
      <em class={gives}>{CAUSE_NAMES[gives]}</em>
    </span>
  )
}

/** What an offer would do to the build: raise a rank, or take a slot and join a chain. */
export function fitOf(offer: Perk, held: Perk[]): string {
  const { rank = 1, needs, gives } = offer
  if (rank > 1) return `Up from rank ${RANKS[rank - 2]}`
  const source = held.find((perk) => needs !== undefined && perk.gives === needs)
  const target = held.find((perk) => gives !== undefined && perk.needs === gives)
  const links = [source && `follows ${source.label}`, target && `feeds ${target.label}`].filter(Boolean)
  return ['New', ...links].join(', ')
}

/** The perk that this run has earned, or else what it can earn. */
export function UnlockNote({ session }: Props): JSX.Element | null {
  const won = earned.value?.seed === session.setup.seed ? earned.value.unlock : undefined
  const unlock = won ?? unlockAtStake(session)
  if (!unlock) return null
  return (
    <p class={won ? 'breakout-unlock won' : 'breakout-unlock'}>
      <Sprite card={card} name={`${unlock.name}Perk`} />
      {won ? unlockedWords(won) : `Clear wall ${unlock.wall} to unlock ${titleOf(unlock)}.`}
    </p>
  )
}

export function unlockedWords(unlock: Unlock): string {
  return `You unlocked ${titleOf(unlock)} for your next runs.`
}

function titleOf({ name }: Unlock): string {
  const { label } = PERKS.find((perk) => perk.rank === 1 && perk.name === name) as Perk
  return label.slice(0, label.lastIndexOf(' '))
}
