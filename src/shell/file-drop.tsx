import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { PAGES } from './pages.ts'
import { readRoute } from './route.ts'
import { isTyping } from './ui/focus.ts'
import { notifyError } from './ui/notices.tsx'

/** Opens a save or a level, whichever the file turns out to be. */
export async function openFile(file: File): Promise<void> {
  try {
    // Not chained to the import, where Vite would report a refused file as a failed download.
    await (await import('./play/open-file.ts')).openFile(file)
  } catch (error) {
    notifyError(error)
  }
}

/** Takes files dropped, and levels pasted, on the menu or on a game. Other pages take their own. */
export function FileDrop(): JSX.Element | null {
  const isOver = useSignal(false)

  useEffect(() => {
    const isOurs = (): boolean => !Object.hasOwn(PAGES, readRoute(location.hash).name)
    window.addEventListener('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      isOver.value = isOurs()
    })
    window.addEventListener('dragleave', (event) => {
      if (!event.relatedTarget) isOver.value = false
    })
    window.addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0]
      isOver.value = false
      if (!file) return
      event.preventDefault()
      if (isOurs()) void openFile(file)
    })
    window.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text') ?? ''
      const file = event.clipboardData?.files[0] ?? (text.trim() && new File([text], 'pasted level'))
      if (file && isOurs() && !isTyping(event)) void openFile(file)
    })
  }, [])

  return isOver.value ? <p class="drop-hint">Drop a level, a save, a replay or a config</p> : null
}
