// Inform's standard actions and Zork's habits, each with the answer that counts as sensible. Model-labelled.
import { describe, expect, test } from 'vitest'
import { after, ROOMY, reply, story, tourTo } from './support.ts'

const STOCK = `
i|inventory|take inventory|objects => You have: orders
take box|pick up box => cannot carry
pick up eraser|remove eraser from box => already have
drop eraser|put eraser down|throw eraser away|throw away eraser|put eraser on floor => put down the eraser
insert eraser into box|transfer eraser to box|put eraser back|put eraser away|put eraser back in box => eraser in the dispatch box
put back eraser => Where do you want
drop all|drop it all|drop them => orders.*eraser.*sandwich
eat sandwich|taste sandwich|devour sandwich => on duty
go north|n|walk n|march north => ^The Legend
enter box|board box|climb box|stand on box|get on box => cannot (enter|climb) the dispatch box
exit|get out|walk around => Which way
go left|turn left|forward|run away => compass
get up|stand up|stand => on your feet
get off|disembark => solid ground
get off box|dismount box => not on the dispatch box
get on|turn off|take off|knock|dig|drink|take|put|search => ^What do you want to (get on|turn off|take off|knock on|dig in|drink|take|put|search)\\?
sit down|sit on box|lie down => rest for a moment
look|l|look around|where am i => ^The Margin
examine box|x box|what is box|stare at box => black leather
look under box|search box|look behind box|open box|empty box => open, and empty
read orders|consult orders about village => Proceed
lock box|lock box with eraser|tie eraser to box => no reason to lock|nothing comes of it
switch on eraser|switch eraser on|turn on eraser|turn eraser on => no way to switch the eraser on
switch off eraser|switch eraser off|turn off eraser|turn eraser off|extinguish eraser => no way to switch the eraser off
close box|shut box => You close
wear orders|put on orders => dressed for the job
take off orders|take orders off|doff orders => not wearing
give eraser to box|show eraser to box => to no effect
show eraser to me => to yourself
throw eraser at box => think better of throwing
attack box|kick box|burn orders|cut sandwich|thump box|kill me => Survey property
kiss box => family that nods
say hello|answer yes|hello sailor|hi|shout|tell box about village|ask box for eraser|knock on box => Nobody answers
wait|z|sleep => Time passes
go to sleep|take a nap|rest|do nothing => take a moment
wake up|wake => wide awake
wake box => no need to wake
touch box|smell sandwich|listen to box|pull box|push box|turn box|move box => (touch|smell|from|pull|press|Turning|Moving) the (dispatch box|sandwich)
push box north|lower box|slide orders under box|lean on box => in place
wave eraser|swing eraser|rub box|dust box|shake box|jump over box|buy sandwich|fill box|pour sandwich => no useful way to
squeeze eraser|fold orders => not improve
set box to 5 => nothing to set
count orders => figure
inflate box|blow box => waste of breath
melt eraser|oil box|spray box|wrap sandwich|wind eraser => no need
untie orders => Nothing is holding
write on orders => unmarked
wave => You wave
smell|listen => nothing that helps
jump => land where you started
swim => stay dry
sing|whistle => tune
die|suicide => Not today
mumble|chomp => moment passes
pray|repent => If anyone hears
turn around|dance => on the spot
hold on|hide => no call
yes|ok => spirit
no|never mind => Very well
sorry|apologise => No harm
thanks => welcome
curse|damn => feels a little better
xyzzy|plugh|plover|frobozz|open sesame|say xyzzy|abracadabra => other story
echo => ^Echo
think|hint => ^Hint 1
score|full score => ^SCORE
verbose|brief|superbrief => described in full
diagnose => good health
version|verify|credits => This is No Such Place
script|transcript off => downloads the transcript
notify on => "score"
pronouns => last named the orders
turns => 2 turns
x me|who am i => M. Askew
oops box => no unknown word
moo|love|about cow => ^Nothing responds
`
  .trim()
  .split('\n')
  .flatMap((row) => {
    const [lines, answer] = row.split(' => ')
    return lines.split('|').map((line) => [line, new RegExp(answer, 's')] as const)
  })

test(`each of ${STOCK.length} stock commands gets a sensible answer`, () => {
  const answers = STOCK.map(([line, expected]) => ({ line, expected, text: reply(`open box|take all|${line}`) }))
  expect(answers.filter(({ text, expected }) => !expected.test(text))).toEqual([])
})

test.each([
  ['x me', /much as usual/],
  ['look at the floor', /nothing of use about the floor/],
  ['buy mat', /dealing in the mat/],
  ['squeeze cat', /not here/],
  ['sorry', /No harm/],
  ['e|open crate|take milk and squeeze it', /You take the milk.\n+That would not improve the milk/],
  ['search mat|take key|put it back|look', /You can see the key/],
  ['search mat|take key|e|put key back', /Where do you want/],
  ['search mat|x key', /^You are not carrying the key. It is here: take it for a closer look.$/],
  ['search mat|take key|open door|n|cat, go south', /^The cat has other ideas.$/],
  ['search mat|take key|open door|n|cat, hello', /^She is not receiving visitors.$/],
  ['search mat|take key|open door|n|stroke her', /^She is not receiving visitors.$/],
])('in the tutorial, %s', (lines, expected) => expect(reply(lines, { level: 'tutorial' })).toMatch(expected))

test.each([
  ['drop all but eraser', 'eraser '],
  ['drop all except the eraser', 'eraser '],
  ['drop all apart from eraser', 'eraser '],
  ['drop everything, except eraser and orders', 'orders eraser '],
  ['put all but eraser in box', 'eraser '],
  ['drop all|take all but eraser', 'orders sandwich '],
  ['drop it', 'orders eraser '],
])('after "take all", %s', (lines, carried) =>
  expect(reply(`open box|take all|${lines}|i`)).toBe(`You have: ${carried}`),
)

describe('a typo', () => {
  test.each([
    ['open bxo|oops box', 'open box'],
    ['opne box|yes', 'open box'],
    ['opne box|Yes, please.', 'open box'],
    ['open bxo|oops bbx|o box', 'open box'],
    ['open box. take rbuber then n|oops eraser', 'open box. take rbuber then n|take eraser then n'],
    ['open box|take|ersaer|yes', 'open box|take|eraser'],
  ])('in "%s" is mended, and logged as it was meant', (lines, meant) => {
    const simulation = after(lines)
    expect(simulation.script()).toEqual(meant.split('|'))
    expect(simulation.observe()).toEqual(after(meant).observe())
  })

  test.each(['opne box|no|yes', 'opne box|look|oops open', 'open zzzzzz|yes'])('in "%s" is left alone', (lines) =>
    expect(after(lines).world.tick).toBe(0),
  )
})

describe('in the main story', () => {
  test.each([
    ['e', 'wipe cross away', /even strokes/],
    ['e', 'wipe away the cross', /even strokes/],
    ['take contour', 'make a grappling hook', /now have a grapple/],
    ['take contour', 'make grapple', /now have a grapple/],
    ['take contour', 'up', /cliffs are sheer/],
    ['tie it to the hook', 'up', /it catches.*The Summit/s],
    ['tie it to the hook', 'climb up', /it catches/],
    ['cross the bridge', 'put comma after may', /never a hook/],
    ['cross the bridge', 'insert the comma between MAY and COME', /never a hook/],
    ['go inside', 'give drawing to him', /not working/],
    ['show him the drawing', 'give drawing to him', /in front of him/],
    ['go inside', 'father, hello', /^"You found the comma/],
    ['go inside', 'dad, tell me about mother', /^"She would have/],
    ['go inside', 'father, i love you', /^"Yes," he says/],
    ['go inside', 'father, go west', /^Father has other ideas.$/],
    ['open basket', 'x peg', /It is here: take it/],
    ['open basket', 'take peg|talk to him', /mayor has no comment/],
    ['open the box', 'read orders', /They are here: take them/],
    ['get key', 'get on ladder', /^Top of the Spire/],
  ])('after "%s", %s', (step, lines, expected) => expect(reply(`${tourTo(step)}|${lines}`, ROOMY)).toMatch(expected))
})

describe('what was understood keeps its meaning', () => {
  const hashAfter = (lines: string, options = {}) => after(lines, options).observe().hash

  test.each([
    ['n|oops', ''],
    ['n|s|xyzzy|again', 'n|s'],
    ['open box|take|yes|eraser', 'open box|take eraser'],
    ['n then xyzzy then s', 'n'],
    ['open box|take all|e then wipe cross away', 'open box|take all|e'],
    ['box, open it', 'open box'],
  ])('"%s" ends as "%s" does', (one, other) => expect(hashAfter(one)).toBe(hashAfter(other)))

  test('a loose wording in the middle of a line is told how to get through', () =>
    expect(reply('open box|take all|e then wipe cross away')).toMatch(/Type "wipe cross away" on a line of its own.$/))

  test("a story's own verb comes before the stock answer", () => {
    const level = story(`title: Cave
rooms: [{ id: cave, name: Cave, symbol: c, at: [0, 0], description: Dark., features: [{ id: rock, description: Grey. }] }]
actions: [{ on: rock, verbs: "xyzzy, squeeze", say: It gives., do: win }]`)
    for (const lines of ['squeeze rock', 'xyzzy|rock']) expect(after(lines, { level }).world.status).toBe('won')
  })
})
