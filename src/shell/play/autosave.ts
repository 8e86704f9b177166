import { effect } from '@preact/signals'
import { GENERATED } from '../../engine/simulation/level.ts'
import { isSeeded } from '../../engine/simulation/setup.ts'
import { isTravel, type Update } from '../../host/update.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { notifyError } from '../../view-kit/ui/notices.tsx'
import { awaitBeforeContinuing } from '../storage/progress.ts'
import { recordNext } from '../storage/records.ts'
import {
  type Contents,
  deleteSaves,
  newSaveId,
  refreshSaves,
  type StoredSave,
  storeLastSave,
  storeSave,
} from '../storage/saves.ts'
import { hasFixedSeed } from './restart.ts'
import { contentsInBackground, contentsOf, labelOf, reportRefusal } from './saving.ts'

const AFTER_MOVE_MS = 250
const WHILE_RUNNING_MS = 3000
/** Saving stops a world for a moment, so the pause between saves is at least this many times as long. */
const PAUSE_PER_COST = 20

/** Tells the other tabs the id of each stored game that this one has changed or deleted. */
const changedSaves = new BroadcastChannel('myriad/saves')

/** Keeps one game in progress stored as it is played, in a slot of its own. */
export class Autosave {
  id = newSaveId()
  /** What leads back to this game. */
  private stored?: StoredSave
  /** The lines since the last write, for as long as nothing else has changed the world. */
  private journal?: { lines: string[]; isBasedOnStorage: boolean }
  /** Set while the player has been told that storage refuses. */
  private refusal?: AbortController
  private hasChanged: boolean
  private costMs?: number
  private timer?: number
  private savesBegun = 0
  /** A save is being compressed while the world runs on. */
  private isCompressing = false
  /** The latest write, while it is on its way and would be lost with the page. */
  private unfinishedWrite?: Promise<unknown>
  private writing: Promise<unknown> = Promise.resolve()

  /** `superseded` is the game in progress that this one goes on from. A save file has none, and is stored at once. */
  constructor(
    private readonly session: PageSession,
    private superseded: StoredSave | undefined,
    isFromFile: boolean,
  ) {
    const { ended } = session
    this.stored = superseded
    this.hasChanged = isFromFile
    let before = session.latest
    session.watch((update) => {
      if (update.outcome !== 'none' && !update.replay && !session.view.isDemo?.(update)) this.onUpdate(update, before)
      before = update
    })
    ended.addEventListener(
      'abort',
      effect(() => void (session.isRunning || this.saveNow())),
    )
    document.addEventListener('visibilitychange', () => document.hidden && this.saveNow(), { signal: ended })
    window.addEventListener('pagehide', () => this.saveNow(true), { signal: ended })
    changedSaves.addEventListener('message', ({ data }) => data === this.stored?.id && this.storeCopy(), {
      signal: ended,
    })
  }

  /** Makes the last save, and resolves to what leads back to this game, unless it was over or never played. */
  async finish(): Promise<StoredSave | undefined> {
    // Room may have been made since a save was refused.
    this.hasChanged ||= this.refusal !== undefined
    await this.saveNow()
    return this.session.latest.status === 'playing' && !this.refusal ? this.stored : undefined
  }

  private onUpdate(update: Update, before: Update): void {
    const { session } = this
    const { status, line = '', tick } = update
    this.hasChanged = true
    if (!session.isPlayed) return
    // A line that restarts or restores begins another game, which must not overwrite this one.
    if (tick < before.tick - 1 && session.card.isTyped && !isTravel(line)) {
      this.id = newSaveId()
      this.superseded = this.journal = undefined
    }
    if (status !== before.status && this.isFinished)
      awaitBeforeContinuing(passOverEarlierTries(session, [this.id, this.superseded?.id]))
    this.addToJournal(update, before)
    if (this.costMs === undefined ? !session.isRunning : status !== 'playing') {
      void this.saveNow()
    } else if (!(this.isCompressing && session.isRunning)) {
      const soonestMs = session.isRunning ? WHILE_RUNNING_MS : AFTER_MOVE_MS
      this.timer ??= window.setTimeout(() => this.saveNow(), Math.max(soonestMs, PAUSE_PER_COST * (this.costMs ?? 0)))
    }
  }

  /** A story that is lost or given up is not finished: its last save is the way back. */
  private get isFinished(): boolean {
    const { latest, card } = this.session
    return latest.status === 'won' || (latest.status === 'lost' && !card.isTyped)
  }

  /** A worker cannot answer a closing page, so each move in it is stored as a line until the next whole save. */
  private addToJournal({ line = '', status, undo }: Update, before: Update): void {
    const { session, journal } = this
    if (!session.host.isWorker || !journal) return
    const stepsUndone = isTravel(line) ? before.undo.position - undo.position : 0
    // A save holds nothing to redo, and without the start of its log, nothing to undo.
    const isRepeatable = isTravel(line) ? stepsUndone > 0 && !undo.trimmed : line !== ''
    if (!isRepeatable || status !== 'playing') {
      this.journal = undefined
      if (isTravel(line)) void this.saveNow()
      return
    }
    journal.lines.push(stepsUndone > 0 ? `undo ${stepsUndone} steps` : line)
    if (journal.isBasedOnStorage) this.storeJournal(journal.lines)
  }

  private storeJournal(laterLines: string[]): void {
    // The whole save that follows will report a refusal.
    storeSave({ ...labelOf(this.session, this.id, 'auto'), laterLines }).catch(() => {})
  }

  /** It never waits for an earlier write, because the page may be closing. Storage keeps them in order. */
  private saveNow(isLast = document.hidden): Promise<unknown> {
    const { session } = this
    clearTimeout(this.timer)
    this.timer = undefined
    this.hasChanged ||= isLast && this.unfinishedWrite !== undefined
    if (this.hasChanged && session.isPlayed && !session.fault.peek()) {
      this.hasChanged = false
      const saving = this.save(isLast).catch((error) => session.ended.aborted || notifyError(error))
      this.writing = Promise.all([this.writing, saving])
      this.unfinishedWrite = isLast ? undefined : saving
      void saving.then(() => {
        if (this.unfinishedWrite === saving) this.unfinishedWrite = undefined
      })
    }
    return this.writing
  }

  private async save(isLast: boolean): Promise<void> {
    const { latest, card } = this.session
    this.savesBegun++
    if (latest.status === 'playing' || (card.isTyped && this.isFinished)) {
      if (!(await this.write(isLast))) return
    } else if (this.isFinished) {
      await deleteSaves([this.id]).catch(() => {})
    } else return
    await this.dropSuperseded()
  }

  private async write(isLast: boolean): Promise<boolean> {
    const { session, id, savesBegun } = this
    const start = performance.now()
    const isInBackground = session.host.isWorker && session.isRunning && !isLast && !session.ended.aborted
    const earlyLabel = isInBackground ? labelOf(session, id, 'auto') : undefined
    this.costMs ??= 0
    const contents = await (isInBackground ? this.saveInBackground() : contentsOf(session))
    // A later save may have been stored meanwhile, and must stand.
    if (isInBackground && this.savesBegun !== savesBegun) return false
    this.costMs = performance.now() - start
    const label = earlyLabel ?? { ...labelOf(session, id, 'auto'), isFinished: this.isFinished }
    const journal = { lines: [], isBasedOnStorage: false }
    this.journal = isInBackground ? undefined : journal
    try {
      await (isLast ? storeLastSave : storeSave)(label, contents)
    } catch {
      if (this.refusal) return false
      this.refusal = new AbortController()
      reportRefusal(session, contents, this.refusal.signal)
      return false
    }
    journal.isBasedOnStorage = true
    if (journal === this.journal && journal.lines.length > 0) this.storeJournal(journal.lines)
    this.refusal?.abort()
    this.refusal = undefined
    this.stored = label
    changedSaves.postMessage(id)
    return true
  }

  private saveInBackground(): Promise<Contents> {
    // It will be out of date when it is stored, so a pause must save again.
    this.hasChanged = this.isCompressing = true
    return contentsInBackground(this.session).finally(() => {
      this.isCompressing = false
    })
  }

  /** Another tab has played on in the save that led back here, so this game needs one of its own, no newer than that. */
  private async storeCopy(): Promise<void> {
    const { session, stored, id } = this
    if (!stored || this.hasChanged || this.unfinishedWrite || session.latest.status !== 'playing') return
    this.stored = { ...stored, id, laterLines: undefined }
    this.superseded = this.journal = undefined
    try {
      await storeSave(this.stored, await contentsOf(session))
    } catch {
      // The next save reports a refusal.
      this.hasChanged = true
    }
  }

  /** Unless another tab has since played on in it. */
  private async dropSuperseded(): Promise<void> {
    const old = this.superseded
    this.superseded = undefined
    if (!old || !(await refreshSaves()).some(({ id, savedAt }) => id === old.id && savedAt === old.savedAt)) return
    await deleteSaves([old.id])
    changedSaves.postMessage(old.id)
  }
}

/** Once a game is finished, Continue should not lead to a try at that same game, or at the level just won. */
async function passOverEarlierTries(session: PageSession, ownIds: unknown[]): Promise<void> {
  const { setupKey, levelKey, level, game, savedAt } = labelOf(session, '', 'auto')
  // A daily game or a challenge is played beside the player's own, and does not replace it.
  const isAside = hasFixedSeed(session)
  const isOneLevel = !session.game.campaign && level !== GENERATED.name && !isSeeded(session.game, session.setup)
  const isLevelWon = session.latest.status === 'won' && isOneLevel
  if (!isAside) recordNext(game, undefined)
  for (const save of await refreshSaves()) {
    const isTry =
      save.setupKey === setupKey || (!isAside && save.levelKey === levelKey) || (isLevelWon && save.level === level)
    if (isTry && save.game === game && !save.isPassedOver && save.savedAt < savedAt && !ownIds.includes(save.id))
      await storeSave({ ...save, isPassedOver: true })
  }
}
