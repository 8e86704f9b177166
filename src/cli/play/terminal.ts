import { clearScreenDown, createInterface, cursorTo, type Interface, type Key } from 'node:readline'
import { InputError } from '../../engine/errors.ts'
import { FixedStepClock } from '../../engine/simulation/clock.ts'
import { printable } from '../../engine/text/wording.ts'
import { clearProgress } from '../output.ts'
import { STOP_STATUS } from '../signals.ts'
import { type Answer, type Dialogue, PROMPT, toText } from './dialogue.ts'

const FRAME_MS = 25
const ARROWS = ['up', 'down', 'left', 'right']

/** Plays with line editing. A game that runs by the clock is redrawn in place, and moves on the arrow keys. */
export async function playOnTerminal(dialogue: Dialogue): Promise<void> {
  const isRealTime = dialogue.simulation.pace !== undefined
  const hasArrows = isRealTime && ARROWS.every((arrow) => dialogue.understands(arrow))
  const editor = createInterface({
    input: process.stdin,
    output: process.stdout,
    prompt: PROMPT,
    historySize: hasArrows ? 0 : 200,
  })
  // Lines typed ahead still arrive after Ctrl-D has closed the editor.
  let isOpen = true
  editor.on('close', () => {
    isOpen = false
  })
  // While a line is edited, Ctrl-C arrives as a key and not as a signal.
  const interrupt = new AbortController()
  editor.on('SIGINT', () => {
    process.exitCode = STOP_STATUS.SIGINT
    interrupt.abort()
    editor.close()
  })
  const show = (answer: Answer): void => {
    clearProgress()
    if (isRealTime) {
      cursorTo(process.stdout, 0, 0)
      clearScreenDown(process.stdout)
    }
    const text = toText(isRealTime ? { ...answer, view: dialogue.look().view } : answer)
    process.stdout.write(text && `${wrap(printable(text), process.stdout.columns)}\n`)
    if (isOpen && !dialogue.hasLeft) editor.prompt(true)
  }

  // The clock waits for the first move, and while the player has something to read.
  let isPaused = true
  const resume = (): void => {
    isPaused = false
  }
  const timer = isRealTime ? startClock(dialogue, () => isPaused, show) : undefined
  if (hasArrows) listenToArrows(editor, dialogue, resume, show)
  try {
    show(
      hasArrows ? dialogue.look('The arrow keys move, and start the clock. Type "help" or "quit".') : dialogue.greet(),
    )
    for await (const line of editor) {
      if (interrupt.signal.aborted) break
      isPaused = true
      const answer = await dialogue.answer(line, interrupt.signal).catch((error): Answer => {
        if (error instanceof InputError) return { note: error.message }
        throw error
      })
      isPaused = answer.view === undefined
      show(answer)
      if (dialogue.hasLeft) return
    }
    process.stdout.write('\n')
  } finally {
    clearInterval(timer)
    editor.close()
  }
}

function startClock(dialogue: Dialogue, isPaused: () => boolean, show: (answer: Answer) => void): NodeJS.Timeout {
  const clock = new FixedStepClock()
  let lastFrame = performance.now()
  return setInterval(() => {
    const elapsed = performance.now() - lastFrame
    lastFrame += elapsed
    const { simulation } = dialogue
    if (!isPaused() && simulation.tick(clock.advance(elapsed, simulation.pace ?? 0)) === 'turn') show(dialogue.look())
  }, FRAME_MS)
}

function listenToArrows(
  editor: Interface,
  dialogue: Dialogue,
  onMove: () => void,
  show: (answer: Answer) => void,
): void {
  process.stdin.on('keypress', (_text, { name = '' }: Key) => {
    // In a line half typed, the arrows move the cursor.
    if (!ARROWS.includes(name) || editor.line !== '' || dialogue.isAskingToQuit) return
    dialogue.simulation.send(name)
    onMove()
    show(dialogue.look())
  })
}

/** Breaks long lines between words, where the terminal would break them anywhere. */
function wrap(text: string, columns: number): string {
  if (!(columns > 1)) return text
  const longLine = new RegExp(`^.{${columns},}$`, 'gm')
  const piece = new RegExp(`(.{1,${columns - 1}})(?: +|$)`, 'g')
  return text.replace(longLine, (line) => line.replace(piece, '$1\n').replace(/\n$/, ''))
}
