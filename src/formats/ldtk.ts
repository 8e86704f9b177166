import { findNodeAtLocation, getNodeValue } from 'jsonc-parser'
import * as z from 'zod'
import { atPlace, InputError } from '../engine/errors.ts'
import { checkBoardSize, checkUnpackedSize } from '../engine/limits.ts'
import type { LevelSource } from '../engine/simulation/level.ts'
import { pluralize, quote } from '../engine/text/wording.ts'
import { asked, cleanLabel, type Job, readCompanion } from './foreign.ts'
import { CELL } from './maze.ts'
import { ChoiceNeeded } from './report.ts'
import type { Stamp } from './tile-map/board.ts'
import type { Layer, MapObject } from './tile-map/draw.ts'
import { isGroundName, isWallName, layersNamed, thingNamed } from './tile-map/names.ts'
import { Outline, type Span } from './tile-map/outline.ts'
import { BYTES_PER_TILE, checkTileCount, readIdList, TileSorter } from './tile-map/tile-ids.ts'
import { convertTileMap, tilesAskedFor } from './tile-map/walls.ts'

// Only what a maze needs of LDtk's schema.
const label = z.string().transform(cleanLabel)
const pair = z.tuple([z.number(), z.number()])
const list = <Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? [])
const entitySchema = z.object({
  __identifier: label,
  __tags: list(label),
  __grid: pair.optional(),
  __pivot: pair.default([0, 0]),
  px: pair.optional(),
  width: z.number().default(0),
  height: z.number().default(0),
})
const layerSchema = z.object({
  __identifier: label,
  __type: z.string(),
  __cWid: z.int().min(1),
  __cHei: z.int().min(1),
  __gridSize: z.number().min(1).default(1),
  __pxTotalOffsetX: z.number().default(0),
  __pxTotalOffsetY: z.number().default(0),
  intGridCsv: list(z.number()),
  entityInstances: list(entitySchema),
})
const levelSchema = z.object({
  identifier: label,
  externalRelPath: z.string().nullish(),
  layerInstances: list(layerSchema),
})
const valueSchema = z.object({ value: z.number(), identifier: label.nullish(), groupUid: z.number().nullish() })
const definitionSchema = z.object({
  identifier: label,
  intGridValues: list(valueSchema),
  intGridValuesGroups: list(z.object({ uid: z.number(), identifier: label.nullish() })),
})
const projectSchema = z.object({
  defs: z.object({ layers: list(definitionSchema) }).optional(),
  levels: list(levelSchema),
  worlds: list(z.object({ levels: list(levelSchema) })),
})

type Level = z.output<typeof levelSchema>
type LdtkLayer = z.output<typeof layerSchema>
type Definition = z.output<typeof definitionSchema>

export async function convert(source: LevelSource, job: Job): Promise<string> {
  let outline = outlineOf(source)
  const isLoneLevel = !/"(levels|worlds)"\s*:/.test(outline.text)
  const project = isLoneLevel ? undefined : parse(outline, projectSchema)
  let level = project
    ? chooseLevel([...project.levels, ...project.worlds.flatMap(({ levels }) => levels)], job)
    : parse(outline, levelSchema)
  if (level.layerInstances.length === 0 && level.externalRelPath) {
    const file = await readCompanion(job, level.externalRelPath)
    if (!file) {
      const [name] = job.report.missing
      throw new InputError(
        `The level is in a file of its own, ${quote(name)}. Open that, or the project together with it.`,
      )
    }
    outline = outlineOf(file)
    level = parse(outline, levelSchema)
  }
  const grid = mainGrid(level, job)
  const { __cWid: width, __cHei: height } = grid
  const grids = level.layerInstances.filter(({ __type }) => __type === 'IntGrid')
  for (const { __cWid, __cHei } of grids) checkBoardSize(__cWid, __cHei, job.legend.maxSide)
  checkUnpackedSize(
    grids.reduce((sum, one) => sum + BYTES_PER_TILE * Math.max(one.__cWid * one.__cHei, width * height), 0),
  )
  const layers = level.layerInstances.map((layer): Layer => {
    const name = layer.__identifier
    const definition = project?.defs?.layers.find(({ identifier }) => identifier === name)
    const sorter = new TileSorter((id) => ({ id, thing: thingOfValue(id, definition) }), tilesAskedFor(job))
    const isTiles = grids.includes(layer)
    const stamps = isTiles ? [readGrid(layer, grid, outline, sorter)] : []
    return { path: [name], labels: [name], isTiles, sorter, stamps, objects: readEntities(layer, grid) }
  })
  return convertTileMap({ title: level.identifier.replaceAll('_', ' '), size: { width, height }, layers }, job)
}

function outlineOf(source: LevelSource): Outline {
  return new Outline(source, bulkSpans(source.text), ',')
}

/** The inside of each list of values, and of each list of pictured tiles, which are most of a project and no use here. */
function* bulkSpans(text: string): Generator<Span> {
  const opening = /"(?:(intGridCsv)|autoLayerTiles|gridTiles)"\s*:\s*\[(?!\s*\])/g
  const endOfTiles = /\}(?:\s*,)?\s*\]/g
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const start = opening.lastIndex
    endOfTiles.lastIndex = start
    const end = match[1] ? text.indexOf(']', start) : endOfTiles.test(text) ? endOfTiles.lastIndex - 1 : -1
    if (end < 0) return
    yield [start, end]
    opening.lastIndex = end
  }
}

function parse<Data>(outline: Outline, schema: z.ZodType<Data>): Data {
  const tree = outline.readJson()
  const { data, error } = schema.safeParse(getNodeValue(tree))
  if (!error) return data
  const path = error.issues[0].path as (string | number)[]
  const node = findNodeAtLocation(tree, [...path]) ?? findNodeAtLocation(tree, path.slice(0, -1)) ?? tree
  const key = String(path.findLast((step) => typeof step === 'string') ?? 'root')
  throw new InputError(`LDtk's ${quote(key)} is missing here, or has a wrong value.`, outline.placeAt(node.offset))
}

function chooseLevel(levels: readonly Level[], job: Job): Level {
  if (levels.length === 0) throw new InputError('The project has no levels.')
  const doubt = {
    key: 'mapLevel',
    question: 'Which level?',
    choices: levels.map(({ identifier }) => identifier),
  } as const
  const wanted = asked(job, 'mapLevel')
  const named = levels.find(({ identifier }) => identifier.toLowerCase() === wanted.toLowerCase())
  const level = wanted ? (named ?? levels[Number(wanted) - 1]) : levels[0]
  if (!level) {
    const choices = doubt.choices.map((name) => ({ label: name, settings: { mapLevel: name } }))
    throw new ChoiceNeeded(doubt.question, choices, job.file, `The project has no level ${quote(wanted)}.`)
  }
  if (levels.length > 1)
    job.report.guess(`Of ${pluralize(levels.length, 'level')}, this is "${level.identifier}".`, {
      ...doubt,
      chosen: level.identifier,
    })
  return level
}

/** The IntGrid layer whose cells become the maze's. Layers may differ in the size of their cells. */
function mainGrid(level: Level, job: Job): LdtkLayer {
  const grids = level.layerInstances
    .filter(({ __type }) => __type === 'IntGrid')
    .map((layer) => ({ ...layer, path: [layer.__identifier], labels: [] }))
  const [grid] = layersNamed(grids, asked(job, 'wallLayer')) ?? [
    grids.find(({ __identifier }) => isWallName(__identifier)) ?? grids[0],
  ]
  if (grid) return grid
  throw new InputError(`The level ${quote(level.identifier)} has no IntGrid layer to take walls from.`)
}

/** A value's own name wins over its group's. */
function thingOfValue(id: number, definition: Definition | undefined): number | undefined {
  const value = definition?.intGridValues.find(({ value }) => value === id)
  const group = definition?.intGridValuesGroups.find(({ uid }) => uid === value?.groupUid)
  const [own, ofGroup] = [value, group].map((named) => {
    const name = named?.identifier ?? ''
    return thingNamed([name]) ?? (isGroundName(name) ? CELL.floor : undefined)
  })
  return own ?? ofGroup
}

function readGrid(layer: LdtkLayer, grid: LdtkLayer, outline: Outline, sorter: TileSorter): Stamp {
  const { __cWid: width, __cHei: height, intGridCsv } = layer
  const data = intGridCsv.length === 1 ? outline.tiles(intGridCsv[0]) : undefined
  if (!data) throw new InputError('The IntGrid layer has no "intGridCsv". Save the project with LDtk 0.8 or later.')
  const kinds = new Uint8Array(width * height)
  const found = readIdList(data, kinds, sorter)
  atPlace(
    () => data.placeOf(0),
    () => checkTileCount(found, kinds.length),
  )
  const [x, y] = offsetOf(layer, grid).map((pixels) => Math.round(pixels / grid.__gridSize))
  const scale = grid.__gridSize / layer.__gridSize
  if (scale === 1) return { x, y, width, height, kinds }
  const under = (index: number, side: number): number => Math.min(side - 1, Math.floor((index + 0.5) * scale))
  const resampled = new Uint8Array(grid.__cWid * grid.__cHei).map(
    (_, cell) => kinds[under(Math.floor(cell / grid.__cWid), height) * width + under(cell % grid.__cWid, width)],
  )
  return { x, y, width: grid.__cWid, height: grid.__cHei, kinds: resampled }
}

function offsetOf(layer: LdtkLayer, grid: LdtkLayer): number[] {
  return [layer.__pxTotalOffsetX - grid.__pxTotalOffsetX, layer.__pxTotalOffsetY - grid.__pxTotalOffsetY]
}

function readEntities(layer: LdtkLayer, grid: LdtkLayer): MapObject[] {
  return layer.entityInstances.map(({ __identifier, __tags, __grid = [-1, -1], __pivot, px, width, height }) => {
    const [[left, right], [top, bottom]] = [width, height].map((side, axis) => {
      const from = px ? px[axis] - __pivot[axis] * side : (__grid[axis] + 0.5) * layer.__gridSize - side / 2
      return [from, from + side].map((pixels) => (pixels + offsetOf(layer, grid)[axis]) / grid.__gridSize)
    })
    const corners = [left, right, right, left].map((x, corner) => ({ x, y: corner < 2 ? top : bottom }))
    const thing = thingNamed([__identifier, ...__tags])
    return { name: __identifier, shape: { corners, isOpen: false }, thing, hasClass: true }
  })
}
