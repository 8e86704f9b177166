import Phaser from 'phaser'
import { Bursts } from './bursts.ts'

const { Container, Layer, Sprite, Particles } = Phaser.GameObjects

/** Phaser lists a scene's timers only in fields that it calls private. */
type Timers = Record<'_active' | '_pendingInsertion', Phaser.Time.TimerEvent[]>

/** Whether Phaser has anything under way in a scene: a tween, a timer, an animation, particles or a camera effect. */
export function hasMotion({ tweens, time, cameras, children }: Phaser.Scene): boolean {
  const { _active, _pendingInsertion } = time as unknown as Timers
  const { shakeEffect, flashEffect, fadeEffect } = cameras.main
  return (
    (!tweens.paused && tweens.tweens.some((tween) => !(tween.paused || tween.isFinished()))) ||
    (!time.paused && [..._active, ..._pendingInsertion].some((timer) => !timer.paused)) ||
    [shakeEffect, flashEffect, fadeEffect].some((effect) => effect.isRunning) ||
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
