import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { plainNumber } from '../../../engine/config/typed-number.ts'
import { formatCount } from '../../../engine/text/wording.ts'
import { Button } from '../../../view-kit/ui/button.tsx'
import { notify } from '../../../view-kit/ui/notices.tsx'
import type { Editor } from '../editor.ts'
import type { Draft } from '../model/draft.ts'
import { readField } from '../model/header.ts'
import { Checks } from './checks.tsx'

const NUDGES: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 }

export function Details({ editor }: { editor: Editor }): JSX.Element {
  const { draft, game } = editor
  const { text } = draft.part.value
  return (
    <section class="editor-details" aria-label="Details">
      {game.campaign && <LevelPicker draft={draft} />}
      <div class="editor-row">
        <label>
          Title
          <input
            value={readField(text, 'title').replaceAll('\n', ' ')}
            onInput={({ currentTarget }) => draft.setField('title', currentTarget.value)}
          />
        </label>
        <Side draft={draft} side="width" label="Width" />
        <Side draft={draft} side="height" label="Height" />
      </div>
      <label>
        Plot
        <textarea
          rows={2}
          value={readField(text, 'plot')}
          onInput={({ currentTarget }) => draft.setField('plot', currentTarget.value)}
        />
      </label>
      <Checks editor={editor} />
    </section>
  )
}

/** It acts when the number is finished, or typing 120 would crop the board to 1 on the way. */
function Side({ draft, side, label }: { draft: Draft; side: 'width' | 'height'; label: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null)
  const { maxSide } = draft.game.legend
  const length = draft.picture.value[side]
  const showLength = (): void => {
    ;(field.current as HTMLInputElement).value = String(length)
  }
  useLayoutEffect(showLength, [length])

  function apply(wanted: number): void {
    const { width, height } = draft.picture.value
    if (Number.isInteger(wanted) && wanted >= 1 && wanted <= maxSide) {
      draft.resize({ width: width || wanted, height: height || wanted, [side]: wanted })
      return
    }
    notify(`The ${side} must be a whole number from 1 to ${formatCount(maxSide)}.`)
    showLength()
  }

  return (
    <label class="editor-side">
      {label}
      <input
        ref={field}
        inputMode="numeric"
        onChange={({ currentTarget }) => apply(Number(plainNumber(currentTarget.value, true)))}
        onKeyDown={({ key }) => key in NUDGES && apply(length + NUDGES[key])}
      />
    </label>
  )
}

function LevelPicker({ draft }: { draft: Draft }): JSX.Element {
  const parts = draft.parts.value
  return (
    <div class="editor-row">
      <select
        aria-label="Level of this file"
        value={draft.level.value}
        onChange={({ currentTarget }) => draft.showLevel(currentTarget.selectedIndex)}
      >
        {parts.map(({ text, start }, index) => (
          <option key={start} value={index}>
            {`${index + 1} of ${parts.length}: ${readField(text, 'title') || 'Untitled'}`}
          </option>
        ))}
      </select>
      <Button label="Add a level" icon="plus" iconOnly onPress={() => draft.addLevel()} />
      <Button
        label="Remove this level"
        icon="trash"
        iconOnly
        disabled={parts.length === 1}
        onPress={() => draft.removeLevel()}
      />
    </div>
  )
}
