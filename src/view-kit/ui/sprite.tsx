import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { spriteCanvas } from '../../render/art/sprite-sheet.ts'
import type { GameCard } from '../game-view.ts'

/** One of a game's sprites in the page. It is decoration, so put its name in text beside it. */
export function Sprite({
  card,
  name,
  tint,
}: {
  card: Pick<GameCard, 'sheet' | 'tints'>
  name: string
  tint?: string
}): JSX.Element {
  const url = useMemo(
    () => spriteCanvas(card.sheet, name, tint ? { [name]: tint } : card.tints).toDataURL(),
    [card, name, tint],
  )
  return <img class="sprite" src={url} alt="" draggable={false} />
}
