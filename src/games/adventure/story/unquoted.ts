// YAML gives colons, quotation marks and "#" meanings of its own, and reports them in prose in its own terms.
import { CST, Lexer } from 'yaml'

interface Slip {
  offset: number
  reason: string
}

const REMEDY = 'Put the whole text in quotes, or write >- and start it on the next line.'
export const COLON_IN_TEXT = `This text has a colon, which YAML takes for a key. ${REMEDY}`
export const COMMA_IN_TEXT = 'If this is text after a comma inside { }, put the whole text in quotes.'
const HASH_IN_TEXT = `YAML drops the text from this "#" on, as a comment. ${REMEDY}`
const QUOTE_IN_TEXT = `This text goes on after its closing quotation mark. Put the whole text in quotes of the other kind, or write >- and start it on the next line.`
const UNCLOSED = 'This quotation mark is never closed. Close it, or put the whole text in quotes of the other kind.'

interface Lexeme {
  type: string | null
  text: string
  offset: number
}

/** Where prose needs quotes: `faults` stop the file from being read, and `comments` cut text short in silence. */
export function findSlips(text: string): { faults: Slip[]; comments: Slip[] } {
  const faults: Slip[] = []
  const comments: Slip[] = []
  const lexemes = lexemesOf(text)
  for (const [at, { type, text: own, offset }] of lexemes.entries()) {
    const [before, next] = [lexemes[at - 1], lexemes[at + 1]]
    const spansLines = own.includes('\n')
    if (type === 'single-quoted-scalar' || type === 'double-quoted-scalar') {
      const isClosed = own.length > 1 && own.endsWith(own[0])
      const goesOn = next?.type?.endsWith('scalar')
      if (!isClosed || (goesOn && spansLines)) faults.push({ offset, reason: UNCLOSED })
      else if (goesOn) faults.push({ offset, reason: QUOTE_IN_TEXT })
    }
    const isValue = before?.type === 'map-value-ind'
    // One word at the start of a line is a key that is wrongly indented.
    const endsInWords = /\S [^\n]*$/.test(own)
    if (type?.endsWith('scalar') && next?.type === 'map-value-ind' && (spansLines ? endsInWords : isValue)) {
      faults.push({ offset: next.offset, reason: COLON_IN_TEXT })
    }
    // A real comment has a space after its sign.
    const isCut = type === 'comment' && (before?.type === 'scalar' || before?.type === 'map-value-ind')
    if (isCut && !own.startsWith('# ')) comments.push({ offset, reason: HASH_IN_TEXT })
  }
  return { faults, comments }
}

/** All but the spaces. The text under `|` or `>` is safe, and is left out too. */
function lexemesOf(text: string): Lexeme[] {
  const lexemes: Lexeme[] = []
  let [offset, isScalar, isBlock] = [0, false, false]
  for (const lexeme of new Lexer().lex(text)) {
    const type = isScalar ? 'scalar' : CST.tokenType(lexeme)
    // These three stand for no text.
    if (!isScalar && [CST.SCALAR, CST.DOCUMENT, CST.FLOW_END].includes(lexeme)) {
      isScalar = lexeme === CST.SCALAR
      continue
    }
    if (type !== 'space' && !(isBlock && isScalar)) lexemes.push({ type, text: lexeme, offset })
    isBlock = type === 'block-scalar-header' || (isBlock && !isScalar)
    isScalar = false
    offset += lexeme.length
  }
  return lexemes
}
