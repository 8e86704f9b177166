import type { JSX } from 'preact'
import { site } from '../../view-kit/site.ts'

export function NotFound({
  reason,
  title = 'That link does not open',
}: {
  reason: string
  title?: string
}): JSX.Element {
  return (
    <main class="not-found">
      <div class="card">
        <h1>{title}</h1>
        <p role="alert">{reason}</p>
        <a class="button primary" href="#/">
          {site.isArcade ? 'Back to the arcade' : 'Back to the game'}
        </a>
      </div>
    </main>
  )
}
