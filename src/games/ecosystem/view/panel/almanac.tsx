import { pluralize } from 'myriad-arcade/engine'
import { Sprite } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import type { FlockReport } from '../../observe.ts'
import type { Species } from '../../species.ts'
import type { Forecast } from '../../systems/seasons.ts'
import { card } from '../card.ts'
import type { Instruments } from '../instruments.ts'
import { capitalise, isStarving } from '../wording.ts'
import { SpeciesSprite } from './widgets.tsx'
import './almanac.css'

/** The season, the coming winter and the flock: all that the choice to eat turns on. */
export function Almanac({ instruments }: { instruments: Instruments }): JSX.Element | null {
  const { frame, config } = instruments.shown.value
  const { forecast, flock, human, foodTurns } = frame.hud
  const species = instruments.species.value
  const tame = species.find((row) => row.tame)
  if (!forecast && !(human && flock)) return null
  const food = human && config.hunger.enabled ? foodTurns : undefined
  return (
    <section class="eco-almanac" aria-label="Season and flock">
      {forecast && <Year forecast={forecast} warmTurns={config.winter.warmTurns} food={food} species={species} />}
      {human && flock && tame && <Flock flock={flock} row={tame} hasSpring={forecast !== undefined} />}
    </section>
  )
}

function Year({
  forecast: { season, year, turnsLeft, winterTurns, pack },
  warmTurns,
  food,
  species,
}: {
  forecast: Forecast
  warmTurns: number
  food: number | undefined
  species: readonly Species[]
}): JSX.Element {
  const isWinter = season === 'winter'
  const toSpring = turnsLeft + (isWinter ? 0 : winterTurns)
  const length = warmTurns + winterTurns
  const raider = species.find((row) => row.winterPack > 0)
  // He starves on the turn that uses up his food, so he needs one more than the turns to come.
  const shortfall = food === undefined ? undefined : toSpring + 1 - food
  const shares = {
    '--warm': warmTurns / length,
    '--now': 1 - toSpring / length,
    '--food': Math.min(toSpring, food ?? 0) / length,
  }
  return (
    <div>
      <Sprite card={card} name={season} />
      <p>
        <strong>{isWinter ? `Winter ${year}` : capitalise(season)}</strong>
        <b>{isWinter ? `Spring in ${turnsLeft}` : `Winter in ${turnsLeft}`}</b>
        <small>
          {!isWinter && `Winter ${year}: ${pluralize(winterTurns, 'turn')}`}
          {!isWinter && raider && `, ${raider.label.toLowerCase()} ×${pack}`}
          {isWinter &&
            shortfall !== undefined &&
            (shortfall > 0 ? `Food is ${pluralize(shortfall, 'turn')} short` : 'Your food will last')}
        </small>
      </p>
      <span class="eco-year" style={shares} aria-hidden="true" />
    </div>
  )
}

function Flock({ flock, row, hasSpring }: { flock: FlockReport; row: Species; hasSpring: boolean }): JSX.Element {
  const { members, lambs, lambsAfterMeal, meal } = flock
  const starving = members.filter(isStarving).length
  const cost = lambs > lambsAfterMeal && hasSpring ? `, −${pluralize(lambs - lambsAfterMeal, 'lamb')}` : ''
  return (
    <div>
      <SpeciesSprite row={row} />
      <p>
        <strong>Flock {members.length}</strong>
        {starving > 0 ? (
          <b class="warning">{starving} starving!</b>
        ) : (
          hasSpring && <b>{pluralize(lambs, 'lamb')} due</b>
        )}
        <small>{members.length > 0 ? `Eat one: +${meal} food${cost}` : 'Go near one and it follows'}</small>
      </p>
    </div>
  )
}
