import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { checkFileSize } from '../../engine/limits.ts'
import { Button } from './button.tsx'
import { clearNotices } from './notices.tsx'

/** Long enough for the browser to have started the download. */
const RELEASE_AFTER_MS = 30_000

export function download(name: string, content: string | Uint8Array | Blob): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_AFTER_MS)
}

/** Refuses a file over the limit before reading it. */
export async function readFile(file: File): Promise<Uint8Array> {
  checkFileSize(file.size, file.name)
  return new Uint8Array(await file.arrayBuffer())
}

/** With `multiple`, `others` are the rest of the files chosen, such as a map's tilesets. */
export function FileButton({
  label,
  multiple,
  onFile,
}: {
  label: string
  multiple?: boolean
  onFile(file: File, others: File[]): void
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button label={label} icon="open" onPress={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        multiple={multiple}
        hidden
        onChange={({ currentTarget }) => {
          const [file, ...others] = currentTarget.files ?? []
          // Or choosing the same file again, after mending it, would do nothing.
          currentTarget.value = ''
          if (!file) return
          clearNotices()
          onFile(file, others)
        }}
      />
    </>
  )
}
