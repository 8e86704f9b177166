import Phaser from 'phaser'
import { Bursts } from './bursts.ts'

const { Container, Layer, Sprite, Particles } = Phaser.GameObjects

/** Phaser lists a scene's timers, and the scenes waiting to start or stop, only in fields that it calls private. */
type Timers = Record<'_active' | '_pendingInsertion', Phaser.Time.TimerEvent[]>
type Queues = Record<'_queue' | '_pending', unknown[]>

/** Whether Phaser has anything under way, in this scene or in another that it has launched. */
export function hasMotion(board: Phaser.Scene): boolean {
  const manager = board.game.scene
  const { _queue, _pending } = manager as unknown as Queues
  const isBusy = (scene: Phaser.Scene): boolean =>
    scene.load.isLoading() ||
    (scene.sys.isActive() && (isSceneMoving(scene) || (scene !== board && hasOwnUpdate(scene))))
  return _queue.length + _pending.length > 0 || manager.scenes.some(isBusy)
}

export function hasOwnUpdate(scene: Phaser.Scene): boolean {
  return scene.update !== Phaser.Scene.prototype.update
}

/** A tween, a timer, an animation, particles or a camera effect. */
function isSceneMoving({ tweens, time, cameras, children }: Phaser.Scene): boolean {
  const { _active, _pendingInsertion } = time as unknown as Timers
  const { shakeEffect, flashEffect, fadeEffect, panEffect, zoomEffect, rotateToEffect } = cameras.main
  return (
    (!tweens.paused && tweens.tweens.some((tween) => !(tween.paused || tween.isFinished()))) ||
    (!time.paused && [..._active, ..._pendingInsertion].some((timer) => !timer.paused)) ||
    [shakeEffect, flashEffect, fadeEffect, panEffect, zoomEffect, rotateToEffect].some((effect) => effect.isRunning) ||
    children.list.some(isMoving)
  )
}

function isMoving(object: Phaser.GameObjects.GameObject): boolean {
  if (!object.active) return false
  if (object instanceof Sprite) return object.anims.isPlaying
  if (object instanceof Bursts) return object.isFlying
  if (object instanceof Particles.ParticleEmitter) {
    return (object.emitting && object.frequency >= 0) || object.getAliveParticleCount() > 0
  }
  return (object instanceof Container || object instanceof Layer) && object.list.some(isMoving)
}
