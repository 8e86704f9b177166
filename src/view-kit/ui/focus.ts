import type { RefObject } from 'preact'
import { useEffect, useRef } from 'preact/hooks'

const TEXT_FIELDS = 'input:not([type=checkbox], [type=radio], [type=button]), textarea, select, [contenteditable]'

/** Whether an event's keys belong to a form field. */
export function isTyping(event: Event): boolean {
  // The field may be inside a shadow root, such as a scene's overlay.
  const [target] = event.composedPath()
  return target instanceof Element && target.matches(TEXT_FIELDS)
}

/** Gives a new screen's keyboard a place to start: the link to `cameFrom` if it has one, or else its top. */
export function placeFocus(cameFrom: string | undefined): void {
  if (document.activeElement !== document.body) return
  const link = [...document.links].find(({ hash }) => hash === cameFrom)
  if (link) {
    link.focus()
    return
  }
  // Tab goes on from wherever the focus last was, which is otherwise past the end of the page.
  const top = document.getElementById('app') as HTMLElement
  top.tabIndex = -1
  top.focus()
  top.blur()
  top.removeAttribute('tabindex')
}

/** What has the focus. Nothing, if `element` is in an embedded game that the focus is outside of, and must not take it. */
export function focusAround(element: Element | null): Element | null {
  return (element?.getRootNode() as Document | undefined)?.activeElement ?? null
}

/** For an element whose primary button should take the focus. */
export function usePrimaryFocus(): RefObject<HTMLElement | null> {
  const element = useRef<HTMLElement>(null)
  useEffect(() => {
    // Never from a field that someone is typing in, nor from another of its own buttons.
    const activeElement = focusAround(element.current)
    if (activeElement && !activeElement.matches('input, select, textarea') && !element.current?.contains(activeElement))
      element.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true })
  })
  return element
}
