import type { Page } from '@playwright/test'

/** What is wrong with the screen's layout: words or controls cut off, controls covered, and targets too small. */
export function layoutFaults(page: Page, minTarget: number) {
  return page.evaluate((smallest) => {
    const CONTROLS = 'button, a[href], select, textarea, summary, input:not([type=checkbox], [type=radio], [type=file])'
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
    const nameOf = (element) => (element.ariaLabel || element.textContent || element.className).trim().slice(0, 40)
    const ancestorsOf = (element) => (element ? [element, ...ancestorsOf(element.parentElement)] : [])
    const scrolls = (element, axis) => /auto|scroll/.test(getComputedStyle(element)[`overflow${axis}`])
    const hasWords = (element) =>
      [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
    const faults = new Set()

    for (const element of root.querySelectorAll('*')) {
      const isControl = element.matches(CONTROLS)
      if (!(isControl || hasWords(element)) || !element.checkVisibility({ visibilityProperty: true })) continue
      const ancestors = ancestorsOf(element)
      const box = element.getBoundingClientRect()
      const isHidden = ancestors.some((other) => getComputedStyle(other).clipPath !== 'none')
      if (
        isHidden ||
        box.width <= 1 ||
        ancestors.some((other) => getComputedStyle(other).textOverflow === 'ellipsis' && !isControl)
      )
        continue

      // A row may scroll sideways on purpose, but not a whole panel, which scrolls both ways as soon as it scrolls down.
      const isInRow = ancestors
        .slice(1)
        .some((other) => scrolls(other, 'X') && !other.matches('main, .panel, .drawer, .dialog-body, .card'))
      const canScrollTo = ancestors.slice(1).some((other) => scrolls(other, 'Y'))
      if (!isInRow && (box.left < -1 || box.right > innerWidth + 1)) faults.add(`off the side: ${nameOf(element)}`)
      if (!canScrollTo && (box.top < -1 || box.bottom > innerHeight + 1))
        faults.add(`off the screen: ${nameOf(element)}`)
      if (!isControl) continue

      const isInSentence = getComputedStyle(element).display === 'inline'
      if (!isInSentence && Math.min(box.width, box.height) < smallest - 0.5)
        faults.add(`${Math.round(box.width)}×${Math.round(box.height)}: ${nameOf(element)}`)
      for (const notice of root.querySelectorAll('.notice')) {
        const { left, right, top, bottom } = notice.getBoundingClientRect()
        const overlaps = box.left < right - 1 && box.right > left + 1 && box.top < bottom - 1 && box.bottom > top + 1
        if (overlaps && !canScrollTo && !notice.contains(element)) faults.add(`under a notice: ${nameOf(element)}`)
      }
    }
    return [...faults]
  }, minTarget)
}
