import { Button } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { SightMap } from './maps.tsx'
import { fromAbove, isHeldAbove } from './preferences.ts'
import { SceneCard } from './scene-card.tsx'
import type { MonsterSession } from './story.ts'

/** What lies over the board: the map of what walls hide from the corridor, the way to the other view, and scenes. */
export function Overlay({ session }: { session: MonsterSession }): JSX.Element {
  return (
    <>
      {!fromAbove.isOn && <SightMap frame={session.update.value.frame} />}
      <Button
        class="other-view"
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
