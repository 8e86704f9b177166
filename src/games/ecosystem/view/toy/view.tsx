// The view of `screen=toy`: the count, a few large brushes and a word, over a board that fills the window.
import { useComputed, useSignal } from '@preact/signals'
import { formatCount, pluralize } from 'myriad-arcade/engine'
import { Button, currentOptions, explain, type GameView, Icon, Sprite } from 'myriad-arcade/ui'
import type { JSX, TargetedSubmitEvent } from 'preact'
import type { EcosystemConfig } from '../../config.ts'
import { spell } from '../../lettering.ts'
import type { EcosystemHud } from '../../paint.ts'
import { card } from '../card.ts'
import { step } from '../controls.ts'
import { type EcosystemSession, type Instruments, instrumentsOf } from '../instruments.ts'
import { ERASER } from '../painter.ts'
import { ChartTab } from '../panel/chart-tab.tsx'
import { KeySliders } from '../panel/key-sliders.tsx'
import { SpeciesSprite } from '../panel/widgets.tsx'
import { rowOf } from '../wording.ts'
import { nameOf } from './names.ts'
import { ToyScene } from './scene.ts'
import { boardFor, FULL_CELLS } from './size.ts'
import './toy.css'

const SPECIES = [
  { tool: 'sheep', label: 'Sheep' },
  { tool: 'wolf', label: 'Wolves' },
  { tool: 'grass', label: 'Grass' },
]
const BRUSHES = [...SPECIES, { tool: ERASER, label: 'Clearing' }]

type Part = { instruments: Instruments }

export const toyView: GameView<EcosystemHud, EcosystemConfig> = {
  isBare: true,
  Scene: ToyScene,
  Overlay,
  controls: [
    { label: 'Run or pause', keys: [' '], button: 'none', press: (session) => session.togglePause() },
    { label: 'Step', keys: ['.'], button: 'none', press: step, repeats: true },
  ],
  goal: 'Watch the wolves chase the sheep, paint in their world, or write a word in sheep.',
  gestures: [
    ['Pick a brush', 'and drag to paint. Pick it again to put it down.'],
    ['Tap', 'an animal, with no brush, to follow its life.', 'touch'],
    ['Click', 'an animal, with no brush, to follow its life.', 'mouse'],
  ],
  legend: SPECIES.map(({ tool, label }, index) => ({
    sprite: tool,
    label,
    help: ['Eat grass.', 'Eat sheep.', 'Grows back on bare ground.'][index],
  })),
  // A world that is only watched is not worth megabytes of storage: its address opens it again.
  isDemo: ({ frame }) => !frame.hud.edited,
}

function Overlay({ session }: { session: EcosystemSession }): JSX.Element {
  const instruments = instrumentsOf(session)
  const sheet = useSignal<'word' | 'chart' | undefined>()
  const isPaused = session.isPaused.value
  const isPlayable = !session.isWatching.value
  const toggle = (name: 'word' | 'chart') => (): void => {
    sheet.value = sheet.value === name ? undefined : name
  }
  return (
    <div class="toy">
      <Count instruments={instruments} />
      {!sheet.value && <Life instruments={instruments} />}
      {sheet.value === 'word' && <WordForm instruments={instruments} />}
      {sheet.value === 'chart' && (
        <section class="toy-box toy-chart" aria-label="Chart and sliders">
          <ChartTab instruments={instruments} isBare />
          {isPlayable && <KeySliders instruments={instruments} />}
        </section>
      )}
      {isPlayable && (
        <div class="toy-box toy-dock">
          <Brushes instruments={instruments} />
          <Button label="Word" icon="text" pressed={sheet.value === 'word'} onPress={toggle('word')} />
          <Button label="Chart" icon="chart" pressed={sheet.value === 'chart'} onPress={toggle('chart')} />
          <Button
            label={isPaused ? 'Run' : 'Pause'}
            icon={isPaused ? 'play' : 'pause'}
            primary={isPaused}
            onPress={() => session.togglePause()}
          />
        </div>
      )}
    </div>
  )
}

function Count({ instruments: { session, shown } }: Part): JSX.Element {
  const { stats, frame } = shown.value
  function openFullSize(): void {
    const { width, height } = session.scene.camera.viewport
    void session.arcade.restart({ config: { ...currentOptions(session).config, ...boardFor(width, height, 1) } })
  }
  return (
    <section class="toy-box toy-count" aria-label="Count">
      <h2>
        <strong>{formatCount(Number(stats.organisms))}</strong> {stats.organisms === 1 ? 'life' : 'lives'}
      </h2>
      <p>
        {SPECIES.map(({ tool, label }) => (
          <span key={tool} title={label}>
            <Sprite card={card} name={tool} />
            <span class="visually-hidden">{label}</span> {formatCount(Number(stats[tool]))}
          </span>
        ))}
      </p>
      {frame.width * frame.height < 0.9 * FULL_CELLS && (
        <Button label="Try the full million" hint="Starts a new world, which may run slowly" onPress={openFullSize} />
      )}
    </section>
  )
}

function Brushes({ instruments: { painter } }: Part): JSX.Element {
  return (
    <>
      {BRUSHES.map(({ tool, label }) => (
        <button
          key={tool}
          type="button"
          class="button toy-brush"
          aria-pressed={painter.tool.value === tool}
          onClick={() => {
            painter.tool.value = painter.tool.value === tool ? undefined : tool
          }}
        >
          {tool === ERASER ? <Icon name="erase" /> : <Sprite card={card} name={tool} />}
          <span>{label}</span>
        </button>
      ))}
    </>
  )
}

/** The one life that is picked, and the way to it or back from it. */
function Life({ instruments: { session, inspector, species } }: Part): JSX.Element | null {
  const scene = session.scene as ToyScene
  const sighting = inspector.sighting.value
  const wayBack = scene.isClose.value && <Button label="See them all" icon="fit" onPress={() => scene.pullBack()} />
  if (!sighting) return wayBack ? <div class="toy-box toy-life">{wayBack}</div> : null
  const { organism, isDead } = sighting
  const row = rowOf(species.value, organism.kind)
  const age = pluralize(organism.age, 'turn')
  const energy = organism.energy === undefined ? '' : `, energy ${formatCount(organism.energy)}`
  return (
    <section class="toy-box toy-life" aria-label="One life">
      {isDead ? <Sprite card={card} name="skull" /> : <SpeciesSprite row={row} />}
      <div>
        <h2>{nameOf(organism)}</h2>
        <p>{isDead ? `Lived ${age}. Pick another.` : `${row.label}, ${age} old${energy}`}</p>
      </div>
      {!isDead && !(wayBack && inspector.isFollowing.value) ? (
        <Button label="Follow" icon="target" onPress={() => scene.closeIn()} />
      ) : (
        wayBack
      )}
      <Button label="Close" icon="close" iconOnly onPress={() => inspector.close()} />
    </section>
  )
}

function WordForm({ instruments: { session } }: Part): JSX.Element {
  const written = useComputed(() => session.update.value.config.word).value
  const problem = useSignal('')
  async function write(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault()
    const field = event.currentTarget.querySelector('input') as HTMLInputElement
    try {
      const word = spell(field.value)
      problem.value = word === '' ? 'Type a word first.' : ''
      if (word === '') return
      // A phone's keyboard would hide the word.
      field.blur()
      await session.submit(`set word=${word}`)
      await session.submit('write')
      if (session.latest.outcome === 'none') problem.value = session.latest.reply
    } catch (error) {
      problem.value = explain(error)
    }
  }
  return (
    <form class="toy-box toy-word" onSubmit={write}>
      <input
        ref={focusOnce}
        aria-label="A word to write in sheep"
        placeholder="Type a word"
        defaultValue={written}
        autocomplete="off"
        enterkeyhint="done"
      />
      <button type="submit" class="button primary">
        Write
      </button>
      {written !== '' && <Button label="Share" icon="share" onPress={() => session.arcade.share()} />}
      <p role="alert">{problem}</p>
    </form>
  )
}

function focusOnce(field: HTMLInputElement | null): void {
  field?.select()
  field?.focus()
}
