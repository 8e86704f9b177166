import { formatCount, pluralize } from 'myriad-arcade/engine'
import { Sprite } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { PERKS } from '../run/perks.ts'
import { Build } from './build.tsx'
import { card } from './card.ts'
import { heatOf } from './heat.ts'
import { PerkChoice } from './perk-choice.tsx'
import type { BreakoutSession, BreakoutUpdate } from './types.ts'
import { usePart } from './use-part.ts'
import './run.css'

type Props = { session: BreakoutSession }
/** Its place is in shares of the field. */
type Floater = { key: number; x: number; y: number; points: number; multiplier: number }

const MAX_FLOATERS = 8
/** Just short of its animation. With reduced motion it stands still for this long. */
const FLOATER_MS = 800
const URGENT_SECONDS = 10

/** What a run adds over the field. */
export function RunOverlay({ session }: Props): JSX.Element {
  const { ranked } = session.latest.config.run
  // Ranked perks break too many bricks for a figure at each, and leave no room for a large multiplier.
  return (
    <>
      {!ranked && <Multiplier session={session} />}
      {!ranked && <FloatingPoints session={session} />}
      {ranked && <Build session={session} />}
      <div class="breakout-strip">
        {ranked ? <Counts session={session} /> : <Perks session={session} />}
        <Clock session={session} />
      </div>
      <PerkChoice session={session} />
    </>
  )
}

function Multiplier({ session }: Props): JSX.Element | null {
  const multiplier = usePart(session, ({ frame: { hud }, status }) =>
    status === 'playing' && !hud.serving && !hud.run?.tally ? hud.run?.multiplier : undefined,
  )
  if (!multiplier) return null
  const style = { '--heat': heatOf(multiplier - 1), '--growth': Math.min(multiplier - 1, 20) / 20 }
  // Drawn by the style sheet, as decoration that changes too often to be read out.
  return <div key={multiplier} class="breakout-multiplier" style={style} data-text={`×${multiplier}`} />
}

function FloatingPoints({ session }: Props): JSX.Element {
  const [floaters, setFloaters] = useState<Floater[]>([])
  useEffect(() => {
    const mounted = new AbortController()
    let before = session.latest.frame.hud.run?.points ?? 0
    const hear = (update: BreakoutUpdate): void => {
      const points = update.frame.hud.run?.points ?? 0
      const floater = floaterOf(update, points - before)
      before = points
      if (!floater) return
      setFloaters((old) => [...old.slice(1 - MAX_FLOATERS), floater])
      setTimeout(() => setFloaters((old) => old.filter((other) => other !== floater)), FLOATER_MS)
    }
    session.watch(hear, mounted.signal)
    return () => mounted.abort()
  }, [session])
  return (
    <div aria-hidden="true">
      {floaters.map(({ key, x, y, points, multiplier }) => (
        <span
          key={key}
          class="breakout-floater"
          style={{ '--x': x, '--y': y, '--heat': heatOf(multiplier - 1), '--digits': String(points).length }}
        >
          +{formatCount(points)}
        </span>
      ))}
    </div>
  )
}

/** Bricks that break together share one figure, in their midst. */
function floaterOf({ events, frame }: BreakoutUpdate, points: number): Floater | undefined {
  const broken = events.filter(({ type }) => type === 'break')
  if (points <= 0 || broken.length === 0) return undefined
  const mean = (axis: 'x' | 'y'): number => broken.reduce((sum, event) => sum + event[axis], 0) / broken.length
  const multiplier = frame.hud.run?.multiplier ?? 1
  return { key: Math.random(), x: mean('x') / frame.width, y: mean('y') / frame.height, points, multiplier }
}

function Perks({ session }: Props): JSX.Element {
  const perks = usePart(session, ({ frame }) => frame.hud.run?.perks ?? [])
  return (
    <ul aria-label="Perks">
      {perks.map((kind) => (
        <li key={kind} aria-label={`${PERKS[kind].label}: ${PERKS[kind].gift}`}>
          <Sprite card={card} name={`${PERKS[kind].name}Perk`} />
          <span>{PERKS[kind].label}</span>
        </li>
      ))}
    </ul>
  )
}

function Counts({ session }: Props): JSX.Element {
  const [bricks, balls, multiplier] = usePart(session, ({ frame: { hud }, stats }) =>
    [hud.run?.bricksToGo, stats.balls, stats.multiplier].map(Number),
  )
  return (
    <>
      <p>
        <b>{formatCount(bricks)}</b> to go
      </p>
      <p>{pluralize(balls, 'ball')}</p>
      <p style={{ color: heatOf(multiplier - 1) }}>×{formatCount(multiplier)}</p>
    </>
  )
}

function Clock({ session }: Props): JSX.Element {
  const seconds = usePart(session, ({ frame }) => frame.hud.run?.secondsLeft ?? 0)
  return (
    <p class={seconds <= URGENT_SECONDS ? 'urgent' : ''}>
      {seconds === 0 ? (
        <b>Overtime</b>
      ) : (
        <>
          Time <b>{seconds} s</b>
        </>
      )}
    </p>
  )
}
