import { expect, type Page } from '@playwright/test'
import axe from 'axe-core'

// Half-way through a fade any text lacks contrast, and before it the text is not checked at all.
const AT_REST =
  '*, ::before, ::after { animation-delay: 0s !important; animation-duration: 0s !important; transition: none !important }'

/** Checks the page as it is once every animation has ended. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  const { violations } = await page.evaluate(async (rules) => {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(rules)
    document.adoptedStyleSheets.push(sheet)
    const results = await window.axe.run({ resultTypes: ['violations'] })
    document.adoptedStyleSheets.pop()
    return results
  }, AT_REST)
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([])
}
