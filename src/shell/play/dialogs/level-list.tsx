import { Fragment, type JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { formatCount } from '../../../engine/text/wording.ts'
import type { PageSession } from '../../../view-kit/session.ts'
import { Icon } from '../../../view-kit/ui/icon.tsx'
import { Stars } from '../../../view-kit/ui/stars.tsx'
import { recordsOf } from '../../storage/records.ts'
import { bestScores } from '../scoring.ts'
import './dialogs.css'

/** The shipped levels by chapter, with what the player has made of each. */
export function LevelList({ session, pick }: { session: PageSession; pick(level: string): void }): JSX.Element {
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
