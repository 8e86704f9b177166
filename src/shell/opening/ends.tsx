import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { cellAt, cellsHolding, isInside, xOf, yOf } from '../../engine/space/grid.ts'
import { entryIndex } from '../../formats/foreign.ts'
import type { NamedPlace } from '../../formats/report.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { Preview, type Sketch } from './preview.tsx'

export interface Ends<Answer> {
  sketch: Sketch
  places: readonly NamedPlace[]
  toAnswer(settings: Record<string, string>): Answer
}

const ENDS = [
  { entry: 'player', key: 'startAt', label: 'Start' },
  { entry: 'exit', key: 'exitAt', label: 'Exit' },
]
const MOST_PLACES = 12

/** Moves the start and the exit: by a click on the picture, to an object of the map, or to typed coordinates. */
export function EndsChooser<Answer>({
  sketch,
  places,
  toAnswer,
  choose,
}: Ends<Answer> & { choose(answer: Answer): void }): JSX.Element {
  const ends = ENDS.map((end) => ({ ...end, thing: entryIndex(sketch.legend, end.entry) })).filter(
    ({ thing }) => thing >= 0,
  )
  const cells = useSignal(sketch.cells)
  const active = useSignal(0)
  const problem = useSignal('')
  const spots = ends.map(({ thing }) => cellsHolding(cells.value, thing))
  const write = (cell: number): string => `${xOf(sketch, cell)},${yOf(sketch, cell)}`

  const move = (x: number, y: number): void => {
    const cell = cellAt(sketch, x, y)
    const isOpen = isInside(sketch, x, y) && cells.value[cell] !== entryIndex(sketch.legend, 'wall')
    problem.value = isOpen ? '' : `There is no floor at ${x},${y}.`
    if (!isOpen) return
    const { thing } = ends[active.value]
    const [left] = spots[active.value]
    const moved = cells.value.map((one) => (one === thing ? 0 : one))
    // An end that is put on the other changes places with it.
    if (ends.some((end) => end.thing === moved[cell])) moved[left] = moved[cell]
    moved[cell] = thing
    cells.value = moved
  }
  const swap = (): void => {
    const [cell] = spots[1 - active.value]
    move(xOf(sketch, cell), yOf(sketch, cell))
  }
  const confirm = (): void => {
    const single = ends.flatMap(({ key }, index) => (spots[index].length === 1 ? [[key, write(spots[index][0])]] : []))
    choose(toAnswer(Object.fromEntries(single)))
  }

  const role = ends[active.value].label.toLowerCase()
  return (
    <fieldset class="ends">
      <legend>Click the picture to move the {role}.</legend>
      <Preview sketch={{ ...sketch, cells: cells.value }} onPick={move} />
      <div class="row">
        {ends.length > 1 &&
          ends.map(({ label }, index) => (
            <Button
              key={label}
              label={label}
              pressed={index === active.value}
              onPress={() => {
                active.value = index
              }}
            />
          ))}
        <input
          aria-label={`The ${role}, as x,y`}
          value={write(spots[active.value][0])}
          onChange={({ currentTarget }) => {
            const [, x, y] = /^\D*(\d+)\D+(\d+)\D*$/.exec(currentTarget.value) ?? []
            if (x) move(Number(x), Number(y))
            else problem.value = 'Type a column and a row, such as 1,1.'
          }}
        />
        {ends.length > 1 && <Button label="Swap them" onPress={swap} />}
      </div>
      {places.length > 0 && (
        <div class="row">
          Or move it to
          {places
            .filter(({ name }, index) => places.findIndex((place) => place.name === name) === index)
            .slice(0, MOST_PLACES)
            .map(({ name, x, y }) => (
              <Button key={name} label={name} onPress={() => move(x, y)} />
            ))}
        </div>
      )}
      <div class="row">
        <Button label="Use these places" primary disabled={cells.value === sketch.cells} onPress={confirm} />
        <span role="status">{problem.value}</span>
      </div>
    </fieldset>
  )
}
