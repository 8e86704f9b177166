import { Icon } from 'myriad-arcade/ui'
import type { ComponentType, JSX, TargetedKeyboardEvent } from 'preact'
import { type EcosystemSession, type Instruments, instrumentsOf, type TabName } from '../instruments.ts'
import { Almanac } from './almanac.tsx'
import { ChartTab } from './chart-tab.tsx'
import { Goal } from './goal.tsx'
import { PaintTab } from './paint-tab.tsx'
import { PlayTab } from './play-tab.tsx'
import { SpeciesTab } from './species-tab.tsx'
import { Transport } from './transport.tsx'
import { WorldsTab } from './worlds-tab.tsx'
import './panel.css'
import './tabs.css'

const TABS: Record<TabName, { icon: string; Body: ComponentType<{ instruments: Instruments }> }> = {
  Play: { icon: 'person', Body: PlayTab },
  Chart: { icon: 'chart', Body: ChartTab },
  Paint: { icon: 'brush', Body: PaintTab },
  Species: { icon: 'target', Body: SpeciesTab },
  Worlds: { icon: 'levels', Body: WorldsTab },
}
const NAMES = Object.keys(TABS) as TabName[]
const ARROW_STEPS: Record<string, number> = { ArrowLeft: NAMES.length - 1, ArrowRight: 1 }

export function Panel({ session }: { session: EcosystemSession }): JSX.Element {
  const instruments = instrumentsOf(session)
  const tab = instruments.tab.value
  const { Body } = TABS[tab]
  const { scenario } = session.latest.frame.hud
  return (
    <div class="eco-panel" data-tab={tab}>
      {scenario && <Goal instruments={instruments} scenario={scenario} />}
      <Almanac instruments={instruments} />
      {!session.isWatching.value && <Transport instruments={instruments} />}
      <TabList instruments={instruments} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div key={tab} class="eco-tab" role="tabpanel" aria-label={tab} tabIndex={0}>
        <Body instruments={instruments} />
      </div>
      {tab !== 'Play' && tab !== 'Chart' && <ChartTab instruments={instruments} isBare />}
    </div>
  )
}

function TabList({ instruments }: { instruments: Instruments }): JSX.Element {
  const tab = instruments.tab.value
  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    if (!(event.key in ARROW_STEPS)) return
    event.preventDefault()
    const index = (NAMES.indexOf(tab) + ARROW_STEPS[event.key]) % NAMES.length
    instruments.openTab(NAMES[index])
    event.currentTarget.querySelectorAll('button')[index].focus()
  }
  return (
    <div class="eco-tabs" role="tablist" aria-label="Panel" onKeyDown={onKeyDown}>
      {NAMES.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === tab}
          tabIndex={name === tab ? 0 : -1}
          onClick={(event) => {
            // After a click or a tap, the arrows belong to the game again.
            if (event.detail > 0) event.currentTarget.blur()
            instruments.openTab(name)
          }}
        >
          <Icon name={TABS[name].icon} />
          {name}
        </button>
      ))}
    </div>
  )
}
