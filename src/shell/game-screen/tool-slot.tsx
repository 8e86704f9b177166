import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { PageSession } from '../../view-kit/session.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { Dialog } from '../../view-kit/ui/dialog.tsx'
import { notifyError } from '../../view-kit/ui/notices.tsx'
import { closeTool, help, openTools, saves, type Tool, type ToolPanel, toolLoaders } from '../play/tools.ts'

toolLoaders.set(help, async () => (await import('../dialogs/help.tsx')).Help)
toolLoaders.set(saves, async () => (await import('../dialogs/saves.tsx')).Saves)

const loaded = new Map<Tool, ToolPanel>()

/** Shows the tool that is open in one place, fetching it the first time. */
export function ToolSlot({ session, place }: { session: PageSession; place: Tool['place'] }): JSX.Element | null {
  const tool = session.isInFront
    ? openTools.value.find((open) => open.place === place && toolLoaders.has(open))
    : undefined
  const [, setLoadedCount] = useState(0)
  useEffect(() => {
    if (!tool) return
    if (place === 'dialog') session.ended.addEventListener('abort', () => closeTool(tool))
    if (loaded.has(tool)) return
    toolLoaders
      .get(tool)?.()
      .then((component) => setLoadedCount(loaded.set(tool, component).size), notifyError)
  }, [tool])
  // Tab goes on into a drawer that has just been opened, but a restart that finds it open leaves the focus alone.
  const section = useRef<HTMLElement>(null)
  const shown = useRef(tool)
  useLayoutEffect(() => {
    if (place === 'drawer' && tool !== shown.current) section.current?.focus()
    shown.current = tool
  }, [tool])

  if (!tool) return null
  const close = (): void => closeTool(tool)
  const Content = loaded.get(tool)
  const content = Content && <Content session={session} close={close} />
  if (place === 'dialog') {
    return (
      <Dialog key={tool} title={tool.label} onClose={close}>
        {content}
      </Dialog>
    )
  }
  return (
    <section ref={section} tabIndex={-1} class={place} aria-label={tool.label}>
      <header>
        <h2>{tool.label}</h2>
        <Button label={`Close ${tool.label}`} icon="close" iconOnly onPress={close} />
      </header>
      {content}
    </section>
  )
}
