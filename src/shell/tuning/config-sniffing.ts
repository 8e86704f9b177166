import * as z from 'zod'
import { findField } from '../../engine/config/fields.ts'
import type { Game } from '../../engine/simulation/game.ts'
import { decodeText } from '../../engine/text/decode.ts'

/** Even a config with every key and a comment on each is far smaller. */
const MAX_CONFIG_BYTES = 256 * 1024
const JSON_OBJECT = /^\s*(\{\s*["}/]|\/[/*])/
/** Those of Tiled's and LDtk's files. */
const MAP_KEYS = ['layers', 'layerInstances', 'tilecount', 'tilewidth']

/** Whether a dropped file is meant as a config: a JSON object that is no Tiled file and no level of this game. */
export function isConfigFile(game: Game, bytes: Uint8Array): boolean {
  if (bytes.length > MAX_CONFIG_BYTES) return false
  let text: string
  try {
    text = decodeText(bytes, '')
  } catch {
    // The level reader has better words for a file that is not text.
    return false
  }
  if (!JSON_OBJECT.test(text)) return false
  const levelKeys = Object.keys(
    (game.levelSchema && z.toJSONSchema(game.levelSchema, { io: 'input' }).properties) ?? {},
  )
  const foreign = [...MAP_KEYS, ...levelKeys].filter((key) => key !== '$schema' && !findField(game.config, key))
  return ![...text.matchAll(/"(\w+)"\s*:/g)].some(([, key]) => foreign.includes(key))
}
