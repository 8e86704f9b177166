import { findNodeAtLocation, getNodeValue } from 'jsonc-parser'
import * as z from 'zod'
import { atPlace, InputError } from '../engine/errors.ts'
import { checkBoardSize } from '../engine/limits.ts'
import type { LevelSource } from '../engine/simulation/level.ts'
import { pluralize, quote } from '../engine/text/wording.ts'
import { asked, cleanLabel, type Job, readCompanion } from './foreign.ts'
import { CELL, type ForeignMaze, writeMaze } from './maze.ts'
import {
  isGroundName,
  layerDoubt,
  layerName,
  layersAskedFor,
  likelyWallLayers,
  type NamedLayer,
  noWallLayer,
  SPAWN,
  thingNamed,
  tilesAskedFor,
  writeTileList,
} from './names.ts'
import { Outline, type Span } from './outline.ts'
import { ChoiceNeeded, listNames } from './report.ts'
import { checkTileCount, readIdList, TileSorter } from './tile-ids.ts'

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
const valueSchema = z.object({ value: z.number(), identifier: label.nullish() })
const projectSchema = z.object({
  defs: z.object({ layers: list(z.object({ identifier: label, intGridValues: list(valueSchema) })) }).optional(),
  levels: list(levelSchema),
  worlds: list(z.object({ levels: list(levelSchema) })),
})

type Level = z.output<typeof levelSchema>
type Layer = z.output<typeof layerSchema>
/** The names of a layer's values. */
type ValueNames = Map<number, string>

/** The kind of a value that is floor. Any other's kind is the thing that it puts in a cell. */
const GROUND = 6
const MOST_VALUES_OFFERED = 6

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
  const layer = chooseLayer(level, job)
  const values = project?.defs?.layers.find(({ identifier }) => identifier === layer.__identifier)?.intGridValues ?? []
  const maze = readGrid(layer, outline, new Map(values.map(({ value, identifier }) => [value, identifier ?? ''])), job)
  placeEntities(maze, level, layer, job)
  return writeMaze({ ...maze, title: level.identifier.replaceAll('_', ' ') }, job)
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
    throw new ChoiceNeeded(
      { ...doubt, question: `The project has no level ${quote(wanted)}. Which level?` },
      { file: job.file },
    )
  }
  if (levels.length > 1)
    job.report.guess(`Of ${pluralize(levels.length, 'level')}, this is "${level.identifier}".`, {
      ...doubt,
      chosen: level.identifier,
    })
  return level
}

function chooseLayer(level: Level, job: Job): Layer {
  const grids = level.layerInstances
    .filter(({ __type }) => __type === 'IntGrid')
    .map((layer): Layer & NamedLayer => ({
      ...layer,
      path: [layer.__identifier],
      labels: [layer.__identifier],
      isTiles: true,
    }))
  if (grids.length === 0)
    throw new InputError(`The level ${quote(level.identifier)} has no IntGrid layer to take walls from.`)
  const [layer] = layersAskedFor(grids, job) ?? likelyWallLayers(grids)
  if (!layer) throw noWallLayer(grids, job)
  job.report.guess(`The walls come from "${layer.__identifier}".`, { ...layerDoubt(grids), chosen: layer.__identifier })
  const others = grids.filter((other) => other !== layer).map(layerName)
  if (others.length > 0) job.report.note(`Left out as scenery: ${listNames(others)}.`)
  return layer
}

function readGrid(
  { __cWid: width, __cHei: height, intGridCsv }: Layer,
  outline: Outline,
  names: ValueNames,
  job: Job,
): ForeignMaze {
  checkBoardSize(width, height, job.legend.maxSide)
  const data = intGridCsv.length === 1 ? outline.tiles(intGridCsv[0]) : undefined
  if (!data) throw new InputError('The IntGrid layer has no "intGridCsv". Save the project with LDtk 0.8 or later.')
  const listed = tilesAskedFor(job)
  const namesWalls = [...names.values()].some((name) => thingNamed([name]) === CELL.wall)
  const sorter = new TileSorter((value) => {
    const name = names.get(value) ?? ''
    const thing = thingNamed([name])
    if (thing !== undefined && thing !== CELL.wall) return thing
    if (listed) return listed === 'all' || listed(value) ? CELL.wall : GROUND
    return thing ?? (namesWalls || isGroundName(name) ? GROUND : CELL.wall)
  })
  const cells = new Uint8Array(width * height)
  const found = readIdList(data, cells, sorter)
  atPlace(
    () => data.placeOf(0),
    () => checkTileCount(found, cells.length),
  )

  const used = [...sorter.met.keys()].sort((one, other) => one - other)
  const walls = writeTileList(used.filter((value) => sorter.met.get(value) === CELL.wall)).slice(0, 200)
  const choices = [...new Set([walls || 'all', 'all', ...used.slice(0, MOST_VALUES_OFFERED).map(String)])]
  if (used.length > 1 || !walls) {
    const note = walls ? `These values are walls: ${walls}.` : 'No value is named as a wall.'
    job.report.guess(note, { key: 'wallTiles', chosen: walls, question: 'Which values are walls?', choices })
  }
  return { width, height, cells }
}

function placeEntities({ width, height, cells }: ForeignMaze, level: Level, grid: Layer, { report }: Job): void {
  let [unused, opened] = [0, 0]
  for (const layer of level.layerInstances) {
    for (const { __identifier, __tags, __grid, __pivot, px, ...size } of layer.entityInstances) {
      const thing = thingNamed([__identifier, ...__tags])
      const [x, y] = [0, 1].map((axis) => {
        const side = axis === 0 ? size.width : size.height
        const offset = axis === 0 ? '__pxTotalOffsetX' : '__pxTotalOffsetY'
        const middle = px ? px[axis] + (0.5 - __pivot[axis]) * side : ((__grid?.[axis] ?? -1) + 0.5) * layer.__gridSize
        return Math.floor((middle + layer[offset] - grid[offset]) / grid.__gridSize)
      })
      const cell = y * width + x
      const isFree = cells[cell] === CELL.floor || cells[cell] === CELL.wall || cells[cell] === GROUND
      if (thing === undefined || x < 0 || x >= width || y < 0 || y >= height || !isFree) unused++
      else {
        if (cells[cell] === CELL.wall && thing !== CELL.wall) opened++
        cells[cell] = thing
      }
    }
  }
  const spawn = cells.includes(CELL.player) ? CELL.floor : CELL.player
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] >= SPAWN) cells[cell] = cells[cell] === SPAWN ? spawn : CELL.floor
  if (unused > 0)
    report.note(
      `Left out ${pluralize(unused, 'entity', 'entities')}: only a start, an exit or a ghost, in a cell of its own, is kept.`,
    )
  if (opened > 0) report.note(`Opened ${pluralize(opened, 'wall')} where a start, an exit or a ghost stands.`)
}
