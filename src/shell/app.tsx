import type { JSX } from 'preact'
import { FileDrop } from './file-drop.tsx'
import { Loading } from './loading.tsx'
import { screen } from './navigation.ts'
import { openDialogs } from './ui/dialog.tsx'
import { Notices } from './ui/notices.tsx'
import { Question } from './ui/question.tsx'

export function App(): JSX.Element {
  return (
    <>
      {screen.value?.element}
      <Loading />
      <FileDrop />
      <Question />
      {openDialogs.value === 0 && <Notices />}
    </>
  )
}
