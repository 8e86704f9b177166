import { formatCount, pluralize } from 'myriad-arcade/engine'
import { Icon, Sprite } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { UnlockNote } from './build.tsx'
import { card } from './card.ts'
import { POWER_UP_WORDS } from './power-ups.ts'
import { RunOverlay } from './run-overlay.tsx'
import type { BreakoutScene } from './scene.ts'
import type { BreakoutSession, BreakoutUpdate } from './types.ts'
import { usePart } from './use-part.ts'
import './overlay.css'
import './phone.css'

type Props = { session: BreakoutSession }
type Gauge = { sprite: string; label: string; seconds: number; steps: number }

const ROOMY_SIDE_PIXELS = 190
const LOWEST_THUMB_HINT_PIXELS = 40
/** With this much room under the field, a build is listed there. */
const DEEP_ROOM_PIXELS = 150
const MARKED_TIP = 'Only the ringed ball costs a life if it falls. So does running out of time.'
const RUN_TIP = 'Each brick before the ball returns raises the multiplier. Get it behind the wall.'
const AIMING_TIP = "The paddle's ends send the ball wide."
const GAUGE_STEPS = 24
const MAX_HEARTS = 6
const SHORTEST_COMBO = 3
/** Lightning's gauge would only flicker while the last bricks are still being hit. */
const LEAST_CHARGE_SHOWN = 0.3

/** The words on and around the field. They let the pointer through. */
export function Overlay({ session }: Props): JSX.Element | null {
  const { width, height, side, thumbRoom, ballTop } = (session.scene as BreakoutScene).placement.value
  const [isClassic, isRun] = usePart(session, ({ frame: { hud } }) => [hud.classic, hud.run !== undefined])
  if (width <= 0) return null
  const style = {
    '--width': `${width}px`,
    '--height': `${height}px`,
    '--ball-top': `${ballTop}px`,
    '--side': `${side}px`,
    '--thumb-room': `${thumbRoom}px`,
  }
  return (
    <div
      class={[
        'breakout-overlay',
        isClassic && 'classic',
        isRun && 'run',
        isRun && session.latest.config.run.ranked && 'ranked',
        side >= ROOMY_SIDE_PIXELS && 'roomy',
        thumbRoom >= DEEP_ROOM_PIXELS && 'deep',
      ]
        .filter(Boolean)
        .join(' ')}
      style={style}
    >
      <div class="breakout-field">
        {!session.scene.canRoam && <Plaque session={session} />}
        <Gauges session={session} />
        {isRun && <RunOverlay session={session} />}
        <Banner session={session} />
      </div>
      {!session.scene.canRoam && (thumbRoom === 0 || thumbRoom >= LOWEST_THUMB_HINT_PIXELS) && (
        <p class={thumbRoom > 0 ? 'breakout-thumb-room' : 'breakout-thumb-room beside'}>
          <Icon name="left" /> Drag here to steer <Icon name="right" />
        </p>
      )}
    </div>
  )
}

function Plaque({ session }: Props): JSX.Element {
  const { score, lives } = usePart(session, ({ stats }) => ({ score: Number(stats.score), lives: Number(stats.lives) }))
  const [best] = session.arcade.bestScores()
  // The status bar says the same to a screen reader.
  return (
    <div class="breakout-plaque" aria-hidden="true">
      <p>Score</p>
      <strong>{formatCount(score)}</strong>
      {best !== undefined && <p>Best {formatCount(best)}</p>}
      <Hearts lives={lives} />
    </div>
  )
}

function Hearts({ lives }: { lives: number }): JSX.Element {
  const hearts = Array.from({ length: lives > MAX_HEARTS ? 1 : lives }, (_, index) => index)
  return (
    <p class="breakout-hearts">
      {hearts.map((heart) => (
        <Sprite key={heart} card={card} name="life" />
      ))}
      {lives > MAX_HEARTS && formatCount(lives)}
    </p>
  )
}

function gaugesOf({ frame: { hud }, config }: BreakoutUpdate): Gauge[] {
  const gauge = (sprite: string, label: string, share: number, ticks: number): Gauge => ({
    sprite,
    label,
    seconds: Math.ceil((share * ticks * config.timeStep) / 1000 - 1e-9),
    steps: Math.ceil(share * GAUGE_STEPS),
  })
  return [
    ...hud.powerUps.map(({ name, ticksLeft, ticks }) =>
      gauge(`${name}Capsule`, POWER_UP_WORDS[name].label, ticksLeft / ticks, ticks),
    ),
    ...(hud.charge > LEAST_CHARGE_SHOWN ? [gauge('bolt', 'Lightning', 1 - hud.charge, config.lightning.ticks)] : []),
  ]
}

function Gauges({ session }: Props): JSX.Element {
  const gauges = usePart(session, gaugesOf)
  const combo = usePart(session, ({ frame: { hud }, config }) =>
    hud.classic || hud.run || config.endless ? 0 : hud.combo,
  )
  return (
    <ul class="breakout-gauges">
      {gauges.map(({ sprite, label, seconds, steps }) => (
        <li key={label} style={{ '--share': steps / GAUGE_STEPS }}>
          <Sprite card={card} name={sprite} />
          <span>{label}</span> <b>{seconds} s</b>
        </li>
      ))}
      {combo >= SHORTEST_COMBO && (
        <li key={combo} class="combo">
          {combo} in a row
        </li>
      )}
    </ul>
  )
}

function Banner({ session }: Props): JSX.Element | null {
  const { isOver, serving, holding, isFresh, isDemo, hasLevels, isAimed, stage, level, title, run, lives } = usePart(
    session,
    ({ status, frame: { hud }, config, stage, level, stats }) => ({
      isOver: status !== 'playing' || hud.run?.tally !== undefined,
      serving: hud.serving,
      holding: hud.holding,
      isFresh: hud.cleared === 0,
      title: hud.title,
      run: hud.run && { wall: hud.run.wall, walls: hud.run.walls },
      isDemo: config.autopilot,
      hasLevels: config.campaign,
      isAimed: config.bounce === 'aimed',
      stage,
      level,
      lives: Number(stats.lives),
    }),
  )
  if (isOver || session.isIntroShown.value || session.isWatching.value || (isDemo && session.scene.canRoam)) return null
  if (isDemo) return <p class="breakout-banner quiet footnote">Demo: {title || 'autopilot'}</p>
  if (session.isPaused.value)
    return (
      <p class="breakout-banner quiet">
        <Prompt to="go on" />
      </p>
    )
  if (holding)
    return (
      <p class="breakout-banner quiet footnote">
        <Prompt to="let go" />
      </p>
    )
  if (!serving) return null
  const isTitled = isFresh && hasLevels
  // The opening card has just told the first level's plot.
  const levelTip = stage > session.setup.firstStage ? level.plot : isAimed && AIMING_TIP
  const tip = run ? run.wall === 1 && (session.latest.config.run.markedBall ? MARKED_TIP : RUN_TIP) : levelTip
  return (
    <div class="breakout-banner">
      {isTitled && <p class="muted">{run ? `Wall ${run.wall} of ${run.walls}` : `Level ${stage}`}</p>}
      <h2>{(isTitled && title) || (isFresh ? 'Ready' : `${pluralize(lives, 'life', 'lives')} left`)}</h2>
      {isTitled && tip ? <p class="plot">{tip}</p> : <Hearts lives={lives} />}
      {isTitled && run?.wall === 1 && <UnlockNote session={session} />}
      <p>
        <Prompt to="serve" />
      </p>
    </div>
  )
}

function Prompt({ to }: { to: string }): JSX.Element {
  return (
    <>
      <span class="for-mouse">
        Click or press <kbd>Space</kbd>
      </span>
      <span class="for-touch">Tap</span> to {to}
    </>
  )
}
