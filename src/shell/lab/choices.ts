import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { SweepForm } from '../../lab/small-sweep.ts'
import { throttle } from '../../view-kit/throttle.ts'
import { readRoute, writeRoute } from '../route.ts'

/** What someone has chosen in the lab, as they typed it. The rest is left to its default. */
export type Choices = Partial<SweepForm & Record<'game' | 'entities' | 'stat', string>>

/** An undefined choice goes back to its default. */
export type Choose = (changes: Choices) => void

/** Some browsers refuse a page that rewrites its address more than about three times a second. */
const ADDRESS_PAUSE_MS = 400

export function addressOf(choices: Choices): string {
  return writeRoute('lab', Object.fromEntries(Object.entries(choices).filter(([, text]) => text !== undefined)))
}

/** The lab's choices, read from its address and kept there. */
export function useChoices(query: URLSearchParams): [Choices, Choose] {
  const [choices, setChoices] = useState<Choices>(() => Object.fromEntries(query))
  const unwritten = useRef<string>(undefined)
  const writeSoon = useMemo(() => {
    function write(): void {
      // The address moves on before the next page has opened.
      if (unwritten.current && readRoute(location.hash).name === 'lab')
        history.replaceState(null, '', unwritten.current)
      unwritten.current = undefined
    }
    return throttle(write, ADDRESS_PAUSE_MS)
  }, [])
  useLayoutEffect(() => {
    unwritten.current = addressOf(choices)
    void writeSoon()
    return () => {
      unwritten.current = undefined
    }
  }, [choices])
  return [choices, (changes) => setChoices((before) => ({ ...before, ...changes }))]
}
