import type { Page } from '@playwright/test'
import { button } from './arcade.ts'

export const cabinet = (page: Page, game: string) => page.locator(`.cabinet:has(a[href^="#/${game}"])`)

/** Presses a game's card on the menu, or one of the buttons on it, and waits for the game. */
export async function openFromMenu(page: Page, game: string, buttonName?: string) {
  if (await page.locator('.game').isVisible()) await button(page, 'Back to the menu').click()
  else await page.goto('#/')
  const card = cabinet(page, game)
  await (buttonName ? card.getByRole('button', { name: buttonName }) : card.getByRole('heading')).click()
  await page.locator('.game').waitFor()
}

export async function reload(page: Page) {
  await page.reload()
  await page.locator('.game').waitFor()
}
