import type { JSX } from 'preact'
import { GENERATED } from '../../engine/simulation/level.ts'
import { formatCount, pluralize } from '../../engine/text/wording.ts'
import type { Listing } from '../../view-kit/game-view.ts'
import { Icon } from '../../view-kit/ui/icon.tsx'
import { Picture } from '../../view-kit/ui/picture.tsx'
import { dailyGame } from '../catalog.ts'
import { play } from '../navigation.ts'
import { writeRoute } from '../route.ts'
import { continuationOf, findGamesUnderWay, titleOfLevel } from '../storage/progress.ts'
import { recordsOf } from '../storage/records.ts'

/** A game's card on the menu: a way in, how far the player has come, and today's game. */
export function Cabinet({ listing }: { listing: Listing }): JSX.Element {
  const { id, title, subtitle, tagline, accent, menuOptions } = listing
  const progress = describeProgress(listing)
  const daily = dailyGame(listing)
  const today = recordsOf(id).daily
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
      <button
        type="button"
        class="button daily"
        title={`Today's ${title}: the same for everyone`}
        onClick={() => location.assign(writeRoute(id, { ...daily, ...listing.screenConfig?.(daily) }))}
      >
        Daily {today?.seed === daily.seed && <small>{formatCount(today.score)}</small>}
      </button>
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
  const { cleared, levelCount, stars = {}, best, lastTable = Object.keys(best).at(-1) } = recordsOf(id)
  const won = cleared.length > 0 && `${cleared.length}${levelCount ? ` of ${levelCount}` : ''} won`
  const score = lastTable === undefined ? undefined : best[lastTable]?.[0]
  const level = lastTable?.split('/')[1]
  const where = level && level !== GENERATED.name ? ` in ${titleOfLevel(level).replace(/^\d+\. /, '')}` : ''
  const starCount = Object.values(stars).reduce((total, count) => total + count, 0)
  return [
    won,
    starCount > 0 && pluralize(starCount, 'star'),
    score !== undefined && `Best ${formatCount(score)}${where}`,
  ]
    .filter(Boolean)
    .join(' · ')
}
