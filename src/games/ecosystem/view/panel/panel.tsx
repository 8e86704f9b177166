import type { ComponentType, JSX, TargetedKeyboardEvent } from 'preact'
import { Icon, type IconName } from '../../../../view-kit/ui/icon.tsx'
import { type EcosystemSession, type Lab, labOf, type TabName } from '../lab.ts'
import { ChartTab, PopulationChart } from './chart-tab.tsx'
import { PaintTab } from './paint-tab.tsx'
import { PlayTab } from './play-tab.tsx'
import { SpeciesTab } from './species-tab.tsx'
import { Transport } from './transport.tsx'
import { WorldsTab } from './worlds-tab.tsx'
import './panel.css'
import './tabs.css'

const TABS: Record<TabName, { icon: IconName; Body: ComponentType<{ lab: Lab }> }> = {
  Play: { icon: 'person', Body: PlayTab },
  Chart: { icon: 'chart', Body: ChartTab },
  Paint: { icon: 'brush', Body: PaintTab },
  Species: { icon: 'target', Body: SpeciesTab },
  Worlds: { icon: 'levels', Body: WorldsTab },
}
const NAMES = Object.keys(TABS) as TabName[]
const ARROW_STEPS: Record<string, number> = { ArrowLeft: NAMES.length - 1, ArrowRight: 1 }

export function Panel({ session }: { session: EcosystemSession }): JSX.Element {
  const lab = labOf(session)
  const tab = lab.tab.value
  const { Body } = TABS[tab]
  return (
    <div class="eco-panel" data-tab={tab}>
      {!session.isWatching.value && <Transport lab={lab} />}
      <TabList lab={lab} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div key={tab} class="eco-tab" role="tabpanel" aria-label={tab} tabIndex={0}>
        <Body lab={lab} />
      </div>
      {tab !== 'Play' && tab !== 'Chart' && <PopulationChart lab={lab} />}
    </div>
  )
}

function TabList({ lab }: { lab: Lab }): JSX.Element {
  const tab = lab.tab.value
  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    if (!(event.key in ARROW_STEPS)) return
    event.preventDefault()
    const index = (NAMES.indexOf(tab) + ARROW_STEPS[event.key]) % NAMES.length
    lab.openTab(NAMES[index])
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
            lab.openTab(name)
          }}
        >
          <Icon name={TABS[name].icon} />
          {name}
        </button>
      ))}
    </div>
  )
}
