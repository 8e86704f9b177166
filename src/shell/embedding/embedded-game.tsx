import { computed, signal } from '@preact/signals'
import { type JSX, render } from 'preact'
import type { Observation, Stats } from '../../engine/simulation/game.ts'
import type { SetupOptions } from '../../engine/simulation/setup.ts'
import type { Embedding } from '../../view-kit/embedding.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { Question } from '../../view-kit/ui/question.tsx'
import { type ArcadeGame, withGame } from '../catalog.ts'
import { openGame } from '../game-screen/open-game.ts'
import type { Launch, Screen } from '../navigation.ts'
import { scriptingOf } from '../scripting.ts'
import { manageFocus } from './focus.ts'
import { styleFrame } from './styles.ts'

export interface EmbeddingOptions {
  /** It is shown unless this is false. */
  toolbar?: boolean
  /** False goes straight into play, with no opening card. */
  intro?: boolean
  onTick?(sample: { tick: number; stats: Stats }): void
  /** Starts a module that calls `serveGames`. Without one, even a big world runs on the page's thread. */
  worker?(): Worker
}

export interface MountedGame {
  /** Applies one line of input, as `myriad run` does. */
  send(line: string): Promise<Observation>
  observe(options?: { entities?: boolean }): Promise<Observation>
  /** Stops the game, and leaves its element as it was. */
  destroy(): void
}

const inFront = signal<HTMLElement | undefined>()

/** Plays a game in a shadow root inside `element`. If the game cannot open, it rejects and leaves nothing behind. */
export async function embedGame(
  element: HTMLElement,
  listed: ArcadeGame,
  options: SetupOptions,
  { toolbar = true, intro = true, onTick, worker }: EmbeddingOptions,
): Promise<MountedGame> {
  const lifetime = new AbortController()
  const host = element.appendChild(document.createElement('div'))
  const root = host.attachShadow({ mode: 'open' })
  const frame = root.appendChild(Object.assign(document.createElement('div'), { id: 'app' }))
  const shown = signal<Screen | undefined>()
  const isInFront = computed(() => inFront.value === frame)
  const { card } = listed
  const game: ArcadeGame = {
    ...listed,
    card: { ...card, screenConfig: (given) => card.screenConfig?.(given, frame) ?? {} },
  }
  let opening = new AbortController()

  async function open(launch: Launch): Promise<boolean> {
    opening.abort()
    opening = new AbortController()
    const { signal } = opening
    const next = await withGame(game, () =>
      openGame({ ...launch, embedding }, { signal, onProgress() {}, createWorker: worker }),
    )
    const gone = signal.aborted || lifetime.signal.aborted ? next : shown.value
    if (gone !== next) shown.value = next
    gone?.close?.()
    if (onTick) next.session?.watch(({ samples }) => report(samples, onTick))
    return gone !== next
  }

  const embedding: Embedding = {
    element: frame,
    hasToolbar: toolbar,
    isInFront,
    open: (launch, onFailure) =>
      open(launch as Launch).catch((error) => {
        onFailure(error)
        return false
      }),
  }

  function Frame(): JSX.Element {
    return (
      <>
        {shown.value?.element}
        {isInFront.value && <Question />}
      </>
    )
  }

  function destroy(): void {
    if (lifetime.signal.aborted) return
    lifetime.abort()
    opening.abort()
    render(null, frame)
    shown.value?.close?.()
    host.remove()
    if (isInFront.value) inFront.value = undefined
  }

  render(<Frame />, frame)
  styleFrame(root, frame)
  manageFocus(frame, lifetime.signal, () => {
    inFront.value = frame
  })
  inFront.value ??= frame
  try {
    await open({ game: game.id, options, skipIntro: !intro })
  } catch (error) {
    destroy()
    throw error
  }
  return {
    destroy,
    ...scriptingOf(async () => {
      if (lifetime.signal.aborted) throw new Error('This game has been taken down.')
      return shown.value?.session as PageSession
    }),
  }
}

/** A fault in the page's own listener must not stop the game. */
function report<Sample>(samples: readonly Sample[], onTick: (sample: Sample) => void): void {
  for (const sample of samples) queueMicrotask(() => onTick(sample))
}
