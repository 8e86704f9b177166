// `myriad-arcade/phaser`: what a game's scene is made of. docs/views.md describes every name.

export type { Update } from '../host/update.ts'
export { Atlas } from './art/atlas.ts'
export { Tileset } from './art/tileset.ts'
export type { Point } from './board-camera.ts'
export { Bursts } from './bursts.ts'
export { CellLayer, type CellLayout } from './cell-layer.ts'
export type { Binding, ShownEntity } from './entity-binder.ts'
export { GameScene } from './game-scene.ts'
export type { PointerPhase, Swipe } from './gestures.ts'
export { prefersReducedMotion } from './motion.ts'
export { type Pose, SpriteLayer } from './sprite-layer.ts'
