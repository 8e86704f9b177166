import { splitWords } from './words.ts'

/** Each verb that every story knows, and the other ways to say it. */
const SYNONYMS = {
  go: 'move, walk, run, head, travel, proceed, step, stroll, wander, go to, visit, approach, follow, continue, keep going, keep walking, go on',
  enter:
    'in, inside, go in, go into, go inside, go through, get in, get into, step into, walk into, cross, go across, go over, walk across',
  leave: 'exit, out, outside, go out, go outside, get out',
  back: 'go back, return, retreat',
  climb: 'scale, ascend, clamber, mount, shin',
  descend: 'climb down, get down',
  look: 'l, x, examine, inspect, study, check, check out, describe, view, observe, watch, see, peer, look at, ex, exam',
  search:
    'look in, look inside, look into, look under, look underneath, look beneath, look behind, look through, rummage, explore, lift, raise, empty, reach, dig, investigate, fish, fish out',
  read: 'peruse, skim, decipher',
  take: 'get, grab, pick, pick up, collect, fetch, carry, steal, acquire, gather, remove, take out, get hold, retrieve, borrow, coil, coil up, roll up, gather up',
  drop: 'discard, put down, set down, let go, dump, leave behind',
  put: 'place, insert, set, lay, stick, fit, slot, stow, apply, add, stand, rest, replace, put back, hold, hold up, dip',
  give: 'offer, hand, hand over, pass, lend, feed, give back',
  show: 'present, display',
  use: 'try, operate, employ, work, activate, combine, turn on, switch on',
  open: 'pry, prise, force, unfold, unwrap',
  close: 'shut, slam',
  unlock: 'unfasten, unbolt',
  lock: 'bolt',
  press: 'push, shove, poke, prod, nudge',
  pull: 'tug, yank, drag, haul, heave',
  turn: 'twist, rotate, spin, flip, turn over',
  touch: 'feel, pat, pet, stroke, tap',
  rub: 'wipe, clean, polish, scrub',
  tie: 'attach, fasten, knot, bind, join, connect',
  throw: 'toss, hurl, fling, cast, lob, swing, chuck',
  cut: 'slice, chop, carve, stab',
  hit: 'attack, kick, punch, strike, break, smash, kill, fight, destroy, tear',
  burn: 'light, ignite',
  knock: 'bang, rap',
  eat: 'bite, chew, taste, lick',
  drink: 'sip, swallow',
  wear: 'put on, don',
  talk: 'speak, ask, tell, greet, chat, hello, hi, say, answer',
  hug: 'kiss, embrace, comfort',
  smell: 'sniff',
  listen: 'hear',
  shout: 'call, yell, scream, sing, whistle',
  jump: 'leap, hop, vault',
  swim: 'wade, dive, paddle',
  sit: 'lie, lie down, sit down, kneel, pray',
  wave: 'shake',
  wait: 'z, sleep, stay',
  inventory:
    'i, inv, items, take inventory, check inventory, show inventory, what am i carrying, what do i have, check pockets, search pockets, look in pockets, empty pockets',
  score: 'points, show score, check score',
  map: 'm, show map, view map',
  exits: 'directions, ways, where can i go',
  whereabouts: 'where, where am i, look around, look round',
  help: 'h, commands, verbs, instructions, about, info, how do i play',
  hint: 'hints, clue, stuck, think, im stuck, i am stuck, what next, what do i do, what should i do',
  quit: 'q, give up, quit game, exit game, end game',
  again: 'g, repeat',
}

export type Verb = keyof typeof SYNONYMS

export const VERBS = Object.keys(SYNONYMS) as Verb[]

/** Every phrase that starts a command, and the verb that it means. */
export const VERB_PHRASES: ReadonlyMap<string, string> = new Map(
  VERBS.flatMap((verb) => [verb, ...SYNONYMS[verb].split(', ')].map((phrase) => [phrase, verb] as const)),
)

/** Reads an author's list of verbs. A known phrase brings its synonyms, and any other is a verb of its own. */
export function verbsNamed(list: string): string[] {
  const phrases = list.split(',').map((phrase) => splitWords(phrase).join(' '))
  return phrases.filter(Boolean).map((phrase) => VERB_PHRASES.get(phrase) ?? phrase)
}
