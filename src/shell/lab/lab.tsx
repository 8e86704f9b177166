import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import type { Game } from '../../engine/simulation/game.ts'
import { quote } from '../../engine/text/wording.ts'
import { fetchGame } from '../../host/games.ts'
import { installedWorker } from '../../host/workers.ts'
import { Icon } from '../../view-kit/ui/icon.tsx'
import { notifyError } from '../../view-kit/ui/notices.tsx'
import { Picture } from '../../view-kit/ui/picture.tsx'
import { catalog } from '../catalog.ts'
import { play } from '../navigation.ts'
import { addressOf, type Choose, useChoices } from './choices.ts'
import { cancelJob } from './job.ts'
import { LimitPanel } from './limit-panel.tsx'
import { SweepPanel } from './sweep-panel.tsx'
import { WatchPanel } from './watch-panel.tsx'
import './lab.css'

/** A game of words has nothing to watch, so it is offered only where there is no other. */
const DRAWN = catalog().filter(({ isTyped }) => !isTyped)
const LISTINGS = DRAWN.length > 0 ? DRAWN : catalog()
/** These name things that only one game has. */
const NO_GAME_CHOICES = Object.fromEntries(
  ['key', 'values', 'key2', 'values2', 'until', 'stats', 'level', 'preset', 'bot', 'stat'].map((name) => [
    name,
    undefined,
  ]),
)

export function Lab({ query }: { query: URLSearchParams }): JSX.Element {
  const [choices, choose] = useChoices(query)
  const asked = choices.game?.toLowerCase()
  const listing = LISTINGS.find(({ id }) => id === asked) ?? LISTINGS[0]
  const [games, setGames] = useState<Record<string, Game>>({})
  const game: Game | undefined = games[listing.id]
  useEffect(() => {
    // All at once, so that picking another does not blank the page while it is fetched.
    for (const { id } of LISTINGS)
      fetchGame(id).then((loaded) => setGames((others) => ({ ...others, [id]: loaded })), notifyError)
  }, [])
  useLayoutEffect(() => cancelJob, [listing])

  function watch({ id, stress }: Game, count: number): void {
    const changes = { game: id, entities: String(count) }
    const returnTo = addressOf({ ...choices, ...changes })
    cancelJob()
    choose(changes)
    history.replaceState(null, '', returnTo)
    void play({ game: id, options: { seed: 1, ...stress.options(count) }, returnTo, isStress: true })
  }

  return (
    <div class="lab" style={{ '--accent': listing.accent }}>
      <header>
        <a class="button icon-only" href="#/" aria-label="Back to the menu" title="Back to the menu">
          <Icon name="back" />
        </a>
        <h1>Stress lab</h1>
      </header>
      <main>
        <GamePicker chosen={listing.id} choose={choose} />
        {asked && asked !== listing.id && (
          <p class="problem" role="alert">
            The lab has no game named {quote(asked)}, so this is {listing.title}.
          </p>
        )}
        {game && <WatchPanel game={game} choices={choices} choose={choose} watch={(count) => watch(game, count)} />}
        {!installedWorker() && <p class="muted">To find a limit or sweep a key, give startArcade a worker.</p>}
        {game && installedWorker() && (
          <>
            <LimitPanel game={game} accent={listing.accent} watch={(count) => watch(game, count)} />
            <SweepPanel game={game} choices={choices} choose={choose} />
          </>
        )}
      </main>
    </div>
  )
}

function GamePicker({ chosen, choose }: { chosen: string; choose: Choose }): JSX.Element {
  return (
    <fieldset class="game-picker">
      <legend class="visually-hidden">Game</legend>
      {LISTINGS.map((listing) => (
        <label key={listing.id} style={{ '--accent': listing.accent }}>
          <Picture card={listing} />
          <input
            type="radio"
            name="game"
            checked={listing.id === chosen}
            onChange={() => choose({ ...NO_GAME_CHOICES, game: listing.id })}
          />
          {listing.title}
        </label>
      ))}
    </fieldset>
  )
}
