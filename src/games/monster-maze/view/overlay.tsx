import { Button } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { HeardHunter } from './hunt.tsx'
import { SightMap } from './maps.tsx'
import { fromAbove, isHeldAbove } from './preferences.ts'
import { SceneCard } from './scene-card.tsx'
import type { MonsterSession } from './story.ts'

/** What lies over the board: what walls hide from the corridor, as a map or as a sound, the way to the other view, and scenes. */
export function Overlay({ session }: { session: MonsterSession }): JSX.Element {
  const { frame, status } = session.update.value
  const { hunt, moves } = frame.hud
  return (
    <>
      {!fromAbove.isOn && !hunt && <SightMap frame={frame} />}
      {hunt?.sound && status === 'playing' && <HeardHunter sound={hunt.sound} moves={moves} />}
      <Button
        class={fromAbove.isOn ? 'other-view' : 'other-view in-corridor'}
        label={fromAbove.isOn ? 'Corridor' : 'Overhead'}
        icon="swap"
        disabled={isHeldAbove.value}
        hint="Change the view (V)"
        onPress={fromAbove.toggle}
      />
      <SceneCard session={session} />
    </>
  )
}
