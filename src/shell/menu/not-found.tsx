import type { JSX } from 'preact'

export function NotFound({ reason }: { reason: string }): JSX.Element {
  return (
    <main class="not-found">
      <div class="card">
        <h1>That link does not open</h1>
        <p role="alert">{reason}</p>
        <a class="button primary" href="#/">
          Back to the arcade
        </a>
      </div>
    </main>
  )
}
