import type { JSX } from 'preact'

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
          Back to the arcade
        </a>
      </div>
    </main>
  )
}
