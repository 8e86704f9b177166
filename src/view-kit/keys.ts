// The names that a control's `keys` may have, and which of them a key press goes by.
import { InputError } from '../engine/errors.ts'
import { quote, suggest } from '../engine/text/wording.ts'

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>

/** In the order of the standard layout. Those with no name are the page's. */
export const GAMEPAD_BUTTONS = 'A B X Y LB RB LT RT - - - - Up Down Left Right'
  .split(' ')
  .map((name) => (name === '-' ? undefined : `Gamepad${name}`))
/** In the order of their bits in `PointerEvent.buttons`. */
export const POINTER_BUTTONS = ['Click', 'RightClick']
export const STICKS = ['LeftStick', 'RightStick']
export const POINTERS = ['Pointer', 'PointerDirection']
/** Each gives two numbers, where a key is only down or up. */
const ANALOGUE = [...STICKS, ...POINTERS, 'Arrows']

const PUNCTUATION: Record<string, string> = { Period: '.', Comma: ',', BracketLeft: '[', BracketRight: ']' }
const NAMES = [
  ...'ArrowUp ArrowDown ArrowLeft ArrowRight Enter Escape Backspace Delete Insert Home End PageUp PageDown'.split(' '),
  ...'Shift ShiftLeft ShiftRight Space Minus Equal Semicolon Quote Backquote Slash Backslash'.split(' '),
  ...[...Object.keys(PUNCTUATION), ...GAMEPAD_BUTTONS.flatMap((name) => name ?? []), ...POINTER_BUTTONS, ...ANALOGUE],
]
const NUMBERED = /^(Key[A-Z]|(Digit|Numpad)\d|F[1-9]|F1[0-2])$/
const RESERVED = /^(Control|Alt|Meta|Tab|CapsLock)(Left|Right)?$/

export function isAnalogue(key: string): boolean {
  return ANALOGUE.includes(key)
}

/** A key's name as the page compares it. It throws for a name that no key would ever match. */
export function readKeyName(written: string, control: string): string {
  const [, modifier = '', key] = /^(Control\+(?=.))?(.*)$/s.exec(written) as string[]
  if ([...key].length === 1) return modifier + key.toLowerCase()
  if (NAMES.includes(key) || NUMBERED.test(key)) return modifier + (key === 'Space' ? ' ' : key)
  const reason = RESERVED.test(key)
    ? 'The browser needs it.'
    : `Write a character, a place such as KeyB, or a name such as ArrowUp.${suggest(key, NAMES, 2)}`
  throw new InputError(`The control ${quote(control)} cannot use the key ${quote(written)}. ${reason}`)
}

/** The key that a shortcut names, with letters in lower case. A layout with no Latin letters is read by position. */
export function keyOf(event: KeyPress): string {
  if (event.key.length > 1) return event.key
  return (event.key > '~' && characterAt(event.code)) || event.key.toLowerCase()
}

/** The names of a key press, best first: its place on the keyboard, what it types, and a digit that needs Shift. */
export function namesOf(event: KeyPress): string[] {
  const digit = event.code.startsWith('Digit') && !event.shiftKey ? characterAt(event.code) : undefined
  // An on-screen keyboard has no places.
  const place = event.code || `Key${event.key.toUpperCase()}`
  return [...new Set([place, keyOf(event), digit ?? keyOf(event)])]
}

/** What a US keyboard has in a place. */
export function characterAt(code: string): string | undefined {
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? PUNCTUATION[code]
}
