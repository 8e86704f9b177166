import { signal } from '@preact/signals'

const coarsePointer = globalThis.matchMedia?.('(pointer: coarse)')

/** Whether the player has fingers on a screen, rather than a mouse and keys. */
export const isTouch = signal(coarsePointer?.matches ?? false)

coarsePointer?.addEventListener('change', ({ matches }) => {
  isTouch.value = matches
})
