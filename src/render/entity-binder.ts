import Phaser from 'phaser'
import type { SpriteBuffer } from '../engine/simulation/frame.ts'
import { mix } from './motion.ts'

/** Any game object with a place: a sprite, an image, a text, a shape, a container or a particle emitter. */
export type Bindable = Phaser.GameObjects.GameObject &
  Phaser.GameObjects.Components.Transform & { setTint?(tint: number): unknown }

/** An entity as it is drawn now. One object stands for it all its life, so an emitter or a camera can follow it. */
export interface ShownEntity {
  readonly x: number
  readonly y: number
  readonly tile: number
}

export interface Binding<Bound> {
  /** `isNewborn` is false for an entity that was there at the start, or that an undo or a load has brought. */
  create(entity: ShownEntity, isNewborn: boolean): Bound
  /** Runs after each update, when the object has been given the place, angle, scale and tint that were painted. */
  update?(object: Bound, entity: ShownEntity): void
  /** Runs when the entity leaves the list in play, and must destroy the object, at once or after an effect. */
  remove?(object: Bound, entity: ShownEntity): void
}

interface Bond<Bound> {
  object: Bound
  entity: { x: number; y: number; tile: number }
  /** Its place in the list. */
  index: number
}

/** Makes, moves and destroys a game object for each entity of a sprite list. */
export class EntityBinder<Bound extends Bindable> {
  private bonds = new Map<number, Bond<Bound>>()
  private sprites?: SpriteBuffer
  private epoch?: number

  constructor(
    private readonly name: string,
    private readonly binding: Binding<Bound>,
  ) {}

  show(sprites: SpriteBuffer | undefined, progress: number): void {
    if (sprites?.count && !sprites.identity) throw new Error(`To bind "${this.name}", paint it with paintEntities.`)
    const { binding, bonds: before } = this
    const isSameWorld = sprites?.epoch === this.epoch
    this.sprites = sprites
    this.epoch = sprites?.epoch
    this.bonds = new Map()
    for (let index = 0; sprites?.identity && index < sprites.count; index++) {
      const identity = sprites.identity[index]
      const old = isSameWorld ? before.get(identity) : undefined
      if (old) before.delete(identity)
      const entity = old?.entity ?? { x: 0, y: 0, tile: 0 }
      locate(entity, sprites, index, progress)
      const object = old?.object ?? binding.create(entity, isSameWorld)
      this.bonds.set(identity, { object, entity, index })
      // The scene may have destroyed it early, which is its right.
      if (!object.scene) continue
      pose(object, entity, sprites, index)
      binding.update?.(object, entity)
    }
    for (const { object, entity } of before.values()) {
      if (!object.scene) continue
      object.scene.tweens.killTweensOf(object)
      if (isSameWorld && binding.remove) binding.remove(object, entity)
      else object.destroy()
    }
  }

  /** Moves the objects part of the way from where their entities were. */
  place(progress: number): void {
    for (const { object, entity, index } of this.bonds.values()) {
      locate(entity, this.sprites as SpriteBuffer, index, progress)
      if (!isEmitter(object)) object.setPosition(entity.x, entity.y)
    }
  }
}

function locate(entity: Bond<unknown>['entity'], sprites: SpriteBuffer, index: number, progress: number): void {
  entity.x = mix(sprites.fromX[index], sprites.x[index], progress)
  entity.y = mix(sprites.fromY[index], sprites.y[index], progress)
  entity.tile = sprites.tile[index]
}

/** What was not painted is left alone, for the scene to set or tween. */
function pose(object: Bindable, entity: ShownEntity, { angle, scale, tint }: SpriteBuffer, index: number): void {
  // Moving an emitter would drag along the particles that it has already let go.
  if (isEmitter(object)) {
    object.follow = entity
    return
  }
  object.setPosition(entity.x, entity.y)
  if (angle) object.setRotation(angle[index])
  if (scale) object.setScale(scale[index])
  if (tint) object.setTint?.(tint[index])
}

function isEmitter(object: object): object is Phaser.GameObjects.Particles.ParticleEmitter {
  return object instanceof Phaser.GameObjects.Particles.ParticleEmitter
}
