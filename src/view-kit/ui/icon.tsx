import type { JSX } from 'preact'
import iconText from '../../../assets/sprites/icons.txt?raw'
import { readSpriteSheet } from '../../render/art/sprite-sheet.ts'

/** A sprite's name in assets/sprites/icons.txt. */
export type IconName = string

const ICONS = readSpriteSheet(iconText)

export function Icon({ name }: { name: IconName }): JSX.Element {
  const rows = ICONS.get(name)
  if (!rows) throw new Error(`There is no icon named ${name}`)
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/w+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  )
  return (
    <svg class="icon" viewBox={`0 0 ${rows.length} ${rows.length}`} aria-hidden="true">
      <path d={runs.join('')} />
    </svg>
  )
}
