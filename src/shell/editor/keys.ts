import type { BoardCamera } from '../../render/board-camera.ts'
import { keyOf } from '../../view-kit/keys.ts'
import { openDialogs } from '../../view-kit/ui/dialog.tsx'
import { isTyping } from '../../view-kit/ui/focus.ts'
import type { Editor } from './editor.ts'
import { TOOLS, type Tool } from './model/brush.ts'

interface Shortcut {
  label: string
  keys: string[]
  /** It needs the board to have the focus, because buttons and panes have their own use for these keys. */
  isForBoard?: boolean
  run(editor: Editor, key: string, camera: BoardCamera): void
}

export const ZOOM_STEP = 1.5
const STRIDES: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  PageUp: [0, -10],
  PageDown: [0, 10],
  Home: [-10, 0],
  End: [10, 0],
}
const ARROWS = Object.keys(STRIDES).slice(0, 4)

export const SHORTCUTS: Shortcut[] = [
  { label: 'Move the cursor', keys: ARROWS, isForBoard: true, run: stride },
  { label: 'Jump ten', keys: Object.keys(STRIDES).slice(4), isForBoard: true, run: stride },
  { label: 'Draw, or start or end a shape', keys: [' ', 'Enter'], isForBoard: true, run: useTool },
  { label: 'Drop the shape', keys: ['Escape'], run: ({ brush }) => brush.cancel() },
  {
    label: 'Erase the cell',
    keys: ['Delete', 'Backspace'],
    isForBoard: true,
    run: (editor) => dab(editor, TOOLS.erase),
  },
  { label: 'Choose what to draw', keys: [',', '.'], run: (editor, key) => turnPalette(editor, key === ',' ? -1 : 1) },
  ...Object.values<Tool>(TOOLS).map((tool) => ({
    label: tool.label,
    keys: [tool.key],
    run({ brush, announcement }: Editor): void {
      brush.choose(tool)
      announcement.value = tool.label
    },
  })),
  { label: 'Zoom in', keys: ['+', '='], run: (_, __, camera) => camera.zoomBy(ZOOM_STEP) },
  { label: 'Zoom out', keys: ['-'], run: (_, __, camera) => camera.zoomBy(1 / ZOOM_STEP) },
  { label: 'Whole board', keys: ['0'], run: (_, __, camera) => camera.zoomBy(0) },
  { label: 'Undo', keys: ['Control+z'], run: (editor) => editor.travel('undo') },
  { label: 'Redo', keys: ['Control+y'], run: (editor) => editor.travel('redo') },
  { label: 'Play', keys: ['Control+Enter'], run: (editor) => editor.play() },
  { label: 'Save a file', keys: ['Control+s'], run: (editor) => editor.saveFile() },
  {
    label: 'Help',
    keys: ['?'],
    run({ dialog }): void {
      dialog.value = 'help'
    },
  },
]

export function handleKey(event: KeyboardEvent, editor: Editor, camera: BoardCamera, board: HTMLElement): void {
  const isChord = event.ctrlKey || event.metaKey
  if (event.altKey || event.isComposing || openDialogs.value > 0 || (isTyping(event) && !isChord)) return
  const plain = keyOf(event)
  const key = isChord ? `Control+${event.shiftKey && plain === 'z' ? 'y' : plain}` : plain
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key))
  if (!shortcut || (shortcut.isForBoard && event.target !== board && event.target !== document.body)) return
  event.preventDefault()
  if (shortcut.isForBoard) board.focus()
  const { brush } = editor
  // With Shift, a move leaves a trail.
  const trail = event.shiftKey && key in STRIDES && brush.tool.value.drag === 'trail'
  if (trail) brush.press(brush.cursor.value)
  shortcut.run(editor, key, camera)
  if (trail) brush.release()
  if (shortcut.isForBoard) announceCursor(editor)
}

/** What is under the cursor, in words. */
export function describeCursor({ brush, draft }: Editor): string {
  const { x, y } = brush.cursor.value
  const { width, cells } = brush.canvas.value
  return cells.length === 0
    ? ''
    : `${draft.legend.value.entries[cells[y * width + x]]?.label ?? 'Unknown symbol'} at ${x}, ${y}`
}

function announceCursor(editor: Editor): void {
  const { brush, announcement, sought } = editor
  const stroke = brush.stroke.value
  const shape = stroke ? `. ${stroke.tool.label} from ${stroke.from.x}, ${stroke.from.y}: Enter ends it` : ''
  announcement.value = describeCursor(editor) + shape
  sought.value = { cell: brush.cursor.value }
}

function stride({ brush }: Editor, key: string): void {
  const { x, y } = brush.cursor.value
  brush.moveTo({ x: x + STRIDES[key][0], y: y + STRIDES[key][1] })
}

function useTool(editor: Editor): void {
  const { brush } = editor
  if (brush.stroke.value) brush.release()
  else if (brush.tool.value.drag === 'stretch') brush.press(brush.cursor.value)
  else dab(editor, brush.tool.value)
}

function dab({ brush }: Editor, tool: Tool): void {
  if (brush.press(brush.cursor.value, tool)) brush.release()
}

function turnPalette({ brush, draft, announcement }: Editor, step: number): void {
  const { entries } = draft.legend.value
  brush.chooseEntry((brush.entry.value + step + entries.length) % entries.length)
  announcement.value = entries[brush.entry.value].label
}
