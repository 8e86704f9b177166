import { InputError, quote, suggest } from 'myriad-arcade/engine'
import * as z from 'zod'
import { DIRECTIONS } from '../position.ts'
import type { Path, YamlFile } from './read-yaml.ts'
import { type StoryFile, storySchema } from './schema.ts'
import { COLON_IN_TEXT, COMMA_IN_TEXT } from './unquoted.ts'

type Issue = z.core.$ZodIssue

const KINDS: Record<string, string> = {
  string: 'text',
  array: 'a list',
  tuple: 'two numbers, such as [2, 1]',
  object: 'keys and values',
  record: 'keys and values',
  int: 'a whole number',
  number: 'a number',
}

/** Checks a file's shape, and reports the first fault in an author's words. */
export function validate({ data, placeOf, warnings }: YamlFile): StoryFile {
  const result = storySchema.safeParse(data, { reportInput: true })
  if (result.success) return result.data
  const issue = likeliest(result.error.issues, [])
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path
  const place = placeOf(path)
  const cutShort = warnings.find((warning) => warning.place?.line === place.line)
  throw new InputError(cutShort?.reason ?? explain(issue), cutShort?.place ?? place)
}

/** A misspelt key explains a missing one, and of a union's forms, the one of the right type was meant. */
function likeliest(issues: Issue[], parent: Path): Issue {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]
  const path = [...parent, ...issue.path]
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return { ...issue, path }
  const meant = issue.errors.find(([first]) => first.code !== 'invalid_type' || first.path.length > 0)
  return likeliest(meant ?? issue.errors[0], path)
}

function explain(issue: Issue): string {
  const key = issue.path.findLast((step) => typeof step === 'string')
  const subject = key === undefined ? 'A story' : quote(key)
  if (isTextWithColon(issue)) return COLON_IN_TEXT
  if (issue.code === 'unrecognized_keys') {
    const [unknown] = issue.keys
    const advice = issue.input?.[unknown] === null || unknown.includes(' ') ? ` ${COMMA_IN_TEXT}` : ''
    return `Unknown key ${quote(unknown)}.${suggest(unknown, knownKeys(), 2)}${advice}`
  }
  if (issue.input === undefined) return `${subject} is missing.`
  if (issue.code === 'invalid_type') return `${subject} must be ${KINDS[issue.expected] ?? issue.expected}.`
  if (issue.code === 'invalid_format') return `${issue.message}, not ${quote(String(issue.input))}.`
  return `${subject}: ${issue.message}.`
}

/** Keys are single words in lower case, so `- It says: no` was meant as text. */
function isTextWithColon(issue: Issue): boolean {
  const { input } = issue
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return false
  if (issue.code === 'invalid_type') return issue.expected === 'string' && !('if' in input || 'say' in input)
  return issue.code === 'unrecognized_keys' && /^[A-Z]| /.test(issue.keys[0]) && Object.keys(input).length === 1
}

function knownKeys(): string[] {
  const keys: string[] = [...DIRECTIONS]
  z.toJSONSchema(storySchema, {
    override: ({ jsonSchema }) => void keys.push(...Object.keys(jsonSchema.properties ?? {})),
  })
  return keys
}
