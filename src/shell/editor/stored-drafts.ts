import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals'
import * as z from 'zod'
import { type StoredValue, storedValue } from '../../view-kit/storage/stored-value.ts'
import { notify } from '../../view-kit/ui/notices.tsx'
import { Draft, isOwnWork, newDraftId } from './model/draft.ts'
import type { GridGame } from './model/legend.ts'

const ENTRIES = z.array(z.object({ id: z.string(), text: z.string(), editedAt: z.number().optional() }))
/** Version 1 had one draft, and the last that it replaced. */
const VERSION_1 = z.object({ text: z.string(), replaced: z.string().optional() })

export type DraftEntry = z.infer<typeof ENTRIES>[number]

const QUIET_MS = 500

/** A game's drafts, kept in local storage. None is ever dropped unless its author asks. */
export class StoredDrafts {
  /** The one on the board. */
  readonly draft: Draft
  /** False while the browser refuses to store them. */
  readonly isStored = signal(true)
  /** The rest, the latest first. */
  readonly others: ReadonlySignal<DraftEntry[]>
  /** The first entry is the one that was last on the board. */
  private readonly store: StoredValue<DraftEntry[]>
  /** What storage is known to hold of the draft on the board, or was last offered. */
  private offered: DraftEntry
  /** The text as this tab last took it from storage. Any other on the board was made here. */
  private receivedText: string

  constructor(private readonly game: GridGame) {
    this.store = storedValue<DraftEntry[]>({
      name: `${game.id} drafts`,
      version: 2,
      empty: [],
      isValid: (entries) => ENTRIES.safeParse(entries).success,
      upgrade(older): DraftEntry[] {
        const { text, replaced } = VERSION_1.parse(older)
        return [{ id: 'text', text }, ...(replaced ? [{ id: 'replaced', text: replaced }] : [])]
      },
    })
    const [last]: (DraftEntry | undefined)[] = this.store.current.value
    const draft = new Draft(game, last?.text, last?.id)
    this.draft = draft
    this.offered = draft.version.value
    this.receivedText = draft.text.value
    const id = computed(() => draft.version.value.id)
    this.others = computed(() =>
      this.store.current.value.filter((entry) => entry.id !== id.value && isOwnWork(game, entry.text)),
    )

    let before = draft.version.value
    effect(() => {
      const now = draft.version.value
      if (now.id !== before.id) untracked(() => this.turn(before, now))
      before = now
      const timer = setTimeout(this.flush, QUIET_MS)
      return () => clearTimeout(timer)
    })
    this.store.current.subscribe((entries) => this.follow(entries))
    window.addEventListener('pagehide', this.flush)
    document.addEventListener('visibilitychange', this.flush)
    window.addEventListener('beforeunload', (event) => {
      this.flush()
      const hasWork = isOwnWork(game, draft.text.peek()) || this.others.peek().length > 0
      if (!this.isStored.peek() && hasWork) event.preventDefault()
    })
  }

  /** Puts a text on the board, as the draft that already has it or else as a new one. */
  open(text: string): void {
    if (text !== this.draft.text.value) this.draft.replace(text, this.others.value.find((one) => one.text === text)?.id)
  }

  delete(id: string): void {
    this.isStored.value = this.store.change((entries) => entries.filter((entry) => entry.id !== id))
  }

  private readonly flush = (): void => this.save(this.draft.version.peek())

  private turn(left: DraftEntry, reached: DraftEntry): void {
    this.save(left)
    // Undo may lead back to a draft that another tab has changed since. Both versions are kept.
    const newer = this.store.current.value.find(({ id, text }) => id === reached.id && text !== reached.text)
    if (newer)
      this.store.change((entries) => entries.map((one) => (one.id === newer.id ? { ...one, id: newDraftId() } : one)))
    this.save(reached)
  }

  private save({ id, text }: DraftEntry): void {
    if (id === this.offered.id && text === this.offered.text) return
    const known = this.offered
    this.isStored.value = this.store.change((entries) => {
      // Reading storage has just shown another tab's change, and `follow` has kept both versions.
      if (this.offered !== known && this.offered.id === id) return entries
      this.offered = { id, text }
      const unchanged = entries.find((entry) => entry.id === id && entry.text === text)
      const rest = entries.filter((entry) => entry.id !== id && isOwnWork(this.game, entry.text))
      return [unchanged ?? { id, text, editedAt: Date.now() }, ...rest]
    })
  }

  /** Another tab wrote. This one shows its version, and keeps a version made here as a draft of its own. */
  private follow(entries: DraftEntry[]): void {
    const { id, text } = this.draft.version.peek()
    const stored = entries.find((entry) => entry.id === id)
    // If it was deleted there, it is stored again at the next chance.
    if (!stored && isOwnWork(this.game, text)) this.offered = { id: '', text: '' }
    if (!stored || id !== this.offered.id || stored.text === this.offered.text) return
    this.offered = stored
    if (stored.text === text) return
    const wasMadeHere = text !== this.receivedText && isOwnWork(this.game, text)
    this.receivedText = stored.text
    this.draft.replace(stored.text, id)
    if (wasMadeHere) this.keepCopy(text)
    notify('Another tab changed this draft. Any version that you made here is kept under "New or open".')
  }

  private keepCopy(text: string): void {
    this.isStored.value = this.store.change((entries) =>
      entries.some((entry) => entry.text === text)
        ? entries
        : entries.toSpliced(1, 0, { id: newDraftId(), text, editedAt: Date.now() }),
    )
  }
}
