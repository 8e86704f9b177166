import { computed, signal } from '@preact/signals'
import type { GridSize } from '../../../engine/space/grid.ts'
import { normalizeText } from '../../../engine/text/lines.ts'
import { type HeaderField, writeField } from './header.ts'
import { type DraftVersion, EditHistory, type Version } from './history.ts'
import { blankLevel, type GridGame, legendOf } from './legend.ts'
import { partsOf, removePart, replacePart, spanOfLine } from './parts.ts'
import { readPicture, redraw, resize } from './picture.ts'

/** Keys pressed closer together than this, in one field, are undone together. */
const TYPING_PAUSE_MS = 1000

export function newDraftId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-')
}

/** Whether a text holds anything that could not be had again from the list of levels. */
export function isOwnWork({ legend, levels }: GridGame, text: string): boolean {
  return text.trim() !== '' && text !== blankLevel(legend) && !levels.some((level) => level.text === text)
}

/** The file being edited. Every change to it is a change to its text, and can be undone. */
export class Draft {
  readonly history = new EditHistory()
  readonly version = signal<DraftVersion>({ id: '', text: '', level: 0 })
  readonly text = computed(() => this.version.value.text)
  readonly parts = computed(() => partsOf(this.game, this.text.value))
  readonly level = computed(() => Math.min(this.version.value.level, this.parts.value.length - 1))
  readonly part = computed(() => this.parts.value[this.level.value])
  readonly legend = computed(() => legendOf(this.game, this.part.value.text))
  readonly picture = computed(() => readPicture(this.part.value.text, this.legend.value))
  private typing?: { field: string; at: number }

  constructor(
    readonly game: GridGame,
    text = blankLevel(game.legend),
    id = newDraftId(),
  ) {
    this.version.value = { id, text: normalizeText(text), level: 0 }
  }

  /** Puts another file on the board: a new draft, unless it has an id. */
  replace(text: string, id = newDraftId()): void {
    this.change({ id, text, level: 0 })
  }

  /** Takes the whole text as typed. The board turns to the level that the caret is in. */
  type(text: string, caret: number): void {
    const level = partsOf(this.game, normalizeText(text)).findLastIndex((part) => part.start <= caret)
    this.change({ text, level: Math.max(0, level) }, 'text')
  }

  draw(cells: Uint8Array): void {
    this.changePart(redraw(this.part.value.text, this.legend.value, this.picture.value, cells))
  }

  resize(size: GridSize): void {
    this.changePart(resize(this.part.value.text, size))
  }

  setField(field: HeaderField, value: string): void {
    this.changePart(writeField(this.part.value.text, field, value), field)
  }

  removeLine(line: number): void {
    const text = this.text.value
    const { start, end } = spanOfLine(text, line)
    this.change({ text: text.slice(0, start) + text.slice(end + 1), level: this.level.value })
  }

  showLevel(level: number): void {
    this.typing = undefined
    this.version.value = { ...this.version.value, level }
  }

  addLevel(): void {
    const text = `${this.text.value.trimEnd()}\n---\n${blankLevel(this.game.legend)}`
    this.change({ text, level: this.parts.value.length })
  }

  removeLevel(): void {
    const level = this.level.value
    this.change({ text: removePart(this.text.value, this.parts.value, level), level })
  }

  /** Returns whether there was a step to take. */
  travel(direction: 'undo' | 'redo'): boolean {
    const reached = this.history[direction](this.version.value)
    this.typing = undefined
    if (reached) this.version.value = reached
    return reached !== undefined
  }

  private changePart(replacement: string, field?: string): void {
    this.change({ text: replacePart(this.text.value, this.part.value, replacement), level: this.level.value }, field)
  }

  private change(changes: Version & { id?: string }, field?: string): void {
    const next = { ...this.version.value, ...changes, text: normalizeText(changes.text) }
    if (next.text === this.text.value && next.id === this.version.value.id) return
    const { typing } = this
    const now = performance.now()
    const joinsLast = typing !== undefined && typing.field === field && now - typing.at < TYPING_PAUSE_MS
    this.history.record(this.version.value, next, joinsLast)
    this.typing = field === undefined ? undefined : { field, at: now }
    this.version.value = next
  }
}
