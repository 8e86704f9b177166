import { UPGRADES, type Upgrade } from './game.ts'

const MARKUP = `<style>
  dialog { inset: 0; margin: auto; border: 2px solid #ff9d3c; border-radius: 8px; outline: 0; background: #1d1420; color: #fff4e8; font: 16px "Atkinson Hyperlegible", sans-serif; }
  h2 { margin: 0; color: #ff9d3c; }
  button { display: block; width: 100%; margin-top: 8px; padding: 12px; border: 0; border-radius: 6px; background: #3a2838; color: inherit; font: inherit; text-align: left; }
  button:hover { background: #54384e; }
</style><dialog tabindex="-1" aria-label="Choose an upgrade"><h2>Choose an upgrade</h2><div></div></dialog>`

/** Returns what shows the offers. The rules wait for the choice, so it need not be modal, and keys and gamepads reach it. */
export function addUpgradeDialog(overlay: HTMLElement, send: (line: string) => void): (offers: Upgrade[]) => void {
  overlay.innerHTML = MARKUP
  const dialog = overlay.querySelector('dialog') as HTMLDialogElement
  const buttonFor = (upgrade: Upgrade, index: number) =>
    Object.assign(document.createElement('button'), {
      textContent: `${index + 1}. ${UPGRADES[upgrade]}`,
      onclick: () => send(`choose ${index + 1}`),
    })
  let shown = ''
  return (offers) => {
    if (shown === offers.join()) return
    shown = offers.join()
    dialog.lastElementChild?.replaceChildren(...offers.map(buttonFor))
    if (offers.length === 0) return dialog.close()
    dialog.show()
    // Not its first button, which the key for the ring of fire would press.
    dialog.focus()
  }
}
