import type { Node } from 'jsonc-parser'
import type * as z from 'zod'
import { atPlace, InputError, type Place } from '../errors.ts'
import { readJsonTree } from '../text/json.ts'
import { normalizeText, positionIn } from '../text/lines.ts'
import { isSection, readSetting, refuseMisspeltEntry, type Settings } from './settings.ts'

/** Reads a JSON config, with comments and trailing commas, naming the line of any bad key or value. */
export function readConfigFile(schema: z.ZodType, fileText: string, file: string): Settings {
  const text = normalizeText(fileText)
  const root = readJsonTree(text, file)
  if (root.type !== 'object') {
    throw new InputError('A config is a JSON object: { "key": value }.', { file, ...positionIn(text, root.offset) })
  }
  const settings: Settings = {}
  const places = new Map<string, () => Place>()
  const readObject = (object: Node, prefix: string): void => {
    for (const property of object.children ?? []) {
      const [nameNode, valueNode] = property.children ?? []
      const name = prefix + nameNode.value
      if (name === '$schema') continue
      if (valueNode.type === 'object' && isSection(schema, name)) {
        readObject(valueNode, `${name}.`)
        continue
      }
      const raw = valueNode.type === 'object' ? {} : (valueNode.children?.map((item) => item.value) ?? valueNode.value)
      const place = (): Place => ({ file, ...positionIn(text, nameNode.offset) })
      const { key, value } = atPlace(place, () => readSetting(schema, name, raw))
      settings[key] = value
      places.set(key, place)
    }
  }
  readObject(root, '')
  for (const [key, place] of places) atPlace(place, () => refuseMisspeltEntry(schema, key, settings))
  return settings
}
