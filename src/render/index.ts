// `myriad-arcade/phaser`: what a game's scene is made of.

export type { Sample, Update } from '../host/update.ts'
export { Atlas } from './art/atlas.ts'
export {
  colourNumber,
  colourOfLetter,
  createCanvas,
  readSpriteSheet,
  SPRITE_SIZE,
  type SpriteSheet,
  spriteCanvas,
  spritePixels,
} from './art/sprite-sheet.ts'
export { FLAT_BELOW_PIXELS, Tileset } from './art/tileset.ts'
export type { BoardCamera, Point } from './board-camera.ts'
export type { BoardScene } from './board-scene.ts'
export { Bursts } from './bursts.ts'
export { CellLayer, type CellLayout } from './cell-layer.ts'
export type { Binding, ShownEntity } from './entity-binder.ts'
export { GameScene } from './game-scene.ts'
export type { PointerPhase, Swipe } from './gestures.ts'
export { clamp, easedProgress, mix, prefersReducedMotion } from './motion.ts'
export { type Pose, SpriteLayer } from './sprite-layer.ts'
