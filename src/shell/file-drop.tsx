import { signal, useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect, useLayoutEffect } from 'preact/hooks'
import { isTyping } from '../view-kit/ui/focus.ts'
import { clearNotices, notifyError } from '../view-kit/ui/notices.tsx'
import { arrival } from './navigation.ts'

/** Opens a save or a level, whichever the file turns out to be. */
export async function openFile(file: File): Promise<void> {
  try {
    // Not chained to the import, where Vite would report a refused file as a failed download.
    await (await import('./play/open-file.ts')).openFile(file)
  } catch (error) {
    notifyError(error)
  }
}

const TO_PLAY = { hint: 'Drop a level, a save, a replay or a config', open: openFile }
const taker = signal(TO_PLAY)

/** Gives a page the files that are dropped or pasted on it, which would otherwise be played. */
export function useDroppedFiles(hint: string, open: (file: File) => Promise<void>): void {
  useLayoutEffect(() => {
    taker.value = { hint, open }
    return () => {
      if (taker.peek().open === open) taker.value = TO_PLAY
    }
  })
}

async function take(file: File): Promise<void> {
  // A file dropped while a page loads was meant for that page, which must first be drawn.
  await arrival()
  await new Promise((resolve) => setTimeout(resolve))
  clearNotices()
  await taker.value.open(file)
}

/** Takes files dropped, and levels pasted, anywhere in the arcade. */
export function FileDrop(): JSX.Element | null {
  const isOver = useSignal(false)

  useEffect(() => {
    window.addEventListener('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      isOver.value = true
    })
    window.addEventListener('dragleave', (event) => {
      if (!event.relatedTarget) isOver.value = false
    })
    window.addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0]
      isOver.value = false
      if (!file) return
      event.preventDefault()
      void take(file)
    })
    window.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text') ?? ''
      const file = event.clipboardData?.files[0] ?? (text.trim() && new File([text], 'pasted level'))
      if (file && !isTyping(event)) void take(file)
    })
  }, [])

  return isOver.value ? <p class="drop-hint">{taker.value.hint}</p> : null
}
