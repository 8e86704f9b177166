/** Copies a link, or else focuses the field that shows it. Resolves to words that say which. */
export async function copyLink(link: string, field: HTMLInputElement | null): Promise<string> {
  try {
    await navigator.clipboard.writeText(link)
    return 'Copied.'
  } catch {
    field?.focus()
    return 'The browser would not copy it. It is selected, for you to copy.'
  }
}
