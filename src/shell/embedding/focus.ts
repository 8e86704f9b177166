/**
 * Lets a frame have the keyboard and the wheel from when it is touched or tabbed to, and no sooner. `onEnter` hears
 * of each such time.
 */
export function manageFocus(frame: HTMLElement, signal: AbortSignal, onEnter: () => void): void {
  const hasFocus = (): boolean => frame.matches(':focus-within')
  const takeFocus = (): unknown => hasFocus() || frame.focus({ preventScroll: true })
  let focused: Element | undefined

  frame.tabIndex = 0
  frame.addEventListener('pointerdown', takeFocus, { capture: true })
  frame.addEventListener('wheel', (event) => hasFocus() || event.stopPropagation(), { capture: true, passive: true })
  frame.addEventListener('focusin', ({ target }) => {
    focused = target as Element
    onEnter()
  })
  frame.addEventListener('focusout', ({ target }) =>
    // Later, since some browsers also say this of a button that is just being removed.
    setTimeout(() => {
      if (focused === target && !hasFocus()) focused = undefined
    }),
  )

  // A button that goes or is disabled would drop the focus to the page, and the game would lose its keys.
  const observer = new MutationObserver(() => {
    if (focused && (!focused.isConnected || focused.matches(':disabled'))) frame.focus({ preventScroll: true })
  })
  observer.observe(frame, { subtree: true, childList: true, attributeFilter: ['disabled'] })
  signal.addEventListener('abort', () => observer.disconnect())
}
