// Replays hold typed lines, so a command that is understood must keep its meaning for ever. Looser wordings are
// therefore tried here, and only for a command that has been refused.
import type { Outcome } from 'myriad-arcade/engine'
import type { AdventureWorld } from '../components.ts'
import { say } from '../describe.ts'
import { featuresHere, inScope } from '../items.ts'
import { here, isCarried } from '../state.ts'
import { type Change, HOLDER } from '../story/story.ts'
import { whyNotChange } from '../verbs/changes.ts'
import type { Order } from '../verbs/handling.ts'
import { obeyAll } from '../verbs/obey.ts'
import { interpret } from './interpret.ts'
import { bestMatches, doubtAbout, resolveList } from './nouns.ts'
import { stockAnswer } from './stock-answers.ts'
import { PREPOSITIONS } from './words.ts'

/** Each is applied in turn to what the last has left. */
const REWORDINGS: [RegExp, string][] = [
  [
    /(?<=\b(all|everything) )(and )?(apart from|other than|save for|except for|excepting|but not|except|but)\b/,
    'except',
  ],
  [/\b(it|them) all\b/, 'all'],
  [/^(?:throw|toss|chuck) (?:away (.+)|(.+) away)$/, 'drop $1$2'],
  [/^(?:put|place|set|lay|throw) (.+?)(?: down)? on(?:to)? (?:floor|ground)$/, 'drop $1'],
  [/^(?!go |walk |run )(\S+) (?:away (.+)|(.+) away)$/, '$1 $2$3'],
  [/^((?:put|place|set|give|hand|take|get|pull|push|roll) .+) back\b/, '$1'],
  [/^(?:get|stand|step|hop) (?:up )?(?:on|onto|upon|up)(?: top)?(?= )/, 'climb'],
  [/^switch (.+) on$/, 'switch on $1'],
  [/(?<=^\S+ .+ )(before|beside|next to|in front|on top|atop|above|below)(?= )/, 'near'],
  [/^consult (.+?)(?: (?:about|on) .+)?$|^look up .+ in (.+)$/, 'read $1$2'],
  [/^(full ?score|full)$/, 'score'],
  [/^(places|rooms)$/, 'map'],
  [/^objects$/, 'inventory'],
]

/** More words for the verbs that every story knows. A story's own verb of the same name wins. */
const SYNONYMS = new Map(
  Object.entries({
    rub: 'dust sweep shine buff wash',
    hit: 'thump wreck crack crush murder slay bash whack slap rip',
    cut: 'prune slash',
    turn: 'screw unscrew',
    open: 'uncover unseal',
    put: 'transfer hang',
    give: 'pay donate',
    take: 'catch snatch seize nab',
    enter: 'board',
    look: 'gaze stare glance',
    eat: 'consume devour nibble',
    drink: 'quaff imbibe',
    go: 'march hike',
    leave: 'depart escape flee',
  }).flatMap(([verb, synonyms]) => synonyms.split(' ').map((synonym) => [synonym, verb] as const)),
)

/**
 * What to do in place of the refusal, if anything. In the middle of a line nothing may be changed, since that line
 * has been logged as one that stopped here.
 */
export function secondReading(world: AdventureWorld, words: string[], isFirst: boolean): (() => Outcome) | undefined {
  const change = changePhrased(world, words)
  if (change) return () => say(world, whyNotChange(world, change), 'none')
  const act = storyPhrase(world, words) ?? putBack(world, words) ?? reworded(world, words)
  if (act && isFirst) return act
  const answer = act ? `Type "${words.join(' ')}" on a line of its own.` : stockAnswer(world, words)
  return answer === undefined ? undefined : () => say(world, answer, 'none')
}

function fitsPhrase(phrase: string[][], words: string[]): boolean {
  return phrase.length === words.length && phrase.every((choices, at) => choices.includes(words[at]))
}

/** The change that has these words as a phrase. They may go on to name its thing or tool: "draw duck on river". */
export function changePhrased(world: AdventureWorld, words: string[]): Change | undefined {
  return world.story.changes.find(({ phrases, on, tool }) =>
    phrases?.some((phrase) => {
      if (!fitsPhrase(phrase, words.slice(0, phrase.length))) return false
      const [preposition, ...rest] = words.slice(phrase.length)
      const isAboutIt =
        !preposition ||
        (PREPOSITIONS.has(preposition) && bestMatches(world, rest).some((thing) => thing === on || thing === tool))
      return isAboutIt && (on === undefined || inScope(world).includes(on))
    }),
  )
}

/** One of the `phrases` of an action whose things are at hand. */
function storyPhrase(world: AdventureWorld, words: string[]): (() => Outcome) | undefined {
  const { actions } = world.story
  for (const thing of inScope(world)) {
    for (const index of world.lexicon.actionsOf.get(thing) ?? []) {
      const { on, tool, verbs, phrases } = actions[index]
      if (on !== thing || world.layers.done[index] || !phrases?.some((phrase) => fitsPhrase(phrase, words))) continue
      const verb = tool === undefined ? (verbs[0] ?? 'use') : 'use'
      if (tool === undefined || isCarried(world, tool))
        return () => obeyAll(world, [{ verb, phrase: verb, thing, other: tool }])
    }
  }
  return undefined
}

/** Into the container that an item came from, or down in the room that it came from. Otherwise it asks where. */
function putBack(world: AdventureWorld, words: string[]): (() => Outcome) | undefined {
  if (words.length < 3 || words[0] !== 'put' || !['back', 'away'].includes(words[words.length - 1])) return undefined
  const meaning = resolveList(world, words.slice(1, -1), 'drop')
  if (!('things' in meaning) || meaning.things.length === 0) return undefined
  const { things } = world.story
  const features = featuresHere(world)
  const orders = meaning.things.map((thing): Order => {
    const { holder, index = 0 } = things[thing].start ?? {}
    const isFromFeature = holder === HOLDER.feature && features.includes(index)
    const doubt = doubtAbout(world, thing, meaning.byPart?.get(thing), 'put')
    if (isFromFeature && things[index].opens === 'container')
      return { verb: 'put', phrase: 'put', thing, other: index, doubt }
    const verb = isFromFeature || (holder === HOLDER.room && index === here(world)) ? 'drop' : 'put'
    return { verb, phrase: verb, thing, doubt }
  })
  return () => obeyAll(world, orders)
}

function reworded(world: AdventureWorld, words: string[]): (() => Outcome) | undefined {
  const [first, ...rest] = words
  const verb = world.lexicon.verbs.has(first) ? first : (SYNONYMS.get(first) ?? first)
  const text = REWORDINGS.reduce((last, [loose, plain]) => last.replace(loose, plain), [verb, ...rest].join(' '))
  return text === words.join(' ') ? undefined : () => interpret(world, text.split(' '))
}
