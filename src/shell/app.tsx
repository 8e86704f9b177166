import { type ComponentChildren, type JSX, render } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { formatCount } from '../engine/text/wording.ts'
import { Button } from '../view-kit/ui/button.tsx'
import { openDialogs } from '../view-kit/ui/dialog.tsx'
import { placeFocus } from '../view-kit/ui/focus.ts'
import { Notices } from '../view-kit/ui/notices.tsx'
import { Question } from '../view-kit/ui/question.tsx'
import { loading, screen } from './navigation.ts'
import { readRoute, writeRoute } from './route.ts'

/** Shows whichever screen is open, and calls `openAddress` now and whenever the address changes. */
export function startApp(element: HTMLElement, openAddress: () => void, children?: ComponentChildren): void {
  render(<App>{children}</App>, element)
  window.addEventListener('hashchange', openAddress)
  openAddress()
}

function App({ children }: { children: ComponentChildren }): JSX.Element {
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
      {children}
      <Question />
      {/* A game has them in its status bar. */}
      {openDialogs.value === 0 && !screen.value?.session && <Notices />}
    </>
  )
}

/** It fades in late, so that a quick start shows no flash. */
function Loading(): JSX.Element | null {
  if (!loading.value) return null
  const { built, total, cancel } = loading.value
  const count = total ? `${formatCount(built ?? 0)} of ${formatCount(total)}` : formatCount(built ?? 0)
  return (
    <section class="loading card" aria-label="Loading">
      <h2>{built === undefined ? 'Loading' : 'Building the world'}</h2>
      {built && total ? (
        <progress key="known" value={built} max={total} aria-label="Progress" />
      ) : (
        <progress aria-label="Progress" />
      )}
      {built ? <p>{count} entities</p> : null}
      <Button label="Cancel" onPress={cancel} />
    </section>
  )
}
