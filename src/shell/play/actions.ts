import type { PageSession } from '../../view-kit/session.ts'
import { site } from '../../view-kit/site.ts'
import { music, sound } from '../../view-kit/storage/preferences.ts'
import type { IconName } from '../../view-kit/ui/icon.tsx'
import { startAgain } from './restart.ts'
import { help, levels, offeredTools, openTools, saves, toggleTool } from './tools.ts'

/** Something that the shell does in every game. A game's own keys come first. */
export interface Action {
  label: string
  icon: IconName
  keys: string[]
  /** Where its button is: always in the bar, there only on a wide screen, only under Workshop, or on the board. */
  button: 'bar' | 'wide' | 'workshop' | 'camera'
  disabled?: boolean
  pressed?: boolean
  run(): void
}

const ZOOM_STEP = 1.5

/** Reads only signals that seldom change, so that a component may call it. */
export function actionsOf(session: PageSession, { canUndo, canRedo } = { canUndo: true, canRedo: true }): Action[] {
  const { camera, canRoam } = session.scene
  const isPaused = session.isPaused.value
  const clockButton = session.view.hasOwnClock ? 'workshop' : 'bar'
  const clock: Action[] = [
    {
      label: isPaused ? 'Run' : 'Pause',
      icon: isPaused ? 'play' : 'pause',
      keys: ['p'],
      button: clockButton,
      run: () => session.togglePause(),
    },
  ]
  const travel: Action[] = [
    {
      label: 'Undo',
      icon: 'undo',
      keys: ['u', 'Control+z'],
      button: clockButton,
      disabled: !canUndo,
      run: () => session.travel('undo'),
    },
    {
      label: 'Redo',
      icon: 'redo',
      keys: ['i', 'Control+y'],
      button: 'workshop',
      disabled: !canRedo,
      run: () => session.travel('redo'),
    },
  ]
  const zoom: Action[] = [
    { label: 'Zoom in', icon: 'plus', keys: ['+', '='], button: 'camera', run: () => camera.zoomBy(ZOOM_STEP) },
    { label: 'Zoom out', icon: 'minus', keys: ['-'], button: 'camera', run: () => camera.zoomBy(1 / ZOOM_STEP) },
    { label: 'Whole board', icon: 'fit', keys: ['0'], button: 'camera', run: () => camera.toggleOverview() },
  ]
  const tools = (session.embedding ? [help] : offeredTools()).map(
    (tool): Action => ({
      label: tool.label,
      icon: tool.icon,
      keys: [tool.key],
      button: tool === help ? 'bar' : tool === levels || tool === saves ? 'wide' : 'workshop',
      pressed: tool.place === 'dialog' ? undefined : openTools.value.includes(tool),
      run: () => toggleTool(tool),
    }),
  )
  const musicSwitch: Action = {
    label: music.isOn ? 'Music off' : 'Music on',
    icon: 'music',
    keys: [],
    button: 'workshop',
    run: music.toggle,
  }
  const quit: Action = {
    label: 'Quit',
    icon: 'back',
    keys: ['q', 'Escape'],
    button: 'workshop',
    run: () => askToQuit(session),
  }
  return [
    ...(session.hasClock.value ? clock : []),
    ...(site.hasUndo ? travel : []),
    { label: 'Restart', icon: 'restart', keys: ['r'], button: 'wide', run: () => startAgain(session) },
    {
      label: 'New game',
      icon: 'dice',
      keys: ['n'],
      button: 'workshop',
      run: () => startAgain(session, { seed: undefined }),
    },
    ...tools,
    {
      label: sound.isOn ? 'Mute' : 'Unmute',
      icon: sound.isOn ? 'sound' : 'muted',
      keys: ['m'],
      button: 'wide',
      run: sound.toggle,
    },
    ...(session.canLeave || (session.view.music && !session.embedding) ? [musicSwitch] : []),
    ...(session.canLeave ? [quit] : []),
    ...(canRoam ? zoom : []),
  ]
}

function askToQuit(session: PageSession): void {
  session.isAskingToQuit.value = true
}
