import type { JSX } from 'preact'
import { Button } from '../../../view-kit/ui/button.tsx'
import { Sprite } from '../../../view-kit/ui/sprite.tsx'
import type { Editor } from '../editor.ts'
import { TOOLS, type Tool } from '../model/brush.ts'

/** The tools, and the entries of the game's legend. */
export function Palette({ editor: { brush, card, game } }: { editor: Editor }): JSX.Element {
  const { entries } = game.legend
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
        {entries.map(({ name, label, symbol }, index) => (
          <button
            key={name}
            type="button"
            aria-pressed={index === brush.entry.value}
            onClick={({ detail, currentTarget }) => {
              // After a click or a tap, the arrows and Enter belong to the board again.
              if (detail > 0) currentTarget.blur()
              brush.chooseEntry(index)
            }}
          >
            <span class="editor-swatch">
              <Sprite card={card} name={entries[0].name} />
              <Sprite card={card} name={name} />
            </span>
            <span>{label}</span>
            <code aria-hidden="true">{symbol}</code>
          </button>
        ))}
      </fieldset>
    </div>
  )
}
