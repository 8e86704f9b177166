import * as z from 'zod'
import { GAME_IDS, loadGame } from '../src/games/registry.ts'

/** The JSON Schemas of every game's config, and of its levels if they are data, by their paths in the build. */
export const SCHEMAS: Record<string, string> = {}
for (const id of GAME_IDS) {
  const { config, levelSchema } = await loadGame(id)
  SCHEMAS[`schemas/${id}.json`] = write(config, `Myriad Arcade: a config for ${id}`)
  if (levelSchema) SCHEMAS[`schemas/${id}-level.json`] = write(levelSchema, `Myriad Arcade: a level for ${id}`)
}

function write(schema: z.ZodType, title: string): string {
  // As input, or every key that has a default would be required.
  const { $schema, properties, ...rest } = z.toJSONSchema(schema, { io: 'input' })
  // A file points an editor at its schema with this key, so the schema has to allow it.
  const json = { $schema, title, ...rest, properties: { $schema: { type: 'string' }, ...properties } }
  return `${JSON.stringify(json, null, 2)}\n`
}
