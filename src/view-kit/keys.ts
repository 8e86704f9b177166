type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>

const PUNCTUATION: Record<string, string> = { Period: '.', Comma: ',', BracketLeft: '[', BracketRight: ']' }

/** The key that a shortcut names, with letters in lower case. A layout with no Latin letters is read by position. */
export function keyOf(event: KeyPress): string {
  if (event.key.length > 1) return event.key
  return (event.key > '~' && characterAt(event.code)) || event.key.toLowerCase()
}

/** What a US keyboard has in this key's place, so that a cluster such as WASD keeps its shape on any layout. */
export function positionOf(event: KeyPress): string {
  // Shift and a digit make a sign, such as the "?" of a Russian layout.
  const isPlaced = event.code.startsWith('Key') || (event.code.startsWith('Digit') && !event.shiftKey)
  return (isPlaced && characterAt(event.code)) || keyOf(event)
}

function characterAt(code: string): string | undefined {
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? PUNCTUATION[code]
}
