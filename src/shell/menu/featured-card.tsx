import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { createCanvas } from '../../render/art/sprite-sheet.ts'
import type { Listing } from '../../view-kit/game-view.ts'
import { writeRoute } from '../route.ts'
import './featured-card.css'

const PICTURE = { width: 340, height: 56 }

/** The strip across the top of the menu for the preset that a game's card features, if any. */
export function FeaturedCard({ listing }: { listing: Listing }): JSX.Element | null {
  const { featured } = listing
  const picture = useMemo(() => featured && draw(featured.colourAt), [featured])
  if (!featured) return null
  const { title, tagline, preset } = featured
  return (
    <div class="featured" style={{ '--accent': listing.accent }}>
      <a href={writeRoute(listing.id, { preset })}>
        <img src={picture} alt="" draggable={false} />
        <div>
          <h2>{title}</h2>
          <p>{tagline}</p>
        </div>
      </a>
    </div>
  )
}

function draw(colourAt: (x: number, y: number) => string): string {
  const context = createCanvas(PICTURE.width, PICTURE.height)
  for (let y = 0; y < PICTURE.height; y++) {
    for (let x = 0; x < PICTURE.width; x++) {
      context.fillStyle = colourAt(x, y)
      context.fillRect(x, y, 1, 1)
    }
  }
  return context.canvas.toDataURL()
}
