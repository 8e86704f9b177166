import { watchingRate } from '../../lab/load.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { screen } from '../navigation.ts'
import { closeTool, meters, openTools, toggleTool } from './tools.ts'

/** Sets a stress world going, turn-based or not, with the meters open until the player leaves it. */
export function runUnderStress(session: PageSession): void {
  session.isIntroShown.value = false
  session.isPaused.value = false
  session.speed.value = watchingRate(session.game)
  // The first update comes once the scene has placed its camera, which would otherwise show one corner of the crowd.
  const framed = new AbortController()
  session.watch(() => {
    if (session.scene.canRoam) session.scene.camera.zoomBy(0)
    framed.abort()
  }, framed.signal)
  if (!openTools.value.includes(meters)) toggleTool(meters)
  session.ended.addEventListener('abort', () => screen.value?.session?.isStress || closeTool(meters))
}
