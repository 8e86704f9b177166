import { InputError } from '../engine/errors.ts'
import { isReplayFile } from '../engine/persistence/replay-file.ts'
import { isSaveFile } from '../engine/persistence/save-file.ts'
import type { LevelSource } from '../engine/simulation/level.ts'
import { decodeText } from '../engine/text/decode.ts'
import type { Legend } from '../engine/text/grid-level.ts'
import { type Converter, hasEntries, MAZE_ENTRIES } from './foreign.ts'

export interface Format<Content = LevelSource> {
  title: string
  games: string
  /** The legend entries by which a game shows that the format suits it. */
  needs: readonly string[]
  load(): Promise<Converter<Content>>
}

interface TextFormat extends Format {
  /** `suitsGame` lets a format claim a damaged file, so that its own reader explains the damage. */
  matches(opening: string, text: string, suitsGame: boolean): boolean
}

const SNIFFED_CHARACTERS = 4096
const XML = /^<(\?xml|!--|!doctype|(map|tileset|template|html|svg)\b)/i
const JSON_OPENING = /^(\{\s*["}/]|\[\s*[{"]|\/[/*])/
/** A list of strings that begins with a maze's outer wall. */
const LIST_OF_ROWS = /^\[\s*"(.)\1\1/
/** Any one of them will do, since the rest may have been cut off. */
const TILED_MAP_KEY = /"layers"\s*:\s*\[|"(compressionlevel|infinite|renderorder|nextobjectid)"\s*:|"type"\s*:\s*"map"/
const MAZES = { games: 'Maze Escape or Monster Maze', needs: MAZE_ENTRIES }

export const PICTURE: Format<Uint8Array> = { ...MAZES, title: 'a picture', load: () => import('./picture/convert.ts') }

const FORMATS: readonly TextFormat[] = [
  {
    ...MAZES,
    title: 'an LDtk project',
    matches: (opening, text) =>
      JSON_OPENING.test(opening) && (/"fileType"\s*:\s*"LDtk/.test(opening) || text.includes('"layerInstances"')),
    load: () => import('./ldtk.ts'),
  },
  {
    ...MAZES,
    title: 'a Tiled map',
    matches: (opening, text) =>
      XML.test(opening) ? /<map\b/.test(text) : JSON_OPENING.test(opening) && TILED_MAP_KEY.test(text),
    load: () => import('./tiled/convert.ts'),
  },
  {
    ...MAZES,
    title: 'a Moving AI map',
    matches: (opening) => /^(type[ \t]+\w+\s+)?(height|width)[ \t]+\S|^type[ \t]+octile/i.test(opening),
    load: () => import('./moving-ai.ts'),
  },
  {
    title: 'an LBreakout2 level set',
    games: 'Breakout',
    needs: ['unbreakable', 'explosive'],
    matches: (opening) => /^(version:.*\n\s*)?level:[ \t]*(\n|$)/i.test(opening),
    load: () => import('./lbreakout.ts'),
  },
  {
    title: "a desktop World Simulator's save",
    games: 'World Simulator',
    needs: ['human', 'hogweed'],
    matches: (opening, _text, suitsGame) =>
      (suitsGame ? /^(\d+|--)[ \t]*(\n|$)/ : /^(\d+[ \t]*\n\s*){4,5}-[ \t]*\n/).test(opening),
    load: () => import('./desktop-save.ts'),
  },
]

const BINARY_SIGNATURES = [
  ['\xff\xd8\xff', 'a picture in JPEG. Save a maze as PNG'],
  ['GIF8', 'a picture in GIF. Save a maze as PNG'],
  ['%PDF-', 'a PDF document'],
  ['{\\rtf', 'a rich text document. Save it as plain text'],
  ['PK\x03\x04', 'a zip archive or an office document. Unpack it, or save it as plain text'],
  ['\x1f\x8b', 'a gzip archive. Unpack it first'],
]

/** Whether a text is laid out as a story, sound or not: YAML with rooms, and keys under them. */
export function isStory(text: string): boolean {
  return /^(rooms|items) *:/m.test(text) && /^[ \t]+[-{ ]*\w+:/m.test(text)
}

export function isPicture(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === '\x89PNG'
}

/** The foreign format of a file, whichever game it is for. Throws for one that is known to be no level. */
export function formatOf(bytes: Uint8Array, name: string): Format<never> | undefined {
  if (isPicture(bytes)) return PICTURE
  refuseBinary(bytes, name)
  return detectFormat({ name, text: decodeText(bytes, name) }, undefined)
}

export function refuseBinary(bytes: Uint8Array, file: string): void {
  if (isSaveFile(bytes)) throw notALevel('a saved game. Open it as a save, or with --load', file)
  if (isReplayFile(bytes)) throw notALevel('a replay. Open it from the menu', file)
  const opening = String.fromCharCode(...bytes.subarray(0, 8))
  const known = BINARY_SIGNATURES.find(([signature]) => opening.startsWith(signature))
  if (known) throw notALevel(known[1], file)
}

/** The foreign format of a text, or nothing for a game's own. Throws for a file that is known to be no level. */
export function detectFormat({ name, text }: LevelSource, legend: Legend | undefined): Format | undefined {
  const opening = text.trimStart().slice(0, SNIFFED_CHARACTERS)
  const format = FORMATS.find(({ matches, needs }) => matches(opening, text, !!legend && hasEntries(legend, needs)))
  const other = format ? undefined : describeOtherFile(opening, text, legend !== undefined)
  if (other) throw notALevel(other, name)
  return format
}

function describeOtherFile(opening: string, text: string, expectsGrid: boolean): string | undefined {
  const tileset = 'a Tiled tileset. Open the map that uses it'
  if (opening === '') return 'an empty file'
  if (opening.startsWith('```')) return 'Markdown. Remove the ``` lines above and below it'
  if (/^version [\d.]+\s+\d+\s+\S+\.map\s/i.test(opening)) {
    return 'a Moving AI scenario (.scen), a list of routes. Open the .map file that it names'
  }
  if (XML.test(opening)) {
    if (/<template\b/.test(text)) return 'a Tiled object template. Open the map that uses it'
    return /<tileset\b/.test(text) ? tileset : 'XML or HTML with no Tiled map in it'
  }
  if (!JSON_OPENING.test(opening) || LIST_OF_ROWS.test(opening)) return undefined
  if (/"type"\s*:\s*"template"/.test(text)) return 'a Tiled object template. Open the map that uses it'
  if (/"(tilecount|tilewidth)"\s*:/.test(text)) return tileset
  // A story may be written as JSON, which is also YAML.
  if (!expectsGrid || !/[{[]\s*["}]|"\s*:/.test(opening)) return undefined
  return 'JSON with no Tiled map in it. If it is a config, open it as one, or with --config'
}

function notALevel(what: string, file: string): InputError {
  return new InputError(`This is not a level: it is ${what}.`, { file })
}
