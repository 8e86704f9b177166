import { computed } from '@preact/signals'
import { Pane } from 'tweakpane'
import type { Field } from '../../engine/config/fields.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { addFieldRow } from './field-row.tsx'

/** Which folders of each game are open. It outlasts the pane, which a restart replaces. */
const openFolders = new Map<string, Set<string>>()
/** Rows are slow to make, so a search opens folders only until this many show. */
const MOST_ROWS_OPENED = 40

/** Fills `container` with these folders. Returns what removes it. */
export function buildPane(
  container: HTMLElement,
  { game, update }: PageSession,
  folders: Map<string, Field[]>,
  isSearch: boolean,
): () => void {
  if (!isSearch && !openFolders.has(game.id)) openFolders.set(game.id, new Set([...folders.keys()].slice(0, 1)))
  const open = isSearch ? undefined : openFolders.get(game.id)

  const pane = new Pane({ container })
  const config = computed(() => update.value.config)
  const removers: (() => void)[] = []
  for (const [title, fields] of folders) {
    const folder = pane.addFolder({ title, expanded: open?.has(title) ?? removers.length < MOST_ROWS_OPENED })
    const show = (isOpen: boolean): void => {
      folder.element.querySelector('button')?.setAttribute('aria-expanded', String(isOpen))
      if (isOpen && folder.children.length === 0)
        removers.push(...fields.map((field) => addFieldRow(folder, field, config)))
    }
    show(folder.expanded)
    folder.on('fold', ({ expanded }) => {
      open?.[expanded ? 'add' : 'delete'](title)
      show(expanded)
      // Or one at the bottom would open out of sight.
      if (expanded) requestAnimationFrame(() => folder.element.scrollIntoView({ block: 'nearest' }))
    })
  }
  return () => {
    for (const remove of removers) remove()
    pane.dispose()
  }
}
