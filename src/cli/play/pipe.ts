import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { describeProblem, InputError } from '../../engine/errors.ts'
import { checkFileSize } from '../../engine/limits.ts'
import { decodeText } from '../../engine/text/decode.ts'
import { linesOf } from '../../engine/text/lines.ts'
import { STANDARD_INPUT } from '../files.ts'
import { print, stopIfUnread, warn } from '../output.ts'
import { type Dialogue, PROMPT, toText } from './dialogue.ts'

const LINE_FEED = 10

/** Writes a transcript. Time passes only by commands, so the same input always gives the same output. */
export async function playOnPipe(dialogue: Dialogue): Promise<void> {
  await print(toText(dialogue.greet()) + PROMPT)
  let line = 0
  for await (const text of linesAsTheyCome(process.stdin)) {
    line++
    // A terminal has shown what was typed already.
    if (!process.stdin.isTTY) await print(`${text}\n`)
    const answer = await dialogue.answer(text).catch((error) => {
      if (!(error instanceof InputError)) throw error
      // A mistyped line is part of playing, as it is on a terminal.
      warn(describeProblem(error.reason, error.place ?? { file: STANDARD_INPUT, line }))
      return {}
    })
    await print(toText(answer) + (dialogue.hasLeft ? '' : PROMPT))
    if (dialogue.hasLeft) return
    stopIfUnread()
  }
  await print('\n')
}

/** Another program may wait for each reply before it writes its next line, so this cannot read to the end first. */
async function* linesAsTheyCome(stream: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decode = (chunks: Buffer[]): Iterable<string> =>
    linesOf(decodeText(Buffer.concat(chunks), STANDARD_INPUT).replace(/\n$/, ''))
  let held: Buffer[] = []
  let heldBytes = 0
  let isWide: boolean | undefined
  for await (const chunk of stream) {
    // UTF-16 cannot be cut at a byte. It comes from files, so it is read whole.
    isWide ??= /^utf-16/.test(getBOMEncoding(chunk) ?? '')
    const end = isWide ? 0 : chunk.lastIndexOf(LINE_FEED) + 1
    if (end > 0) {
      yield* decode([...held, chunk.subarray(0, end)])
      held = []
      heldBytes = 0
    }
    held.push(chunk.subarray(end))
    heldBytes += chunk.length - end
    checkFileSize(heldBytes, STANDARD_INPUT)
  }
  if (heldBytes > 0) yield* decode(held)
}
