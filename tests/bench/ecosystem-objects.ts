// The ordinary way to write the workload's rules: an object per organism, a flat array of cells, and a stable
// sort by initiative each turn. It shares only the random generator with the product, so each checks the other.
import { Random } from '../../src/engine/random.ts'
import type { Model } from './ecosystem-workload.ts'
import { SHARES } from './ecosystem-workload.ts'

interface Species {
  id: string
  strength: number
  initiative: number
  isPlant: boolean
}

const SPECIES: Species[] = [
  { id: 'wolf', strength: 9, initiative: 5, isPlant: false },
  { id: 'sheep', strength: 4, initiative: 4, isPlant: false },
  { id: 'fox', strength: 3, initiative: 7, isPlant: false },
  { id: 'turtle', strength: 2, initiative: 1, isPlant: false },
  { id: 'antelope', strength: 4, initiative: 4, isPlant: false },
  { id: 'grass', strength: 0, initiative: 0, isPlant: true },
  { id: 'sowThistle', strength: 0, initiative: 0, isPlant: true },
  { id: 'guarana', strength: 0, initiative: 0, isPlant: true },
  { id: 'belladonna', strength: 99, initiative: 0, isPlant: true },
  { id: 'hogweed', strength: 10, initiative: 0, isPlant: true },
]

class Organism {
  age = 0
  alive = true
  strength: number

  constructor(
    readonly species: Species,
    public cell: number,
  ) {
    this.strength = species.strength
  }
}

export class ObjectModel implements Model {
  private organisms: Organism[] = []
  private readonly cells: (Organism | null)[]
  private readonly random: Random

  constructor(
    private readonly side: number,
    seed: number,
  ) {
    this.random = new Random(`objects/${seed}`)
    this.cells = new Array(side * side).fill(null)
    const sown = SPECIES.flatMap((species) => new Array(Math.round(SHARES[species.id] * side * side)).fill(species))
    const board = this.cells.map((_, cell) => sown[cell])
    this.random.shuffle(board)
    board.forEach((species, cell) => {
      if (species) this.add(species, cell)
    })
  }

  turn() {
    const order = this.organisms.toSorted((a, b) => b.species.initiative - a.species.initiative)
    for (const organism of order) {
      if (!organism.alive) continue
      organism.age++
      if (organism.species.isPlant) this.spread(organism)
      else this.roam(organism)
    }
    this.organisms = this.organisms.filter((organism) => organism.alive)
  }

  population() {
    return this.organisms.length
  }

  counts() {
    const counts = Object.fromEntries(SPECIES.map(({ id }) => [id, 0]))
    for (const { species } of this.organisms) counts[species.id]++
    return counts
  }

  private spread({ species, cell }: Organism) {
    if (species.id === 'hogweed') {
      for (const neighbour of this.neighbours(cell)) {
        const victim = this.cells[neighbour]
        if (victim && !victim.species.isPlant) this.kill(victim)
      }
    }
    for (let tries = species.id === 'sowThistle' ? 3 : 1; tries > 0; tries--) {
      if (this.random.chance(0.1)) this.addBeside(species, cell)
    }
  }

  private roam(animal: Organism) {
    const { id } = animal.species
    if (id === 'turtle' && this.random.chance(0.75)) return
    let options = this.neighbours(animal.cell, id === 'antelope' ? 2 : 1)
    if (id === 'fox') options = options.filter((cell) => (this.cells[cell]?.strength ?? 0) <= animal.strength)
    if (options.length === 0) return
    const target = this.random.pick(options)
    const other = this.cells[target]
    if (!other) this.move(animal, target)
    else if (other.species === animal.species) this.addBeside(animal.species, animal.cell)
    else if (other.species.isPlant) this.eat(animal, other)
    else this.fight(animal, other)
  }

  private eat(animal: Organism, plant: Organism) {
    const { id } = plant.species
    this.kill(plant)
    if (id === 'guarana') animal.strength += 3
    if (id === 'belladonna' || id === 'hogweed') this.kill(animal)
    else this.move(animal, plant.cell)
  }

  private fight(attacker: Organism, defender: Organism) {
    if (defender.species.id === 'turtle' && attacker.strength < 5) return
    const contested = defender.cell
    const antelope = [attacker, defender].find(({ species }) => species.id === 'antelope')
    const refuge = antelope && this.random.chance(0.5) ? this.freeNeighbour(contested) : undefined
    if (refuge !== undefined) this.move(antelope, refuge)
    else this.kill(attacker.strength >= defender.strength ? defender : attacker)
    if (!this.cells[contested]) this.move(attacker, contested)
  }

  private neighbours(cell: number, distance = 1) {
    const { side } = this
    const x = cell % side
    const y = Math.floor(cell / side)
    const found: number[] = []
    if (x >= distance) found.push(cell - distance)
    if (x < side - distance) found.push(cell + distance)
    if (y >= distance) found.push(cell - distance * side)
    if (y < side - distance) found.push(cell + distance * side)
    return found
  }

  private freeNeighbour(cell: number) {
    const free = this.neighbours(cell).filter((neighbour) => !this.cells[neighbour])
    return free.length > 0 ? this.random.pick(free) : undefined
  }

  private addBeside(species: Species, cell: number) {
    const free = this.freeNeighbour(cell)
    if (free !== undefined) this.add(species, free)
  }

  private add(species: Species, cell: number) {
    const organism = new Organism(species, cell)
    this.cells[cell] = organism
    this.organisms.push(organism)
  }

  private move(organism: Organism, cell: number) {
    this.cells[organism.cell] = null
    this.cells[cell] = organism
    organism.cell = cell
  }

  private kill(organism: Organism) {
    organism.alive = false
    this.cells[organism.cell] = null
  }
}
