import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { isTyping } from '../../ui/focus.ts'
import type { Editor } from '../editor.ts'

/** Opens a file dropped, or a level pasted, anywhere on the page. */
export function DropZone({ editor }: { editor: Editor }): JSX.Element | null {
  const isOver = useSignal(false)
  useLayoutEffect(() => {
    const mounted = new AbortController()
    const on = <Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void): void =>
      window.addEventListener(type, hear, { signal: mounted.signal })
    on('dragover', ({ dataTransfer }) => {
      isOver.value = dataTransfer?.types.includes('Files') ?? false
    })
    on('dragleave', ({ relatedTarget }) => {
      if (!relatedTarget) isOver.value = false
    })
    on('drop', ({ dataTransfer }) => {
      isOver.value = false
      if (dataTransfer?.files[0]) void editor.openFile(dataTransfer.files[0])
    })
    on('paste', (event) => {
      const text = event.clipboardData?.getData('text') ?? ''
      if (text.trim() && !isTyping(event)) void editor.openFile(new File([text], 'pasted level'))
    })
    return () => mounted.abort()
  }, [editor])
  return isOver.value ? <p class="drop-hint">Drop a level to edit it</p> : null
}
