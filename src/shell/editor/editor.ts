import { computed, signal } from '@preact/signals'
import { InputError } from '../../engine/errors.ts'
import type { LevelSource } from '../../engine/simulation/level.ts'
import { findLevel } from '../../engine/simulation/setup.ts'
import { withGameName } from '../../engine/text/grid-level.ts'
import { quote } from '../../engine/text/wording.ts'
import type { Listing } from '../../view-kit/game-view.ts'
import { download } from '../../view-kit/ui/files.tsx'
import { clearNotices, notify, notifyError } from '../../view-kit/ui/notices.tsx'
import { listingOf } from '../catalog.ts'
import { play } from '../navigation.ts'
import type { Reading } from '../opening/level-file.ts'
import { unpackText } from '../play/link.ts'
import { Checker } from './checks/checker.ts'
import type { Problem } from './checks/findings.ts'
import { type DroppedLevel, readAgain, readDroppedLevel } from './dropped-level.ts'
import { editorAddress, openInEditor, takeHandedLevel } from './handover.ts'
import { Brush } from './model/brush.ts'
import { type Draft, isOwnWork } from './model/draft.ts'
import { nameOf } from './model/header.ts'
import type { GridGame } from './model/legend.ts'
import { StoredDrafts } from './stored-drafts.ts'
import { artOf } from './view/legend-art.ts'

export type Pane = 'details' | 'text'

/** Where there is room for one pane at most. editor.css has the same figures. */
const CRAMPED = matchMedia('(width < 900px), (height < 560px)')

/** One game's editor. It lasts for the whole visit, so a test play comes back to the same tool and undo history. */
export class Editor {
  readonly card: Listing
  readonly draft: Draft
  readonly drafts: StoredDrafts
  readonly brush: Brush
  readonly art = computed(() => artOf(this.draft.legend.value, this.card))
  readonly checker = new Checker()
  readonly panes = signal<Pane[]>(CRAMPED.matches ? [] : ['details', 'text'])
  readonly dialog = signal<'open' | 'save' | 'help' | undefined>()
  readonly showsWay = signal(true)
  /** Words for a screen reader about what a key just did. */
  readonly announcement = signal('')
  /** A place that the board and the text pane are asked to bring into view. */
  readonly sought = signal<Pick<Problem, 'line' | 'column' | 'cell'> | undefined>()

  constructor(readonly game: GridGame) {
    this.card = listingOf(game.id)
    this.drafts = new StoredDrafts(game)
    this.draft = this.drafts.draft
    this.brush = new Brush(this.draft)
    CRAMPED.addEventListener('change', () => {
      if (CRAMPED.matches) this.panes.value = this.panes.value.slice(-1)
    })
  }

  get source(): LevelSource {
    return { name: nameOf(this.draft.parts.value[0].text), text: this.draft.text.value }
  }

  /** Opens the level that a game handed over, or that the address names. */
  arrive(query: URLSearchParams): void {
    const { game, draft } = this
    const [name, packed] = [query.get('level'), query.get('text')]
    const handed = takeHandedLevel(game.id)
    const text = handed?.text ?? (packed ? unpackText(packed) : name && findLevel(game, name)?.text)
    if (name && text === undefined) throw new InputError(`Unknown level ${quote(name)}.`)
    if (!text) return
    const held = draft.parts.value.findIndex((part) => part.text.trim() === text.trim())
    if (held >= 0) draft.showLevel(held)
    else this.open(text, handed?.notes)
  }

  open(text: string, notes: string[] = []): void {
    const { draft } = this
    const leavesWork = isOwnWork(this.game, draft.text.value) && text !== draft.text.value
    this.drafts.open(text)
    this.dialog.value = undefined
    const words = [...notes, ...(leavesWork ? ['The draft that was here is kept under "New or open".'] : [])]
    if (words.length > 0) notify(words.join(' '))
  }

  /** A map may come with its tilesets, in any order. */
  openFile(file: File, others: readonly File[] = []): Promise<void> {
    return readDroppedLevel(this.game, [file, ...others])
      .then((level) => this.receive(level))
      .catch(notifyError)
  }

  /** Shows how a file was read. Another reading of it opens as a new draft. */
  review(reading: Reading): void {
    this.dialog.value = undefined
    readAgain(reading)
      .then((level) => this.receive(level))
      .catch(notifyError)
  }

  private receive(level: DroppedLevel | undefined): void {
    if (!level) return
    const { game, text, notes, reading } = level
    if (game !== this.game) openInEditor(game.id, text, notes)
    else if (!reading) this.open(text, notes)
    else {
      clearNotices()
      this.open(text)
      const action = { label: 'Change', run: () => this.review(reading) }
      notify(notes.join(' ') || `Opened ${reading.name}.`, { action, isBrief: true })
    }
  }

  saveFile(): void {
    download(`${this.source.name}.txt`, withGameName(this.source.text, this.game.id))
  }

  /** Plays from the level on the board to the end of the file. */
  play(): void {
    const { start, firstLine, text: own } = this.draft.part.value
    // Empty lines stand for the levels before, so that a message counts lines as the text pane does.
    const level = { name: nameOf(own), text: '\n'.repeat(firstLine - 1) + this.draft.text.value.slice(start) }
    void play({ game: this.game.id, options: { level }, skipIntro: true, returnTo: editorAddress(this.game.id) })
  }

  travel(direction: 'undo' | 'redo'): void {
    const done = this.draft.travel(direction)
    this.announcement.value = done ? (direction === 'undo' ? 'Undone' : 'Redone') : `Nothing to ${direction}`
    if (!done && direction === 'undo' && this.draft.history.isTrimmed)
      notify('Undo goes no further back: older steps were dropped to spare memory.')
  }

  togglePane(pane: Pane): void {
    const open = this.panes.value
    if (open.includes(pane)) this.panes.value = open.filter((other) => other !== pane)
    else this.panes.value = CRAMPED.matches ? [pane] : [...open, pane]
  }

  /** Shows a problem on the board if it has a cell, and otherwise in the text. */
  seek({ level, cell, line, column }: Problem): void {
    if (level !== this.draft.level.value) this.draft.showLevel(level)
    if (cell) this.brush.moveTo(cell)
    else if (line && !this.panes.value.includes('text')) this.togglePane('text')
    this.sought.value = { cell, line, column }
  }
}
