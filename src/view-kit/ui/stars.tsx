import type { JSX } from 'preact'
import { Icon } from './icon.tsx'

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 stars`}>
      {[1, 2, 3].map((place) => (
        <i key={place} class={place <= count ? 'earned' : undefined}>
          <Icon name="star" />
        </i>
      ))}
    </span>
  )
}
