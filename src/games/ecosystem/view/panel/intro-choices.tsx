import { useSignal } from '@preact/signals'
import { Button, currentOptions, Dialog, type PageSession } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { ABILITIES } from '../../config.ts'
import { type EcosystemSession, openAndRun } from '../instruments.ts'
import { ABILITY_HELP, capitalise } from '../wording.ts'
import { ScenarioList } from './worlds-tab.tsx'

/** The four ways in. A level, or a world that is only for watching, has been chosen already. */
export function IntroChoices({ session }: { session: EcosystemSession }): JSX.Element {
  const isListOpen = useSignal(false)
  const { human, glides } = session.latest.frame.hud
  const isSown = session.setup.levels[0].text === ''
  if (!isSown || !human || !glides) return <Button label="Play" icon="play" primary onPress={() => session.begin()} />
  const showList = (isOpen: boolean) => (): void => {
    isListOpen.value = isOpen
  }
  return (
    <div class="eco-choices">
      <Button label="Survive" icon="person" primary onPress={() => session.begin()} />
      <Button label="Scenarios" icon="star" onPress={showList(true)} />
      <Button label="Watch a food chain" icon="chart" onPress={() => openAndRun(session, { preset: 'food-chain' })} />
      <Button
        label="Paint a world"
        icon="brush"
        onPress={() => session.arcade.open({ preset: 'blank' }, { skipIntro: true })}
      />
      <AbilityChoice session={session} />
      {isListOpen.value && (
        <Dialog title="Scenarios" onClose={showList(false)}>
          <ScenarioList session={session} />
        </Dialog>
      )}
    </div>
  )
}

/** An ability is chosen at the start, so another one sows the same world again. */
function AbilityChoice({ session }: { session: EcosystemSession }): JSX.Element {
  const { ability } = session.latest.config
  function choose(chosen: string): void {
    const config = { ...currentOptions(session as PageSession).config, ability: chosen }
    void session.arcade.restart({ config }, { skipIntro: false })
  }
  return (
    <label class="eco-ability">
      <select aria-label="Your ability" value={ability} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {ABILITIES.map((name) => (
          <option key={name} value={name}>
            {capitalise(name)}
          </option>
        ))}
      </select>
      <small class="muted">{ABILITY_HELP[ability]}</small>
    </label>
  )
}
