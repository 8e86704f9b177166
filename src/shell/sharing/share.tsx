import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect, useMemo, useRef } from 'preact/hooks'
import { fieldsOf } from '../../engine/config/fields.ts'
import { nestSettings } from '../../engine/config/settings.ts'
import { type Recording, writeReplayFile } from '../../engine/persistence/replay-file.ts'
import type { Setup } from '../../engine/simulation/setup.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { site } from '../../view-kit/site.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { copyLink } from '../../view-kit/ui/clipboard.ts'
import { download, FileButton } from '../../view-kit/ui/files.tsx'
import { notifyError } from '../../view-kit/ui/notices.tsx'
import { restartScope } from '../play/restart.ts'
import { levelLink } from './links.ts'
import { replayLink } from './replay-link.ts'
import './sharing.css'

/** Copies a link to this game as soon as it opens, and again whenever the moves are put in or left out. */
export function Share({ session }: { session: PageSession }): JSX.Element {
  const { game, setup, host, latest, ended } = session
  /** Null once it is known that there is none. */
  const recording = useSignal<Recording | null | undefined>()
  const wantsMoves = useSignal(session.isWatching.value || hasNewEntries(session))
  const outcome = useSignal('')
  const field = useRef<HTMLInputElement>(null)
  const hasMoves = Boolean(recording.value?.moves.length)
  const shared = wantsMoves.value && hasMoves ? (recording.value as Recording) : undefined
  const link = useMemo(() => (shared ? replayLink(session, shared) : levelLink(session)), [shared])
  const start = useMemo(() => startOf(session), [])

  useEffect(() => {
    Promise.resolve(host.call('recording')).then(
      (found) => {
        recording.value = found ?? null
      },
      (error) => ended.aborted || notifyError(error),
    )
  }, [])
  useEffect(() => void copy(), [link])

  async function copy(): Promise<void> {
    outcome.value = ''
    if (!link) return
    outcome.value = await copyLink(link, field.current)
  }

  function saveFile(): void {
    const replay = shared
      ? { game: game.id, setup, recording: shared }
      : { game: game.id, setup: start.setup, recording: { rules: game.rules, moves: [] } }
    try {
      download(`${game.id}-${shared ? latest.tick : 0}.replay.json`, writeReplayFile(replay))
    } catch (error) {
      notifyError(error)
    }
  }

  return (
    <>
      <p>
        {shared
          ? 'Whoever opens this watches your game from its start, and can take over at any point.'
          : `Whoever opens this starts ${start.name}, with the same seed and settings.`}
        {!shared && session.isPlayed && ' Nothing that you have done or placed since then is in it.'}
      </p>
      {hasMoves && (
        <label class="share-moves">
          <input
            type="checkbox"
            checked={wantsMoves.value}
            onChange={({ currentTarget }) => {
              wantsMoves.value = currentTarget.checked
            }}
          />
          Include the moves so far, as a replay
        </label>
      )}
      {recording.value === null && <p class="muted">The first moves of this game are not held, so it has no replay.</p>}
      {link && (
        <input
          ref={field}
          class="share-link"
          aria-label="Link"
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      <p role="status" class="muted">
        {link
          ? outcome.value
          : 'This is too long for a link. Save it as a file, which opens when dropped on the arcade.'}
      </p>
      <div class="buttons">
        {link && <Button label="Copy link" icon="share" primary onPress={copy} />}
        <Button label="Save as a file" icon="download" primary={!link} onPress={saveFile} />
        <FileButton label="Open a replay" onFile={site.openFile} />
      </div>
    </>
  )
}

/** Whether play has added to the config, as a new species does. Only the moves bring such a thing into the world. */
function hasNewEntries({ game, setup, latest }: PageSession): boolean {
  const countKeys = ({ settings }: Pick<Setup, 'settings'>): number =>
    fieldsOf(game.config, nestSettings(settings)).length
  return countKeys(latest) > countKeys(setup)
}

/** Where a game shared without its moves begins: at the level in play, if that can be started alone. */
function startOf(session: PageSession): { setup: Setup; name: string } {
  const { setup, latest } = session
  const passed = latest.stage - setup.firstStage
  if (restartScope(session) === 'game')
    return { setup: { ...setup, settings: latest.settings }, name: 'this game from its very beginning' }
  return {
    setup: { ...setup, settings: latest.settings, firstStage: latest.stage, levels: setup.levels.slice(passed) },
    name: latest.level.title ? `at "${latest.level.title}"` : 'this level',
  }
}
