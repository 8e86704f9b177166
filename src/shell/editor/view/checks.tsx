import type { JSX } from 'preact'
import { pluralize } from '../../../engine/text/wording.ts'
import { Button } from '../../../view-kit/ui/button.tsx'
import type { Problem, Way } from '../checks/findings.ts'
import type { WinRate } from '../checks/win-rates.ts'
import type { Editor } from '../editor.ts'

const MOST_PROBLEMS_LISTED = 20

export function explainProblem({ kind, reason, level, line, column }: Problem, { draft }: Editor): string {
  const inLevel = draft.parts.value.length > 1 ? ` in level ${level + 1}` : ''
  return `${kind === 'error' ? 'Error' : 'Warning'}${inLevel}${line ? ` at line ${line}, column ${column}` : ''}: ${reason}`
}

export function describeWay({ cells, isFromFurthest }: Way): string {
  return `Shortest way${isFromFurthest ? ' from the furthest cell' : ''}: ${pluralize(cells.length - 1, 'step')}`
}

export function Checks({ editor }: { editor: Editor }): JSX.Element {
  const { checker, draft, game, showsWay } = editor
  const { problems = [], way, par } = checker.findings.value ?? {}
  const isPlayable = !problems.some(({ kind, level }) => kind === 'error' && level === draft.level.value)
  // A sandbox with no goal is never won or lost, and a rate would mean nothing.
  const isDecided = game.solve !== undefined || checker.rates.value.some(({ games, undecided }) => undecided < games)
  // Until then, the findings are of an older text, whose lines may have moved.
  const isCurrent = checker.stage.value !== 'checking'
  return (
    <div class="editor-checks">
      {problems.slice(0, MOST_PROBLEMS_LISTED).map((problem) => (
        <div key={problem} class={`editor-problem ${problem.kind}`}>
          <p>{explainProblem(problem, editor)}</p>
          <div class="buttons">
            {(problem.line || problem.level !== draft.level.value) && (
              <Button label="Show" disabled={!isCurrent} onPress={() => editor.seek(problem)} />
            )}
            {problem.isInHeader && (
              <Button
                label="Remove the line"
                disabled={!isCurrent}
                onPress={() => draft.removeLine(problem.line as number)}
              />
            )}
          </div>
        </div>
      ))}
      {problems.length > MOST_PROBLEMS_LISTED && <p>And {problems.length - MOST_PROBLEMS_LISTED} more.</p>}
      {way && (
        <label class="editor-way">
          <input
            type="checkbox"
            checked={showsWay.value}
            onChange={({ currentTarget }) => {
              showsWay.value = currentTarget.checked
            }}
          />
          {describeWay(way)}
        </label>
      )}
      {par !== undefined && <p>Par: {pluralize(par, 'move')}</p>}
      {isPlayable &&
        isDecided &&
        !checker.failure.value &&
        Object.keys(game.bots).map((bot) => (
          <Rate key={bot} bot={bot} rate={checker.rates.value.find((rate) => rate.bot === bot)} />
        ))}
    </div>
  )
}

function Rate({ bot, rate }: { bot: string; rate?: WinRate }): JSX.Element {
  const share = rate?.games ? rate.wins / rate.games : 0
  return (
    <p class="editor-rate" style={{ '--share': `${100 * share}%` }}>
      The {bot} bot {rate ? describeRate(rate) : 'is playing...'}
    </p>
  )
}

function describeRate({ games, wins, undecided }: WinRate): string {
  if (games === 0) return 'could not finish a game in its time'
  const rest = undecided > 0 ? ` (${undecided} undecided)` : ''
  return `wins ${Math.round((100 * wins) / games)}% of ${pluralize(games, 'game')}${rest}`
}
