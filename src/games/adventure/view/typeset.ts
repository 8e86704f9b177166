import type { Frame } from 'myriad-arcade/engine'
import { listInventory } from '../inventory.ts'
import type { AdventureHud } from '../paint.ts'

/** A run of a reply's lines that are set alike. Joined by newlines, the blocks are the reply, but for the inventory's commas. */
export interface Block {
  kind: 'title' | 'room' | 'exits' | 'map' | 'usage' | 'gap' | 'prose'
  text: string
}

const CARRIED = listInventory([])

/** A terminal's inventory has only spaces between names, some of which have spaces in them. */
function inventoryInWords(line: string, { inventory, nouns }: AdventureHud): string {
  if (line === CARRIED) return 'You are carrying nothing.'
  // The story's own prose may start the same way, but never ends in a space.
  if (!line.endsWith(' ')) return line
  if (line === listInventory(inventory)) return `${CARRIED}${inventory.join(', ')}.`
  // A later command of the same line may have put something down.
  const known = [...inventory, ...nouns.map(({ name }) => name)].sort((one, other) => other.length - one.length)
  const names: string[] = []
  for (let rest = line.slice(CARRIED.length); rest !== ''; ) {
    const name = known.find((candidate) => rest.startsWith(`${candidate} `)) ?? rest.split(' ')[0]
    names.push(name)
    rest = rest.slice(name.length + 1)
  }
  return `${CARRIED}${names.join(', ')}.`
}

/** Finds the headings and the map in a reply, which is plain text because a terminal shows it too. */
export function typeset(reply: string, { height, hud }: Frame<AdventureHud>): Block[] {
  const lines = reply.split('\n').map((line) => (line.startsWith(CARRIED) ? inventoryInWords(line, hud) : line))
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
