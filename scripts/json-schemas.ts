import * as z from 'zod'
import { fieldsOf } from '../src/engine/config/fields.ts'
import { fetchGame, GAME_IDS } from './shipped.ts'

/** The JSON Schemas of every game's config, and of its levels if they are data, by their paths in the build. */
export const SCHEMAS: Record<string, string> = {}
for (const id of GAME_IDS) {
  const { config, levelSchema } = await fetchGame(id)
  SCHEMAS[`schemas/${id}.json`] = write(config, `A config for ${id}`, extraKeysOf(config))
  if (levelSchema) SCHEMAS[`schemas/${id}-level.json`] = write(levelSchema, `A level for ${id}`)
}

/** What a config file may hold besides its nested keys: their dotted forms, and the pointer to this schema. */
function extraKeysOf(config: z.ZodType): object {
  const dotted = fieldsOf(config)
    .filter(({ key }) => key.includes('.'))
    .map(({ key, schema }) => [key, { ...z.toJSONSchema(schema, { io: 'input' }), $schema: undefined }])
  return { $schema: { type: 'string' }, ...Object.fromEntries(dotted) }
}

function write(schema: z.ZodType, title: string, extraKeys = {}): string {
  // As input, or every key that has a default would be required.
  const { $schema, properties, ...rest } = z.toJSONSchema(schema, { io: 'input' })
  return `${JSON.stringify({ $schema, title, ...rest, properties: { ...properties, ...extraKeys } }, null, 2)}\n`
}
