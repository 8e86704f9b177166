import * as z from 'zod'
import { DIRECTIONS, MAX_MAP_SIDE } from '../position.ts'
import { EFFECTS, ENDINGS, TESTS } from './story.ts'

const ID = '[\\w-]+'
const tests = Object.keys(TESTS)
const effectNames = Object.keys(EFFECTS)

const id = z.string().regex(new RegExp(`^${ID}$`), 'An id is letters, digits, "-" and "_"')
const words = z.string().max(2000)
const name = z
  .string()
  // The pattern would take quadratic time on a long text.
  .max(60, { abort: true })
  .regex(/^[^\n]*[^\s!-/:-@[-`{-~][^\n]*$/, 'A name is one line with a word in it')
const oneOrMore = <Item extends z.ZodType>(item: Item): z.ZodUnion<[Item, z.ZodArray<Item>]> =>
  z.union([item, z.array(item)])

const conditions = oneOrMore(
  z
    .string()
    .regex(
      new RegExp(`^(not )?(${tests.join('|')}) ${ID}$`),
      `A condition is one of ${tests.join(', ')} and then an id, perhaps after "not"`,
    ),
).describe('Conditions that must all hold.')

const effects = oneOrMore(
  z
    .string()
    .regex(
      new RegExp(`^((${effectNames.join('|')}) ${ID}|${ENDINGS.join('|')})$`),
      `An effect is ${ENDINGS.join(' or ')}, or one of ${effectNames.join(', ')} and then an id`,
    ),
).describe('What changes, in order.')

const passage = z.strictObject({ if: conditions, say: z.string().optional(), else: z.string().optional() })
const prose = z.union([z.string(), z.array(z.union([z.string(), passage]))])
const placements = z
  .string()
  .describe('Pictures with commas between, each as "NAME", "NAME X Y" or "NAME X Y WIDTH HEIGHT".')
const drawing = z.union([
  placements,
  z.array(
    z.union([placements, z.strictObject({ if: conditions, draw: placements.optional(), else: placements.optional() })]),
  ),
])
const latch = z.enum(['open', 'closed', 'locked'])
const coordinate = z
  .int()
  .min(0)
  .max(MAX_MAP_SIDE - 1)
const side = z.int().min(1).max(MAX_MAP_SIDE)

const thing = {
  id,
  name: name.optional().describe('What the game calls it: its id, unless given.'),
  words: words.optional().describe('Synonyms and adjectives.'),
  parts: words.optional().describe('Words that mean it when they mean nothing else in sight.'),
  mentions: words.optional().describe('Like parts, but they only describe it, and never act on it.'),
  description: prose,
  replies: z.record(words, prose).optional().describe('Answers that change nothing, each under "verb, verb".'),
}

const sceneryEntry = z.strictObject({
  id: id.optional().describe('For a change to name it by.'),
  mentions: thing.mentions,
  description: prose,
  replies: thing.replies,
})

const scenery = z
  .record(words, z.union([...prose.options, sceneryEntry]))
  .describe('Descriptions, each under "name, other words" or "name, other words, direction".')

const feature = z.strictObject({
  ...thing,
  container: latch.optional(),
  door: latch.optional(),
  leads: z.enum(DIRECTIONS).optional().describe('The way that entering or climbing it goes.'),
  if: conditions.optional(),
})

const item = z.strictObject({
  ...thing,
  for: words.optional().describe('The verbs that it is the tool for, with commas between.'),
  in: id.optional().describe('A room, a feature or "player". Without it, only an effect brings the item in.'),
})

const exit = z.union([
  id,
  z.strictObject({ to: id, door: id.optional(), if: conditions.optional(), else: prose.optional() }),
])

const room = z.strictObject({
  id,
  name,
  symbol: z.string().regex(/^[!-\-/-~]$/, 'A symbol is one ASCII character other than "." or a space'),
  at: z.tuple([coordinate, coordinate]).describe('Its x and y on the map.'),
  picture: drawing.optional().describe('What the map shows of it, in a square of 32 pixels.'),
  description: prose,
  exits: z.partialRecord(z.enum(DIRECTIONS), exit).optional(),
  features: z.array(feature).optional(),
  scenery: scenery.optional(),
})

const action = z.strictObject({
  id: id.optional(),
  verbs: words.optional().describe('Verbs that do it besides "use", with commas between.'),
  phrases: words
    .optional()
    .describe('Whole commands that do it where they would be refused, with commas between. "a/b" is either word.'),
  on: id.describe('The feature or item acted on.'),
  with: id.optional().describe('The item that must be carried.'),
  if: conditions.optional(),
  say: prose,
  do: effects.optional(),
  else: prose.optional().describe('Said when "if" fails.'),
  needs: prose.optional().describe('Said when the item is missing.'),
  again: prose.optional().describe('Said once it has been done.'),
  hints: z.array(prose).max(255).optional().describe('From the gentlest to the answer.'),
})

const change = action.omit({ do: true, hints: true }).extend({
  id,
  on: id.optional().describe('The thing that is changed. Without it, only phrases make the change.'),
  phrases: words.optional().describe('Whole commands that make it, with commas between. "a/b" is either word.'),
  mentions: words.optional().describe('More words for the thing, once it has been changed.'),
  awaited: prose.optional().describe('Added to the refusal of another change that waits for this one.'),
  report: prose.optional().describe('Its line in the report at the end.'),
})

export const storySchema = z
  .strictObject({
    title: name,
    author: z.string().optional(),
    plot: z.string().optional().describe('One line for menus.'),
    intro: z.string().optional().describe('The opening text.'),
    config: z.record(z.string(), z.union([z.number(), z.string()])).optional(),
    size: z.tuple([side, side]).optional().describe("The map's width and height: just enough, unless given."),
    start: id.optional().describe('The room to begin in: the first, unless given.'),
    rooms: z.array(room).min(1),
    scenery: scenery.optional(),
    replies: thing.replies,
    items: z.array(item).optional(),
    puzzles: z.array(action.required({ id: true, with: true })).optional(),
    actions: z.array(action).optional(),
    changes: z.array(change).optional().describe('Optional alterations, on which only text and pictures depend.'),
    report: z.string().optional().describe("What goes before the changes' lines at the end."),
    synonyms: z.record(words, words).optional().describe('More ways to say a verb, with commas between.'),
    backdrop: drawing.optional().describe('What the map shows under the rooms, from the start.'),
    colours: z
      .record(
        z.string().regex(/^[!-\-/-~]$/),
        z.string().regex(/^#[0-9a-fA-F]{6}$/, 'A colour is "#rrggbb", in quotes'),
      )
      .optional()
      .describe("Colours beyond the arcade's palette, each under one character."),
    pictures: z.record(id, z.string()).optional().describe('Rows of pixels, a character to each, by name.'),
  })
  .meta({ title: 'Myriad Arcade story' })

export type StoryFile = z.output<typeof storySchema>
export type RoomEntry = z.output<typeof room>
export type FeatureEntry = z.output<typeof feature>
export type ActionEntry = z.output<typeof action>
export type ChangeEntry = z.output<typeof change>
export type SceneryEntries = z.output<typeof scenery>
export type DrawingEntry = z.output<typeof drawing>
export type ProseEntry = z.output<typeof prose>
