import type { JSX } from 'preact'
import { Button } from '../../../view-kit/ui/button.tsx'
import { Sprite } from '../../../view-kit/ui/sprite.tsx'
import type { Editor } from '../editor.ts'
import { TOOLS, type Tool } from '../model/brush.ts'

/** The tools, and the entries of the level's legend. */
export function Palette({ editor: { brush, art, draft } }: { editor: Editor }): JSX.Element {
  const { entries } = draft.legend.value
  return (
    <div class="editor-palette">
      <fieldset class="editor-tools" aria-label="Tool">
        {Object.values<Tool>(TOOLS).map((tool) => (
          <Button
            key={tool.key}
            label={tool.label}
            icon={tool.icon}
            iconOnly
            hint={`${tool.label} (${tool.key.toUpperCase()})`}
            pressed={tool === brush.tool.value}
            onPress={() => brush.choose(tool)}
          />
        ))}
      </fieldset>
      <fieldset class="editor-entries" aria-label="What to draw">
        {entries.map(({ label, symbol }, index) => (
          <button
            key={symbol}
            type="button"
            aria-pressed={index === brush.entry.value}
            onClick={({ detail, currentTarget }) => {
              // After a click or a tap, the arrows and Enter belong to the board again.
              if (detail > 0) currentTarget.blur()
              brush.chooseEntry(index)
            }}
          >
            <span class="editor-swatch">
              <Sprite card={art.value} name={entries[0].symbol} />
              <Sprite card={art.value} name={symbol} />
            </span>
            <span>{label}</span>
            <code aria-hidden="true">{symbol}</code>
          </button>
        ))}
      </fieldset>
    </div>
  )
}
