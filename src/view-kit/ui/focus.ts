const TEXT_FIELDS = 'input:not([type=checkbox], [type=radio], [type=button]), textarea, select, [contenteditable]'

/** Whether an event's keys belong to a form field. */
export function isTyping({ target }: Event): boolean {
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
