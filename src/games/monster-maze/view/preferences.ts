import { signal } from '@preact/signals'
import { preference } from 'myriad-arcade/ui'

export const mapShown = preference('monster-maze/map', true)

const prefersAbove = preference('monster-maze/overhead', false)
/** Set while a tool needs the overhead view, which leaves the player's own choice as it was. */
export const isHeldAbove = signal(false)

export const fromAbove = {
  get isOn(): boolean {
    return isHeldAbove.value || prefersAbove.isOn
  },
  toggle(): void {
    if (!isHeldAbove.value) prefersAbove.toggle()
  },
}
