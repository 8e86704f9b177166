// The workload's rules on bare typed arrays, with no ECS, config, events or saves: what the product aims to match.
import { Random } from '../../src/engine/random.ts'
import type { Model } from './ecosystem-workload.ts'
import { SHARES } from './ecosystem-workload.ts'

const IDS = [
  '',
  'wolf',
  'sheep',
  'fox',
  'turtle',
  'antelope',
  'grass',
  'sowThistle',
  'guarana',
  'belladonna',
  'hogweed',
]
const [FOX, TURTLE, ANTELOPE, GRASS, THISTLE, GUARANA, BELLADONNA, HOGWEED, EDGE] = [3, 4, 5, 6, 7, 8, 9, 10, 11]
const STRENGTH = [0, 9, 4, 3, 2, 4, 0, 0, 0, 99, 10]
/** Each kind's place among the initiatives, highest first. */
const RANK = [0, 1, 2, 0, 3, 2, 4, 4, 4, 4, 4]
const MARGIN = 2

export function bareModel(side: number, seed: number): Model {
  const random = new Random(`bare/${seed}`)
  const stride = side + MARGIN
  const steps = Int32Array.of(-1, 1, -stride, stride)
  const board = new Uint8Array(stride * (side + 2 * MARGIN)).fill(EDGE)
  const occupant = new Int32Array(board.length)
  const capacity = 3 * side * side
  const kindOf = new Uint8Array(capacity)
  const cellOf = new Int32Array(capacity)
  const strengthOf = new Int32Array(capacity)
  const spareIds = new Int32Array(capacity)
  const lists = Array.from({ length: 5 }, () => new Int32Array(capacity))
  const lengths = new Int32Array(lists.length)
  const options = new Int32Array(steps.length)
  let spares = 0
  let nextId = 0

  function add(kind: number, cell: number) {
    const id = spares > 0 ? spareIds[--spares] : nextId++
    kindOf[id] = board[cell] = kind
    cellOf[id] = cell
    strengthOf[id] = STRENGTH[kind]
    occupant[cell] = lists[RANK[kind]][lengths[RANK[kind]]++] = id
  }

  function kill(cell: number) {
    kindOf[occupant[cell]] = board[cell] = 0
  }

  function move(from: number, to: number) {
    board[to] = board[from]
    board[from] = 0
    occupant[to] = occupant[from]
    cellOf[occupant[to]] = to
  }

  function freeNeighbour(cell: number) {
    let count = 0
    for (let way = 0; way < 4; way++) if (board[cell + steps[way]] === 0) options[count++] = cell + steps[way]
    return count > 0 ? options[random.below(count)] : -1
  }

  function addBeside(kind: number, cell: number) {
    const free = freeNeighbour(cell)
    if (free >= 0) add(kind, free)
  }

  function spread(id: number, kind: number) {
    for (let way = 0; kind === HOGWEED && way < 4; way++) {
      const cell = cellOf[id] + steps[way]
      if (board[cell] !== 0 && board[cell] < GRASS) kill(cell)
    }
    for (let tries = kind === THISTLE ? 3 : 1; tries > 0; tries--) if (random.chance(0.1)) addBeside(kind, cellOf[id])
  }

  function roam(id: number, kind: number) {
    if (kind === TURTLE && random.chance(0.75)) return
    const from = cellOf[id]
    let count = 0
    for (let way = 0; way < 4; way++) {
      const cell = from + steps[way] * (kind === ANTELOPE ? 2 : 1)
      if (board[cell] === EDGE) continue
      if (kind !== FOX || board[cell] === 0 || strengthOf[occupant[cell]] <= strengthOf[id]) options[count++] = cell
    }
    if (count === 0) return
    const to = options[random.below(count)]
    const other = board[to]
    if (other === kind) addBeside(kind, from)
    else if (other >= GRASS) kill(to)
    else if (other !== 0) fight(from, to)
    if (other === GUARANA) strengthOf[id] += 3
    if (other >= BELLADONNA) kill(from)
    else if (board[to] === 0) move(from, to)
  }

  function fight(from: number, to: number) {
    if (board[to] === TURTLE && strengthOf[occupant[from]] < 5) return
    const antelope = board[from] === ANTELOPE ? from : board[to] === ANTELOPE ? to : -1
    const refuge = antelope >= 0 && random.chance(0.5) ? freeNeighbour(to) : -1
    if (refuge >= 0) move(antelope, refuge)
    else kill(strengthOf[occupant[from]] >= strengthOf[occupant[to]] ? to : from)
  }

  function actAll(list: Int32Array, length: number) {
    for (let index = 0; index < length; index++) {
      const kind = kindOf[list[index]]
      if (kind >= GRASS) spread(list[index], kind)
      else if (kind !== 0) roam(list[index], kind)
    }
  }

  function sweep(list: Int32Array, length: number) {
    let kept = 0
    for (let index = 0; index < length; index++) {
      if (kindOf[list[index]] === 0) spareIds[spares++] = list[index]
      else list[kept++] = list[index]
    }
    return kept
  }

  const sown = new Uint8Array(side * side)
  for (let kind = 1, filled = 0; kind < EDGE; kind++) {
    const quota = Math.round(SHARES[IDS[kind]] * sown.length)
    sown.fill(kind, filled, filled + quota)
    filled += quota
  }
  random.shuffle(sown)
  sown.forEach((kind, index) => {
    const cell = (Math.floor(index / side) + MARGIN) * stride + (index % side)
    board[cell] = 0
    if (kind !== 0) add(kind, cell)
  })

  return {
    turn() {
      for (const [rank, length] of lengths.slice().entries()) actAll(lists[rank], length)
      for (const [rank, list] of lists.entries()) lengths[rank] = sweep(list, lengths[rank])
    },
    population: () => lengths.reduce((sum, length) => sum + length),
    counts: () => Object.fromEntries(IDS.map((id, kind) => [id, board.filter((held) => held === kind).length])),
  }
}
