// The genre's stock commands that no story has to provide for. None of them changes anything.
import { pluralize } from 'myriad-arcade/engine'
import type { AdventureWorld } from '../components.ts'
import { listThings } from '../describe.ts'
import { bestMatches, resolveList } from './nouns.ts'
import { PREPOSITIONS } from './words.ts'

type Remark = string | ((world: AdventureWorld) => string)

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`)

/** Whole commands, which take no object. */
const REMARKS = Object.entries<Remark>({
  'yes|y|yeah|yep|ok|okay|sure': 'That is the spirit. Now say what to do.',
  'no|nope|never ?mind|nothing|cancel|maybe': 'Very well.',
  '(im |i am )?sorry|apologi[sz]e': 'No harm done.',
  'thanks|thank you': 'You are welcome.',
  '(good)?bye|farewell': 'To leave the story, type "quit".',
  'damn|darn|drat|bother|curses?|swear|hell|blast|shit|fuck': 'That feels a little better, and helps not at all.',
  '(say )?(xyzzy|plugh|plover|zork|frotz|frobozz|abracadabra|shazam|hocus pocus|open sesame|fee fie foe foo|odysseus|ulysses)':
    'You say it with conviction. It must be from some other story.',
  'win|cheat': 'It will take more than asking. Type "hint" for a nudge.',
  'verbose|(super)?brief|(super)?short|long|normal': 'Rooms are always described in full.',
  'diagnose|health|how am i': 'You are in good health.',
  'notify( on| off)?': 'Type "score" whenever you want to know it.',
  '(un|no|tran)?script( on| off)?': 'In the browser, the button beside the prompt downloads the transcript.',
  'version|credits|verify': ({ story }) => `This is ${story.title}, a story for Myriad Arcade.`,
  'time|turns|moves': ({ tick }) => `You have taken ${pluralize(tick, 'turn')}.`,
  'pronouns|nouns': (world) =>
    world.values.mentioned.length > 0
      ? `You last named ${listThings(world, world.values.mentioned)}.`
      : 'You have named nothing yet.',
  '(oops|o) .+': 'There is no unknown word to correct. To take back a turn, type "undo".',
  '(stand|get) up|stand( still)?|a?rise': 'You are on your feet.',
  'get off|dismount|disembark': 'You are already on solid ground.',
  '(wake|awake|awaken)( up)?': 'You are wide awake.',
  'rest|relax|(take |have )?(nap|break)|go to (sleep|bed)|do nothing|yawn|stretch|breathe':
    'You take a moment, and feel the better for it.',
  'hold (on|still|tight|breath)|duck|hide|crawl|crouch': 'There is no call for that here.',
  '(turn|spin)( a?round)|dance|skip': 'You turn once on the spot. Everything is where it was.',
  'sing|whistle|hum': 'You manage most of a tune.',
  'laugh|smile|cry|weep|sigh|shrug|nod|bow|clap|blink|wink|cough|sneeze|panic|mumble|chomp|groan|frown':
    'You do, and the moment passes.',
  'pray|repent': 'If anyone hears, they are leaving it to you.',
  '(go |walk |turn |move )?(left|right|forwards?|ahead|backwards?)|(run|go|walk) away':
    'Ways go by the compass here. Type "exits" for them.',
  '(say|answer|shout|yell|hello|hi) .+': 'Nobody answers.',
  'fly|teleport': 'You will have to walk.',
  'undress|strip|disrobe': 'You would rather stay dressed.',
  'die|(commit )?suicide': 'Not today. To leave the story, type "quit".',
  echo: 'Echo.',
}).map(([pattern, remark]) => [whole(pattern), remark] as const)

/** Verbs and their answers. `#` is the object, and `*` its name. */
const VERBS = Object.entries({
  '(?:get|climb|step|jump) (?:off|down from) #|dismount #': 'You are not on *.',
  '(?:take off|doff|shed) #|take # off': 'You are not wearing *.',
  '(?:switch|shut|turn) off #|(?:switch|shut) # off|(?:extinguish|douse|deactivate|blow out|switch) #':
    'You see no way to switch * off.',
  '(?:write|scribble|draw|sign)(?: on| in)? #': 'You decide to leave * unmarked.',
  '(?:wake up|wake|awaken|rouse) #': 'There is no need to wake *.',
  '(?:squeeze|squash|bend|fold|crumple) #': 'That would not improve *.',
  '(?:buy|purchase|sell) #': 'Nobody here is dealing in *.',
  '(?:fill|pour|spill|water) #': 'You have nothing that would pour.',
  '(?:untie|unhook|detach|free|release) #': 'Nothing is holding *.',
  '(?:blow up|blow|inflate|deflate|pump up|pump) #': 'It would be a waste of breath.',
  '(?:push|pull|drag|shove|roll) # (?:north|south|east|west|[nsew])|(?:lower|lean|slide) #': 'You leave * in place.',
  'set # to .+': 'There is nothing to set on *.',
  '(?:count|measure|weigh) #': 'The figure would tell you nothing that you need.',
  '(?:wind up|wind|oil|lubricate|fix|mend|repair|plug|melt|spray|wrap) #': 'You see no need to do that to *.',
  '(?:play with|play|ring|ride|shoot|cover|bury|hide) #': 'You consider it, and leave * alone.',
  '(?:thank|congratulate|insult|curse) #': 'You get no answer from *.',
}).map(([pattern, answer]) => ({
  pattern: whole(pattern.replaceAll('#', '(.+)')),
  verbs: pattern.match(/(?<=^|[:|])\w+/g) as string[],
  answer,
}))

const STOCK_VERBS = new Set(VERBS.flatMap(({ verbs }) => verbs))
const SELF = ['me', 'myself', 'self']
const SURROUNDINGS = ['floor', 'ground', 'wall', 'walls', 'ceiling', 'sky', 'air', 'hands']

/** The answer to a command that takes no object. */
export function remarkOn(world: AdventureWorld, words: string[]): string | undefined {
  const remark = REMARKS.find(([pattern]) => pattern.test(words.join(' ')))?.[1]
  return typeof remark === 'function' ? remark(world) : remark
}

/** Whether the words start with a verb that only has a stock answer. */
export function isStockVerb([word]: string[]): boolean {
  return STOCK_VERBS.has(word) && !PREPOSITIONS.has(word)
}

export function stockAnswer(world: AdventureWorld, words: string[]): string | undefined {
  return remarkOn(world, words) ?? aboutTheUndescribed(world, words) ?? withStockVerb(world, words)
}

/** A story need not describe the player or the floor. */
function aboutTheUndescribed(world: AdventureWorld, words: string[]): string | undefined {
  const [verb, noun, more] = words.filter((word) => !PREPOSITIONS.has(word))
  if (!noun || more || !world.lexicon.verbs.has(verb) || bestMatches(world, [noun]).length > 0) return undefined
  if (SURROUNDINGS.includes(noun)) return `You find nothing of use about the ${noun}.`
  if (!SELF.includes(noun)) return undefined
  return world.lexicon.verbs.get(verb) === 'look' ? 'You look much as usual.' : 'You leave yourself as you are.'
}

function withStockVerb(world: AdventureWorld, words: string[]): string | undefined {
  if (words.length === 1 && isStockVerb(words) && !world.lexicon.verbs.has(words[0])) {
    return `Name a thing as well: "${words[0]} THING".`
  }
  for (const { pattern, answer } of VERBS) {
    const object = pattern.exec(words.join(' '))?.slice(1).find(Boolean)?.split(' ')
    if (!object) continue
    const start = object.findIndex((word) => !PREPOSITIONS.has(word))
    const end = object.findIndex((word, at) => at > start && PREPOSITIONS.has(word))
    if (start === -1) return 'Name a thing as well.'
    const meaning = resolveList(world, object.slice(start, end === -1 ? undefined : end), '')
    if ('failure' in meaning) return meaning.failure
    if ('unknown' in meaning) return `You can't see any ${meaning.unknown} here.`
    const things = 'things' in meaning ? meaning.things : meaning.choices
    return things.length > 0 ? answer.replace('*', () => listThings(world, things, 'or')) : undefined
  }
  return undefined
}
