import { type GridLevel, InputError, SpatialIndex, Walls } from 'myriad-arcade'

/** In pixels. */
export const CELL = 32
/** In the order of their tiles, from 1. */
export const BREEDS = [
  { name: 'beetle', speed: 0.9, health: 1 },
  { name: 'wasp', speed: 1.7, health: 1 },
  { name: 'brute', speed: 0.7, health: 7 },
]
const FIELD_SIDE = 32

/** All that follows from the level, and so need not be saved. With no level, it is an open field. */
export function arenaOf(level: GridLevel | undefined) {
  const size = { width: level?.width ?? FIELD_SIDE, height: level?.height ?? FIELD_SIDE }
  const cells = level?.cells ?? new Uint8Array(size.width * size.height)
  const [start = { x: size.width / 2, y: size.height / 2 }] = objectsOf(level, 'hero')
  const corner = (index: number) => ({
    x: index % 2 ? size.width - 1 : 1,
    y: index < 2 ? 1 : size.height - 1,
    properties: { breed: BREEDS[index % 3].name, opensAt: 60 * (index % 3) },
  })
  const nests = (level ? objectsOf(level, 'nest') : [0, 1, 2, 3].map(corner)).map(({ x, y, properties }) => {
    const breed = 1 + BREEDS.findIndex(({ name }) => name === properties.breed)
    if (!breed) throw new InputError(`The nest at ${x}, ${y} needs a breed: beetle, wasp or brute.`)
    return { x: x * CELL, y: y * CELL, breed, opensAt: 60 * Number(properties.opensAt ?? 0) }
  })
  return {
    arena: { ...size, cells, nests, start: { x: start.x * CELL, y: start.y * CELL } },
    walls: new Walls(size, cells, CELL),
    swarm: new SpatialIndex(16),
  }
}

const objectsOf = (level: GridLevel | undefined, wanted: string) =>
  level?.objects.filter((object) => object.class === wanted) ?? []
