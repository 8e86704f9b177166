import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { createCanvas, SPRITE_SIZE, spriteCanvas } from '../../render/art/sprite-sheet.ts'
import type { GameCard, TilePicture } from '../game-view.ts'

/** A scene composed from a game's own sprites. */
export function Picture({ card, picture = card.picture }: { card: GameCard; picture?: TilePicture }): JSX.Element {
  const url = useMemo(() => {
    const { rows, key } = picture
    const context = createCanvas(rows[0].length * SPRITE_SIZE, rows.length * SPRITE_SIZE)
    const sprites = new Map(
      Object.values(key).flatMap((names) => names.map((name) => [name, spriteCanvas(card.sheet, name, card.tints)])),
    )
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        for (const name of key[row[x]])
          context.drawImage(sprites.get(name) as HTMLCanvasElement, x * SPRITE_SIZE, y * SPRITE_SIZE)
      }
    })
    return context.canvas.toDataURL()
  }, [card, picture])
  return <img class="picture" src={url} alt="" draggable={false} />
}
