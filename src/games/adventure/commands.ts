import { EngineRequest, type Notice, type Outcome } from 'myriad-arcade/engine'
import { type AdventureWorld, NO_ENTITY } from './components.ts'
import { describeOpening, describeRoom, say } from './describe.ts'
import { forgetTypo, withAnswer } from './parser/follow-ups.ts'
import { interpret } from './parser/interpret.ts'
import { bestMatches } from './parser/nouns.ts'
import { address, readAddress } from './parser/people.ts'
import { changePhrased, secondReading } from './parser/second-reading.ts'
import { matchVerb, withoutNoise } from './parser/sentence.ts'
import { isStockVerb, remarkOn } from './parser/stock-answers.ts'
import { DIRECTION_WORDS, hasWord, NOISE, splitWords } from './parser/words.ts'
import { isMade } from './state.ts'
import { isReady } from './verbs/actions.ts'
import { attemptChange } from './verbs/changes.ts'
import { weightier } from './verbs/obey.ts'

/** The words of a line. What they mean depends on where its earlier commands lead, so `act` reads them. */
type AdventureCommand = string[]

const MAX_WORDS_IN_LINE = 2000
/** Keeps what is remembered for "again" and for questions short. */
const MAX_WORDS_IN_COMMAND = 40

const REQUESTS: [EngineRequest['action'], RegExp][] = [
  ['undo', /^(undo( that| it| last)?( move| turn| command)?|oops|take (that|it) back)$/],
  ['redo', /^redo( that| it)?$/],
  ['save', /^save( game| story| progress| here)?$/],
  ['restore', /^(restore|load|reload)( saved| last)?( game| story| progress| save)?$/],
  ['restart', /^((restart|reset)( game| story)?|(start|begin|play) (again|over)|new game)$/],
]

export function requestIn(words: string[]): EngineRequest['action'] | undefined {
  const text = withoutNoise(words.filter((word) => word !== 'then' && word !== 'and')).join(' ')
  return REQUESTS.find(([, pattern]) => pattern.test(text))?.[0]
}

export function parse(_world: AdventureWorld, line: string): AdventureCommand | EngineRequest {
  const words = line === '?' ? ['help'] : splitWords(line)
  const request = requestIn(words)
  return request ? new EngineRequest(request) : words
}

/** Carries out a line's commands until one fails, asks a question or ends the game. */
export function act(world: AdventureWorld, words: AdventureCommand, runSystems: () => void): Outcome {
  forgetTypo(world)
  if (world.player === NO_ENTITY) return say(world, 'There is nobody here to do it.', 'none')
  if (words.length > MAX_WORDS_IN_LINE) return tooLong(world)
  let outcome: Outcome = 'none'
  let rest = withoutJoiners(words)
  if (rest.length === 0) return say(world, 'Say what you would like to do, or type "help".', 'none')
  for (let isFirst = true; ; isFirst = false) {
    const length = commandLength(world, rest)
    const { mentioned } = world.values
    const latest = runCommand(world, withoutNoise(rest.slice(0, length)), isFirst)
    if (rest.includes(world.values.typo)) world.values.mistyped = rest.slice(0, MAX_WORDS_IN_COMMAND).join(' ')
    // A refusal that changed what "it" means must still be logged.
    outcome = weightier(outcome, latest === 'none' && world.values.mentioned !== mentioned ? 'free' : latest)
    rest = withoutJoiners(rest.slice(length))
    if (rest.length === 0 || latest === 'none' || world.values.question || world.status !== 'playing') return outcome
    // The next command must see where this one led. The engine counts the line as one turn, when it is over.
    if (latest === 'turn') runSystems()
    if (world.status !== 'playing') return outcome
    world.reply += '\n'
  }
}

function tooLong(world: AdventureWorld): Outcome {
  return say(world, 'That is more than I can follow at once. Try a few words.', 'none')
}

function withoutJoiners(words: string[]): string[] {
  const start = words.findIndex((word) => word !== 'then' && word !== 'and' && !NOISE.has(word))
  return start === -1 ? [] : words.slice(start)
}

/** A command runs up to "then", or up to an "and" that is followed by a verb rather than by another thing. */
function commandLength(world: AdventureWorld, words: string[]): number {
  const endOfClause = (start: number): number => {
    let end = start
    while (end < words.length && words[end] !== 'and' && words[end] !== 'then') end++
    return end
  }
  let end = endOfClause(0)
  // All that is said to someone is one command.
  const sentenceEnd = words.includes('then') ? words.indexOf('then') : words.length
  if (readAddress(world, words.slice(0, sentenceEnd))) return sentenceEnd
  while (words[end] === 'and') {
    const next = withoutNoise(words.slice(end + 1, endOfClause(end + 1)))
    const isStock = isStockVerb(next) && !hasWord(world.lexicon.nouns, next[0])
    const isCommand = matchVerb(world.lexicon.verbs, next) || DIRECTION_WORDS.has(next[0]) || requestIn(next) || isStock
    const isItem = bestMatches(world, next).some((thing) => world.story.things[thing].words.has(next[0]))
    if (next.length === 0 || (isCommand && (!isItem || DIRECTION_WORDS.has(next[0])))) break
    end = endOfClause(end + 1)
  }
  return end
}

/** Runs one command with the parser's memory, which a refused command leaves as it was, but for a feature named. */
function runCommand(world: AdventureWorld, typed: string[], isFirst: boolean): Outcome {
  const { values } = world
  // Unless the story has a use for it, "save mygame" is a request with too much after it, and no unknown word.
  const isSpokenFor = values.question !== '' || matchVerb(world.lexicon.verbs, typed)
  const request = requestIn(typed) ?? (isSpokenFor ? undefined : requestIn(typed.slice(0, 1)))
  if (request) return say(world, remarkOn(world, typed) ?? `Type "${request}" on a line of its own.`, 'none')
  const isRepeat = world.lexicon.verbs.get(typed.join(' ')) === 'again'
  if (isRepeat && !values.lastCommand) return say(world, 'There is nothing to repeat yet.', 'none')
  const words = isRepeat ? values.lastCommand.split(' ') : withAnswer(world, typed)
  if (words.length > MAX_WORDS_IN_COMMAND) return tooLong(world)
  const { mentioned, question, choices } = values
  const addressed = readAddress(world, words)
  values.question = ''
  values.choices = []
  const outcome = addressed ? address(world, addressed) : readTwice(world, words, typed, isFirst)
  if (outcome !== 'none') {
    values.lastCommand = words.join(' ')
    return outcome
  }
  // After "take the box" is refused, "open it" means the box.
  const namesFeature = values.mentioned.some((thing) => thing < world.story.firstItem && !mentioned.includes(thing))
  if (!namesFeature) values.mentioned = mentioned
  // A failed answer may be tried again, but any other command drops the question.
  if (question && words === typed) return 'free'
  Object.assign(values, { question, choices })
  return 'none'
}

/** `words` are the `typed` ones, or the command that those repeat or complete. */
function readTwice(world: AdventureWorld, words: string[], typed: string[], isFirst: boolean): Outcome {
  const change = changePhrased(world, words)
  if (change && (isMade(world, change) || isReady(world, change))) return attemptChange(world, change)
  const { reply, values } = world
  const { mentioned } = values
  const outcome = interpret(world, words)
  if (outcome !== 'none') return outcome
  const named = values.mentioned
  values.mentioned = mentioned
  const instead = secondReading(world, words, isFirst) ?? (words !== typed && secondReading(world, typed, isFirst))
  if (!instead) {
    values.mentioned = named
    return 'none'
  }
  world.reply = reply
  forgetTypo(world)
  const second = instead()
  if (second === 'none') values.mentioned = named
  return second
}

const NOTICES: Record<Notice, (world: AdventureWorld) => string> = {
  undo: (world) => `Undone.\n\n${describeRoom(world)}`,
  redo: (world) => (world.status === 'playing' ? `Redone.\n\n${describeRoom(world)}` : world.reply),
  restart: describeOpening,
  save: () => 'Saved. Type "restore" to come back to this moment.',
  restore: (world) => `Restored.\n\n${describeRoom(world)}`,
  nothingToUndo: () => 'There is nothing to undo.',
  nothingToRedo: () => 'There is nothing to redo.',
  nothingToRestore: () => 'There is nothing to restore. Type "save" to mark a moment.',
  gameIsOver: ({ status }) => `You can undo, restore or restart.\n${status === 'won' ? 'The end' : 'Game over'}`,
  tick: () => 'Time passes.',
}

export function narrate(world: AdventureWorld, notice: Notice): string {
  return NOTICES[notice](world)
}
