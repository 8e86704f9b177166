import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { openDialogs } from '../view-kit/ui/dialog.tsx'
import { placeFocus } from '../view-kit/ui/focus.ts'
import { Notices } from '../view-kit/ui/notices.tsx'
import { Question } from '../view-kit/ui/question.tsx'
import { FileDrop } from './file-drop.tsx'
import { Loading } from './loading.tsx'
import { screen } from './navigation.ts'
import { readRoute, writeRoute } from './route.ts'

export function App(): JSX.Element {
  const cameFrom = useRef<string>(undefined)
  useLayoutEffect(() => {
    if (!screen.value) return
    const { name } = readRoute(location.hash)
    if (cameFrom.current) placeFocus(name === '' ? cameFrom.current : undefined)
    cameFrom.current = writeRoute(name)
  }, [screen.value])

  return (
    <>
      {screen.value?.element}
      <Loading />
      <FileDrop />
      <Question />
      {/* A game has them in its status bar. */}
      {openDialogs.value === 0 && !screen.value?.session && <Notices />}
    </>
  )
}
