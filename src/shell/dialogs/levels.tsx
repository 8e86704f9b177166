import { Fragment, type JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { GENERATED, isGenerated } from '../../engine/simulation/level.ts'
import type { SetupOptions } from '../../engine/simulation/setup.ts'
import { formatCount } from '../../engine/text/wording.ts'
import { isShipped } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { Icon } from '../../view-kit/ui/icon.tsx'
import { Stars } from '../../view-kit/ui/stars.tsx'
import { play } from '../navigation.ts'
import { restart } from '../play/restart.ts'
import { bestScores } from '../play/scoring.ts'
import { recordsOf } from '../storage/records.ts'
import './dialogs.css'

export function Levels({ session, close }: { session: PageSession; close(): void }): JSX.Element {
  const { game, card, latest, options, setup } = session
  const isOwn = !isGenerated(setup.levels[0]) && !isShipped(session)
  const closing = (work: () => unknown) => (): void => {
    close()
    work()
  }
  const start = (asked: SetupOptions): unknown => play({ game: game.id, options: asked })
  const pickLevel = (level: string): void => {
    close()
    // A preset that brings its own level was sized for that level alone, and the menu's would overrule a level's own keys.
    if (latest.level.name === GENERATED.name) start({ level })
    else {
      const preset = options.preset === card.menuOptions?.preset && !card.keepsPreset ? undefined : options.preset
      void restart(session, { level, preset, seed: undefined }, { skipIntro: false })
    }
  }
  const pickPreset = (preset: string | undefined): unknown => {
    const bringsLevel = preset !== undefined && game.presets[preset].level !== undefined
    return start({ preset, level: isOwn && !bringsLevel ? options.level : undefined })
  }
  const ways = Object.entries(game.presets).map(([preset, { description }]) => ({ preset, description }))
  const standard = { preset: undefined, description: "The game's own rules, with no preset." }

  return (
    <>
      <LevelList session={session} pick={pickLevel} />
      {ways.length > 0 && <h3>Other ways to play</h3>}
      <ul class="choices">
        {(options.preset === undefined ? ways : [standard, ...ways]).map(({ preset, description }) => (
          <li key={preset ?? ''}>
            <button
              type="button"
              class="choice"
              aria-current={preset === options.preset}
              onClick={closing(() => pickPreset(preset))}
            >
              <span>
                <strong>{preset ?? 'standard'}</strong> {description}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  )
}

/** The shipped levels by chapter, with what the player has made of each. */
function LevelList({ session, pick }: { session: PageSession; pick(level: string): void }): JSX.Element {
  const { game, card, view, latest } = session
  const titles = useMemo(() => game.levels.map((level) => game.readLevel(level).title || level.name), [game])
  const { cleared, stars } = recordsOf(game.id)
  const chapters = card.chapters ?? [{ title: '', firstLevel: game.levels[0]?.name }]
  const starts = chapters.map(({ firstLevel }) => game.levels.findIndex(({ name }) => name === firstLevel))

  const rows = game.levels.map(({ name }, index) => {
    const [best] = view.score?.perLevel ? bestScores(session, name) : []
    const isWon = cleared.includes(name)
    return (
      <li key={name}>
        <button type="button" class="choice" aria-current={name === latest.level.name} onClick={() => pick(name)}>
          <span class="number">{index + 1}</span>
          <span>
            <strong>{titles[index]}</strong>
            {best === undefined ? isWon && 'Won' : `${view.score?.label}: ${formatCount(best)}`}
          </span>
          {stars?.[name] ? <Stars count={stars[name]} /> : isWon && <Icon name="check" />}
        </button>
      </li>
    )
  })
  return (
    <>
      {chapters.map(({ title }, index) => (
        <Fragment key={title}>
          {title && <h3>{title}</h3>}
          <ol class="choices">{rows.slice(starts[index], starts[index + 1])}</ol>
        </Fragment>
      ))}
    </>
  )
}
