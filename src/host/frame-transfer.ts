// Frames cross between the page and a worker without a copy, and a kept grid crosses only when it has changed.
import type { CellBuffer, Frame } from '../engine/simulation/frame.ts'

/** On the way, `null` stands for the kept grid of that name that was sent before. */
type Travelling = Omit<Frame, 'cells'> & { cells: Record<string, CellBuffer | null> }

/** The worker's end. */
export class FrameSender {
  private readonly sent = new Map<string, CellBuffer>()

  /** Readies the frame in a result, if it has one, and lists the memory to move with it. */
  pack(result: unknown): ArrayBuffer[] {
    const frame = frameIn(result)
    if (!frame) return []
    for (const [name, cells] of Object.entries(frame.cells)) {
      if (!cells?.isKept) continue
      // The painter holds on to its own, for the next frame.
      frame.cells[name] = this.sent.get(name) === cells ? null : { ...cells, tiles: cells.tiles.slice() }
      this.sent.set(name, cells)
    }
    return memoryOf(frame)
  }
}

/** The page's end. */
export class FrameReceiver {
  private readonly received = new Map<string, CellBuffer>()

  /** Makes the frame in a result whole. It must see every result, in order. */
  unpack(result: unknown): void {
    const frame = frameIn(result)
    if (!frame) return
    for (const [name, cells] of Object.entries(frame.cells)) {
      if (cells?.isKept) this.received.set(name, cells)
      frame.cells[name] = cells ?? (this.received.get(name) as CellBuffer)
    }
  }

  /** Readies a spare frame for the way back, without its kept grids, and lists the memory to move with it. */
  giveBack(input: unknown): ArrayBuffer[] {
    const frame = frameIn(input)
    if (!frame) return []
    frame.cells = Object.fromEntries(Object.entries(frame.cells).filter(([, cells]) => !cells?.isKept))
    return memoryOf(frame)
  }
}

/** A frame, an update's frame, or the frame of an update that is part of an answer. */
function frameIn(value: unknown): Travelling | undefined {
  if (typeof value !== 'object' || value === null) return undefined
  if ('update' in value) return frameIn(value.update)
  if ('frame' in value) return frameIn(value.frame)
  return 'cells' in value && 'sprites' in value ? (value as Travelling) : undefined
}

function memoryOf({ cells, sprites }: Travelling): ArrayBuffer[] {
  const fields = [...Object.values(cells), ...Object.values(sprites)].flatMap((buffer) => Object.values(buffer ?? {}))
  return fields.filter(ArrayBuffer.isView).map((array) => array.buffer as ArrayBuffer)
}
