import type { JSX } from 'preact'
import { formatCount } from '../engine/text/wording.ts'
import { Button } from '../view-kit/ui/button.tsx'
import { loading } from './navigation.ts'

/** It fades in late, so that a quick start shows no flash. */
export function Loading(): JSX.Element | null {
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
