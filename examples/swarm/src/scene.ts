import { GameScene, prefersReducedMotion, Tileset, type Update } from 'myriad-arcade/phaser'
import frames from './atlas.json'
import atlas from './atlas.png'
import { RING_RADIUS, SIDE } from './game.ts'

const FLASHES: Record<string, number> = { ring: 0xff9d3c, level: 0x5fe07a, bite: 0xff4055 }

export class Scene extends GameScene {
  private sparks!: Phaser.GameObjects.Particles.ParticleEmitter

  preload(): void {
    this.load.atlas('art', atlas, frames)
  }

  protected build(): void {
    Object.assign(this.camera.limits, { smallestFit: 1.5, followingZoom: 1.5 })
    const tiles = Tileset.fromTexture(this, 'art', { beetle: 1, wasp: 2, brute: 3, bullet: 4, gem: 5 })
    const spark = { frame: 'spark', lifespan: 350, scale: { start: 1, end: 0 }, blendMode: 'ADD' }
    this.add.tileSprite(0, 0, SIDE, SIDE, 'art', 'floor').setOrigin(0)
    for (const name of ['gems', 'chasers', 'bullets']) this.addCrowd(name, tiles)
    this.anims.create({
      key: 'run',
      frames: ['hero1', 'hero2'].map((frame) => ({ key: 'art', frame })),
      frameRate: 6,
      repeat: -1,
    })
    this.bindEntities('heroes', { create: () => this.add.sprite(0, 0, 'art').play('run') })
    this.bindEntities('flames', {
      create: () => this.add.particles(0, 0, 'art', { ...spark, speed: 20, gravityY: -160, frequency: 60 }),
    })
    this.sparks = this.add.particles(0, 0, 'art', { ...spark, speed: 60, emitting: false })
  }

  protected override show({ events }: Update): void {
    for (const { type, x, y } of prefersReducedMotion() ? [] : events) {
      if (type === 'kill') this.sparks.explode(5, x, y)
      if (type === 'bite') this.cameras.main.shake(150, 0.004)
      if (!FLASHES[type]) continue
      const ring = this.add.circle(x, y, type === 'ring' ? RING_RADIUS : 30, FLASHES[type], 0.6).setScale(0.4)
      this.tweens.add({
        targets: ring,
        scale: 1.1,
        alpha: 0,
        duration: 400,
        ease: 'Cubic.Out',
        onComplete: () => ring.destroy(),
      })
    }
  }
}
