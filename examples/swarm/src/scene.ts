import { GameScene, prefersReducedMotion, Tileset, type Update } from 'myriad-arcade/phaser'
import { CELL } from './arena.ts'
import frames from './atlas.json'
import atlas from './atlas.png'
import { RING_RADIUS, type Upgrade } from './game.ts'
import roar from './ring.wav'
import ground from './tiles.png'
import { addUpgradeDialog } from './upgrade-dialog.ts'

const FLASHES: Record<string, number> = { ring: 0xff9d3c, rank: 0x5fe07a, bite: 0xff4055 }

export interface Hud {
  offers: Upgrade[]
  nests: { x: number; y: number }[]
}

export class Scene extends GameScene<Hud> {
  override readonly canRoam = false
  private showOffers!: (offers: Upgrade[]) => void
  private nests!: Phaser.GameObjects.Graphics
  private sparks!: Phaser.GameObjects.Particles.ParticleEmitter

  preload(): void {
    this.load.atlas('art', atlas, frames)
    this.load.spritesheet('ground', ground, { frameWidth: CELL })
    this.load.audio('roar', roar)
  }

  create(): void {
    this.showOffers = addUpgradeDialog(this.overlay, (line) => this.send(line))
    Object.assign(this.camera.limits, { smallestFit: 1.5, followingZoom: 1.5 })
    const tiles = Tileset.fromTexture(this, 'art', { beetle: 1, wasp: 2, brute: 3, bullet: 4, gem: 5 })
    const spark = { frame: 'spark', lifespan: 350, scale: { start: 1, end: 0 }, blendMode: 'ADD' }
    this.addCells('ground', Tileset.fromTexture(this, 'ground', { 0: 1, 1: 2 }), { pitchX: CELL, pitchY: CELL })
    this.nests = this.add.graphics()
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

  protected override show({ events, frame: { hud } }: Update<Hud>): void {
    this.showOffers(hud.offers)
    this.nests.clear().fillStyle(0x05030a).lineStyle(2, 0xa04a78)
    for (const { x, y } of hud.nests) this.nests.fillEllipse(x, y, 26, 20, 12).strokeEllipse(x, y, 26, 20, 12)
    if (events.some(({ type }) => type === 'ring')) this.sound.play('roar')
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
