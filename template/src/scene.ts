import { GameScene, Tileset, type Update } from 'myriad-arcade/phaser'
import { BUCKET_WIDTH, HEIGHT, WIDTH } from './game.ts'

/** An ordinary Phaser scene, which sees what the game paints and never its world. */
export class Scene extends GameScene {
  create(): void {
    this.add.rectangle(0, 0, WIDTH, HEIGHT, 0x152238).setOrigin(0)
    this.make.graphics().fillStyle(0x7cc8ff).fillEllipse(4, 6, 8, 12).generateTexture('drop', 8, 12)
    // A crowd is one display object, however many it draws. A binding gives each entity a Phaser object of its own.
    this.addCrowd('drops', Tileset.fromTexture(this, 'drop'))
    this.bindEntities('buckets', { create: () => this.add.rectangle(0, 0, BUCKET_WIDTH, 16, 0xffd05a) })
  }

  protected override show({ events }: Update): void {
    for (const { type, x, y } of events) {
      const splash = this.add.circle(x, y, 6, type === 'caught' ? 0x5fe07a : 0xff8087)
      this.tweens.add({ targets: splash, scale: 3, alpha: 0, duration: 300, onComplete: () => splash.destroy() })
    }
  }
}
