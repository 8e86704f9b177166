import { computed } from '@preact/signals'
import { type FolderApi, Pane } from 'tweakpane'
import { type Field, fieldsOf } from '../../engine/config/fields.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { addFieldRow } from './field-row.tsx'

/** Which folders of each game are open. It outlasts the pane, which a restart replaces. */
const openGroups = new Map<string, Set<string>>()

/** Fills `container` with a folder for each group of the game's keys that match `filter`. Returns what removes it. */
export function buildPane(container: HTMLElement, { game, update }: PageSession, filter: string): () => void {
  const groups = new Map<string, Field[]>()
  for (const field of fieldsOf(game.config)) {
    if (matches(field, filter)) groups.set(field.group, [...(groups.get(field.group) ?? []), field])
  }
  const remembered = openGroups.get(game.id) ?? new Set([fieldsOf(game.config)[0].group])
  openGroups.set(game.id, remembered)
  const open = filter.trim() ? new Set(groups.keys()) : remembered

  const pane = new Pane({ container })
  const config = computed(() => update.value.config)
  const removers: (() => void)[] = []
  for (const [title, fields] of groups) {
    const folder = pane.addFolder({ title, expanded: open.has(title) })
    for (const field of fields) removers.push(addFieldRow(folder, field, config))
    describeFolding(folder)
    folder.on('fold', ({ expanded }) => {
      open[expanded ? 'add' : 'delete'](title)
      describeFolding(folder)
      // Or one at the bottom would open out of sight.
      if (expanded) requestAnimationFrame(() => folder.element.scrollIntoView({ block: 'nearest' }))
    })
  }
  return () => {
    for (const remove of removers) remove()
    pane.dispose()
  }
}

export function matches({ key, group, help }: Field, filter: string): boolean {
  const text = `${key} ${group} ${help}`.toLowerCase()
  return filter
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word))
}

function describeFolding({ element, expanded }: FolderApi): void {
  element.querySelector('button')?.setAttribute('aria-expanded', String(expanded))
}
