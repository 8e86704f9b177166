import { signal, useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect, useLayoutEffect } from 'preact/hooks'
import { quote } from '../engine/text/wording.ts'
import { isTyping } from '../view-kit/ui/focus.ts'
import { clearNotices, notify, notifyError } from '../view-kit/ui/notices.tsx'
import { arrival } from './navigation.ts'
import { recallImport } from './opening/last-import.ts'

type Opener = (file: File, others: File[]) => Promise<void>

/** Opens a save or a level, whichever the file turns out to be. `others` came with it, as a map's tilesets do. */
export async function openFile(file: File, others: File[] = []): Promise<void> {
  try {
    // Not chained to the import, where Vite would report a refused file as a failed download.
    await (await import('./play/open-file.ts')).openFiles([file, ...others])
  } catch (error) {
    notifyError(error)
  }
}

const TO_PLAY: { hint: string; open: Opener } = { hint: 'Drop a level, a save, a replay or a config', open: openFile }
const taker = signal(TO_PLAY)

/** Gives a page the files that are dropped or pasted on it, which would otherwise be played. */
export function useDroppedFiles(hint: string, open: Opener): void {
  useLayoutEffect(() => {
    taker.value = { hint, open }
    return () => {
      if (taker.peek().open === open) taker.value = TO_PLAY
    }
  })
}

async function dropFiles(dropped: File[]): Promise<void> {
  // A file dropped while a page loads was meant for that page, which must first be drawn.
  await arrival()
  await new Promise((resolve) => setTimeout(resolve))
  clearNotices()
  const areReadable = await Promise.all(dropped.map(isReadable))
  const files = dropped.filter((_, index) => areReadable[index])
  if (files.length === 0) {
    const { name } = dropped[0]
    notify(`${quote(name)} is a folder, or cannot be read. Drop the level or the save itself.`, { isProblem: true })
    return
  }
  const [file, ...others] =
    files.length > 1 ? await (await import('./opening/level-file.ts')).mainFileFirst(files) : files
  await taker.value.open(file, others)
}

/** Browsers hand over a folder as a file that fails when it is read. */
function isReadable(file: File): Promise<boolean> {
  // An empty slice is never read, and a folder's size is 0 on some systems.
  return (file.size > 0 ? file.slice(0, 1) : file).arrayBuffer().then(
    () => true,
    () => false,
  )
}

/** Takes files dropped, and levels pasted, anywhere in the arcade. */
export function FileDrop(): JSX.Element | null {
  const isOver = useSignal(false)

  useEffect(() => {
    void recallImport(async () => (await import('./opening/play-level.ts')).reviewLastImport())
    window.addEventListener('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      isOver.value = true
    })
    window.addEventListener('dragleave', (event) => {
      if (!event.relatedTarget) isOver.value = false
    })
    window.addEventListener('drop', (event) => {
      const files = [...(event.dataTransfer?.files ?? [])]
      isOver.value = false
      if (files.length === 0) return
      event.preventDefault()
      dropFiles(files).catch(notifyError)
    })
    window.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text') ?? ''
      const files = [...(event.clipboardData?.files ?? [])]
      if (files.length === 0 && text.trim()) files.push(new File([text], 'pasted level'))
      if (files.length > 0 && !isTyping(event)) dropFiles(files).catch(notifyError)
    })
  }, [])

  return isOver.value ? <p class="drop-hint">{taker.value.hint}</p> : null
}
