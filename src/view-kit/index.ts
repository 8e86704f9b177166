// `myriad-arcade/ui`: what a game's panels, overlays and menu card are made of.

export { audible } from './audio/synth.ts'
export { isTouch } from './device.ts'
export {
  type Control,
  ENDING_DELAY_MS,
  type GameCard,
  type GameView,
  type Gesture,
  type TilePicture,
} from './game-view.ts'
export { keyOf, positionOf } from './keys.ts'
export { currentOptions, isShipped } from './options.ts'
export type { PageSession } from './session.ts'
export { music, preference } from './storage/preferences.ts'
export { throttle } from './throttle.ts'
export { BestScores } from './ui/best-scores.tsx'
export { Button } from './ui/button.tsx'
export { Chart } from './ui/chart.tsx'
export { Dialog, openDialogs } from './ui/dialog.tsx'
export { download } from './ui/files.tsx'
export { focusAround, isTyping } from './ui/focus.ts'
export { Icon, type IconName } from './ui/icon.tsx'
export { explain, notify, notifyError } from './ui/notices.tsx'
export { Picture } from './ui/picture.tsx'
export { Sprite } from './ui/sprite.tsx'
