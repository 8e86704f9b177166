import { batch, computed, signal } from '@preact/signals'
import { isInside } from '../../../engine/space/grid.ts'
import type { Draft } from './draft.ts'
import type { Picture } from './picture.ts'
import { type Canvas, type Cell, drawBlock, drawLine, drawRectangle, fill, type Shape } from './shapes.ts'

export interface Tool {
  label: string
  icon: string
  key: string
  /** Absent for the tool that moves the view. */
  shape?: Shape
  /** How it follows a drag: it leaves a trail, or stretches from where it began. Otherwise it acts once. */
  drag?: 'trail' | 'stretch'
  /** What it draws, whatever is chosen in the palette. */
  entry?: number
}

export const TOOLS = {
  paint: { label: 'Paint', icon: 'edit', key: 'p', shape: drawLine, drag: 'trail' },
  line: { label: 'Line', icon: 'line', key: 'l', shape: drawLine, drag: 'stretch' },
  rectangle: { label: 'Rectangle', icon: 'rectangle', key: 'r', shape: drawRectangle, drag: 'stretch' },
  block: { label: 'Solid rectangle', icon: 'block', key: 's', shape: drawBlock, drag: 'stretch' },
  fill: { label: 'Fill', icon: 'fill', key: 'f', shape: fill },
  erase: { label: 'Erase', icon: 'erase', key: 'e', shape: drawLine, drag: 'trail', entry: 0 },
  move: { label: 'Move the view', icon: 'move', key: 'm' },
} satisfies Record<string, Tool>

interface Stroke {
  tool: Tool
  /** The picture that it began on. */
  under: Picture
  cells: Uint8Array
  from: Cell
}

/** Turns presses and drags, of a pointer or of keys, into changes to a draft. A stroke is one step of undo. */
export class Brush {
  readonly tool = signal<Tool>(TOOLS.paint)
  private readonly chosen = signal(1)
  /** The legend may lose the entry that was chosen, when the header that added it changes. */
  readonly entry = computed(() => Math.min(this.chosen.value, this.draft.legend.value.entries.length - 1))
  private readonly aim = signal<Cell>({ x: 0, y: 0 })
  private readonly begun = signal<Stroke | undefined>()
  /** A stroke is dropped if the draft changes under it, as it does on undo. */
  readonly stroke = computed(() =>
    this.begun.value?.under === this.draft.picture.value ? this.begun.value : undefined,
  )
  /** The picture with the unfinished stroke on it. */
  readonly canvas = computed<Canvas>(() => {
    const picture = this.draft.picture.value
    return { ...picture, cells: this.stroke.value?.cells ?? picture.cells }
  })
  readonly cursor = computed(() => this.nearest(this.aim.value))

  constructor(private readonly draft: Draft) {}

  choose(tool: Tool): void {
    this.cancel()
    this.tool.value = tool
  }

  /** Choosing something to draw puts down a tool that would not draw it. */
  chooseEntry(entry: number): void {
    const { shape, entry: own } = this.tool.value
    this.chosen.value = entry
    if (!shape || own !== undefined) this.choose(TOOLS.paint)
  }

  /** Returns whether a stroke began. */
  press(cell: Cell, tool = this.tool.value): boolean {
    const under = this.draft.picture.value
    if (!tool.shape || !isInside(under, cell.x, cell.y)) return false
    this.aim.value = cell
    this.extend({ tool, under, cells: under.cells.slice(), from: cell }, cell)
    return true
  }

  moveTo(cell: Cell): void {
    const last = this.aim.value
    if (cell.x === last.x && cell.y === last.y) return
    const stroke = this.stroke.value
    batch(() => {
      this.aim.value = cell
      if (stroke?.tool.drag === 'trail') this.extend({ ...stroke, from: last }, cell)
      if (stroke?.tool.drag !== 'stretch') return
      stroke.cells.set(stroke.under.cells)
      this.extend(stroke, this.nearest(cell))
    })
  }

  release(): void {
    const stroke = this.stroke.value
    batch(() => {
      this.cancel()
      if (stroke) this.draft.draw(stroke.cells)
    })
  }

  cancel(): void {
    this.begun.value = undefined
  }

  private extend(stroke: Stroke, to: Cell): void {
    const { tool, under, cells, from } = stroke
    tool.shape?.({ ...under, cells }, from, to, tool.entry ?? this.entry.value)
    this.begun.value = { ...stroke }
  }

  private nearest({ x, y }: Cell): Cell {
    const { width, height } = this.draft.picture.value
    return { x: Math.max(0, Math.min(x, width - 1)), y: Math.max(0, Math.min(y, height - 1)) }
  }
}
