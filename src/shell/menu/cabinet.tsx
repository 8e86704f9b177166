import type { JSX } from 'preact'
import { GENERATED } from '../../engine/simulation/level.ts'
import { formatCount, pluralize } from '../../engine/text/wording.ts'
import type { Listing } from '../../view-kit/game-view.ts'
import { Icon } from '../../view-kit/ui/icon.tsx'
import { Picture } from '../../view-kit/ui/picture.tsx'
import { today } from '../daily.ts'
import { play } from '../navigation.ts'
import { writeRoute } from '../route.ts'
import { continuationOf, findGamesUnderWay, titleOfLevel } from '../storage/progress.ts'
import { recordsOf } from '../storage/records.ts'

/** A game's card on the menu: a way in, and how far the player has come. */
export function Cabinet({ listing }: { listing: Listing }): JSX.Element {
  const { id, title, subtitle, tagline, accent, menuOptions } = listing
  const progress = describeProgress(listing)
  return (
    <li class="cabinet" style={{ '--accent': accent }}>
      <a class="way-in" href={writeRoute(id, menuOptions)}>
        <Picture card={listing} />
        <h2>
          {title} {subtitle && <small>{subtitle}</small>}
        </h2>
        <p class="tagline">{tagline}</p>
        {progress && <p class="progress">{progress}</p>}
      </a>
      <Continue listing={listing} />
    </li>
  )
}

function Continue({ listing }: { listing: Listing }): JSX.Element | null {
  const target = continuationOf(listing)?.title
  if (!target) return null
  async function go(): Promise<void> {
    // Another tab may have played on since the menu was drawn.
    await findGamesUnderWay(listing.id)
    await play(continuationOf(listing)?.launch ?? { game: listing.id, options: listing.menuOptions ?? {} })
  }
  return (
    <button type="button" class="button primary continue" aria-label="Continue" title={target} onClick={go}>
      <Icon name="play" />
      <span>
        Continue <small>{target}</small>
      </span>
    </button>
  )
}

/** Such as "3 of 20 won · Best 21 in The porch". */
function describeProgress({ id }: Listing): string {
  const { cleared, levelCount, stars = {}, daily, best, lastTable = Object.keys(best).at(-1) } = recordsOf(id)
  const won = cleared.length > 0 && `${cleared.length}${levelCount ? ` of ${levelCount}` : ''} won`
  const score = lastTable === undefined ? undefined : best[lastTable]?.[0]
  const level = lastTable?.split('/')[1]
  const where = level && level !== GENERATED.name ? ` in ${titleOfLevel(level).replace(/^\d+\. /, '')}` : ''
  const starCount = Object.values(stars).reduce((total, count) => total + count, 0)
  return [
    won,
    starCount > 0 && pluralize(starCount, 'star'),
    score !== undefined && `Best ${formatCount(score)}${where}`,
    daily?.seed === today() && `Daily ${formatCount(daily.score)}`,
  ]
    .filter(Boolean)
    .join(' · ')
}
