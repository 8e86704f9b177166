import type { Frame } from '../../../engine/simulation/frame.ts'
import type { AdventureHud } from '../paint.ts'

/** A run of a reply's lines that are set alike. Joined by newlines, the blocks are the reply. */
export interface Block {
  kind: 'title' | 'room' | 'exits' | 'map' | 'usage' | 'gap' | 'prose'
  text: string
}

/** Finds the headings and the map in a reply, which is plain text because a terminal shows it too. */
export function typeset(reply: string, { height, hud }: Frame<AdventureHud>): Block[] {
  const lines = reply.split('\n')
  const roomNames = new Set(hud.rooms.map(({ name }) => name))
  const kinds = lines.map((line, at): Block['kind'] => {
    if (at === 0 && line === hud.title.toUpperCase()) return 'title'
    if (line === '') return 'gap'
    if (roomNames.has(line)) return 'room'
    if (line.startsWith('Exits: ')) return 'exits'
    return line.startsWith('  ') ? 'usage' : 'prose'
  })
  // A map is its rows, an empty line, its legend and the player's whereabouts.
  for (const [at, line] of lines.entries()) {
    if (!/^You are at . \(\d+, \d+\): /.test(line)) continue
    const top = lines.lastIndexOf('', at) - height
    if (top >= 0) kinds.fill('map', top, at)
  }
  const blocks: Block[] = []
  for (const [at, text] of lines.entries()) {
    if (kinds[at] === kinds[at - 1]) blocks[blocks.length - 1].text += `\n${text}`
    else blocks.push({ kind: kinds[at], text })
  }
  return blocks
}
