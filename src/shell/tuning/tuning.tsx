import { useComputed, useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import { fieldsOf } from '../../engine/config/fields.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { buildPane } from './pane.ts'
import { Presets } from './presets.tsx'
import { foldersOf } from './search.ts'
import { forgetRefusals } from './tune.ts'
import './tuning.css'

/** Where the player was when the panel went, so that a restart puts them back there. */
let left = { game: '', filter: '', scrollTop: 0, focusedId: '' }

/** The tuning panel of any game, made from its config schema. */
export function Tuning({ session }: { session: PageSession }): JSX.Element {
  const { game } = session
  const isSameGame = left.game === game.id
  const filter = useSignal(isSameGame ? left.filter : '')
  const scroller = useRef<HTMLDivElement>(null)
  const container = useRef<HTMLDivElement>(null)
  const settings = useComputed(() => JSON.stringify(session.update.value.settings)).value
  // A setting may add keys, as a new species does.
  const fields = useMemo(() => fieldsOf(game.config, session.latest.config), [settings])
  const folders = useMemo(() => foldersOf(fields, filter.value), [fields.map(({ key }) => key).join(), filter.value])

  // Declared first, so that on leaving it runs while the pane is still there.
  useLayoutEffect(() => {
    const element = scroller.current as HTMLDivElement
    forgetRefusals()
    return () => {
      const focusedId = element.contains(document.activeElement) ? (document.activeElement?.id ?? '') : ''
      left = { game: game.id, filter: filter.value, scrollTop: element.scrollTop, focusedId }
    }
  }, [])
  useLayoutEffect(
    () => buildPane(container.current as HTMLDivElement, session, folders, filter.value.trim() !== ''),
    [folders],
  )
  useLayoutEffect(() => {
    if (!isSameGame) return
    scroller.current?.scrollTo(0, left.scrollTop)
    // Once the game's own panel has taken the focus, if it does.
    queueMicrotask(() => document.getElementById(left.focusedId)?.focus({ preventScroll: true }))
  }, [])

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hands the keyboard back to the game
    <div
      ref={scroller}
      class="tuning"
      // Leaving a field may restart the game and replace the button, so that waits until the press is a click.
      onMouseDown={(event) => (event.target as Element).closest('button') && event.preventDefault()}
      onClickCapture={({ target, detail }) => detail > 0 && (target as Element).closest('button') && leaveField()}
      onPointerUp={({ target }) => {
        if (!(target as Element).closest('button, input[type=text], input[type=search], select, form, [type=color]'))
          setTimeout(leaveField)
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return
        event.preventDefault()
        leaveField()
      }}
    >
      <Presets session={session} />
      <input
        type="search"
        aria-label="Find a key"
        placeholder="Find a key"
        value={filter.value}
        onInput={({ currentTarget }) => {
          filter.value = currentTarget.value
        }}
      />
      {folders.size === 0 && (
        <p class="help">{fields.length > 0 ? 'No key matches that.' : 'This game has no config keys.'}</p>
      )}
      <div ref={container} />
    </div>
  )
}

function leaveField(): void {
  const { activeElement } = document
  if (activeElement instanceof HTMLElement && activeElement.closest('.tuning') && !activeElement.closest('form'))
    activeElement.blur()
}
