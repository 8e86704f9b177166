import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { formatCount } from '../../engine/text/wording.ts'
import { watchingRate } from '../../lab/load.ts'
import { Meter, type Reading } from '../../lab/meter.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { formatBytes } from './figures.ts'
import './meters.css'

const REFRESH_MS = 330

interface Shown extends Reading {
  isStopped: boolean
  entities: number
  arrayBytes?: number
  heapBytes?: number
}

/** The overlay: how fast any game runs, how large it is, and where its time goes. */
export function Meters({ session }: { session: PageSession }): JSX.Element {
  const [shown, setShown] = useState<Shown>()
  useEffect(() => {
    const closed = new AbortController()
    keepReading(session, setShown, closed.signal)
    return () => closed.abort()
  }, [session])

  const figures = shown ? figuresOf(shown) : []
  return (
    <div class="meters">
      <dl>
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {shown?.heapBytes !== undefined && session.host.isWorker && <p>The worker's heap is not counted.</p>}
      <Systems names={Object.keys(session.game.systems)} msPerTick={shown?.msPerTick ?? {}} />
      {session.isStress && (
        <label>
          <input
            type="checkbox"
            checked={session.speed.value === Infinity}
            onChange={({ currentTarget }) => {
              session.speed.value = currentTarget.checked ? Infinity : watchingRate(session.game)
            }}
          />
          Run flat out
        </label>
      )}
    </div>
  )
}

function figuresOf(shown: Shown): [string, string][] {
  const rate = (perSecond: number): string => formatCount(Number(perSecond.toFixed(perSecond < 10 ? 1 : 0)))
  return [
    ['Frames a second', shown.framesPerSecond > 0 ? rate(shown.framesPerSecond) : 'at rest'],
    ['Ticks a second', shown.isStopped ? 'stopped' : rate(shown.ticksPerSecond)],
    ['Entities', formatCount(shown.entities)],
    ["World's arrays", shown.arrayBytes === undefined ? '–' : formatBytes(shown.arrayBytes)],
    ["Page's heap", shown.heapBytes === undefined ? 'not told' : formatBytes(shown.heapBytes)],
  ]
}

function Systems({ names, msPerTick }: { names: string[]; msPerTick: Record<string, number> }): JSX.Element {
  const times = Object.values(msPerTick)
  const total = times.reduce((sum, ms) => sum + ms, 0)
  const format = (ms = 0): string => (times.length === 0 ? '–' : ms.toFixed(2))
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">System</th>
          <th scope="col">ms a tick</th>
        </tr>
      </thead>
      <tbody>
        {names.map((name) => (
          <tr key={name} style={{ '--share': `${Math.round((100 * msPerTick[name]) / total || 0)}%` }}>
            <th scope="row">{name}</th>
            <td>{format(msPerTick[name])}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">All systems</th>
          <td>{format(total)}</td>
        </tr>
      </tfoot>
    </table>
  )
}

function keepReading(session: PageSession, show: (shown: Shown) => void, until: AbortSignal): void {
  const { host, scene } = session
  // A host that has failed or closed is the session's to report.
  const quietly = (answer: unknown): void => void Promise.resolve(answer).catch(() => {})
  // The scene has no game until Phaser has started it, and that game has counted other scenes' frames.
  const frames = (): number | undefined => scene.game?.loop.frame
  let meter: Meter | undefined
  let { tick, stage } = session.latest
  let arrayBytes: number | undefined
  const weigh = async (): Promise<void> => {
    arrayBytes = await host.call('arrayBytes')
  }

  session.watch((update) => {
    // Undo and seeking run systems too, but no time passes in the game.
    if (update.outcome === 'turn' && update.tick > tick) meter?.addTicks(update.tick - tick, update.systemMs)
    if (update.stage !== stage) quietly(weigh())
    ;({ tick, stage } = update)
  }, until)

  function refresh(): void {
    const [now, frame] = [performance.now(), frames()]
    if (frame === undefined) return
    if (!meter) {
      meter = new Meter(now, frame)
      return
    }
    show({
      ...meter.read(now, frame, session.isRunning),
      isStopped: session.hasClock.value && !session.isRunning,
      entities: session.latest.entities,
      arrayBytes,
      heapBytes: (performance as { memory?: { usedJSHeapSize: number } }).memory?.usedJSHeapSize,
    })
  }

  quietly(host.call('profile', true))
  quietly(weigh())
  refresh()
  const timer = setInterval(refresh, REFRESH_MS)
  until.addEventListener('abort', () => {
    clearInterval(timer)
    quietly(host.call('profile', false))
  })
}
