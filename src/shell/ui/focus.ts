const TEXT_FIELDS = 'input:not([type=checkbox], [type=radio], [type=button]), textarea, select, [contenteditable]'

/** Whether an event's keys belong to a form field. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches(TEXT_FIELDS)
}
