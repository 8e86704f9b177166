// The game acts only on what the player named.
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { inScope } from '../../../src/games/adventure/items.ts'
import { bestMatches } from '../../../src/games/adventure/parser/nouns.ts'
import { VERBS } from '../../../src/games/adventure/parser/verbs.ts'
import { after, ROOMY, reply, story, TOUR, tourTo } from './support.ts'

describe('in the main story', () => {
  test.each([
    ['take all', 'e', 'take pencil', /can't see any pencil/],
    ['take all', 'e', 'drop pencil', /can't see any pencil/],
    ['take all', 'e', 'put pencil back', /can't see any pencil/],
    ['take all', 'e', 'drop all pencils', /nothing to drop/],
    ['take all', 'e', 'erase cross with pencil', /can't see any pencil/],
    ['take all', 'e', 'take cross', /cannot carry the cross/],
    ['take all', 'e', 'take eraser from cross', /already have/],
    ['take all', 'e', 'erase barn', /If you mean the cross/],
    ['take all', 'e', 'erase eraser', /does that by itself/],
    ['take all', 'look', 'drop corner', /If you mean the eraser/],
    ['take all', 'drop all', 'take eraser sandwich', /can't see any eraser sandwich/],
    ['take all', 'n', 'go to scale bar', /near enough/],
    ['open basket', 'look', 'leave basket', /^You leave the laundry basket alone/],
    ['get key', 'look', 'move ladder', /^Moving the ladder/],
    ['get key', 'look', 'pull card', /can't see any card/],
    ['take mirror', 'drop pencil|d', 'take pencil', /can't see any pencil/],
    ['take knife', 'look', 'sharpen penknife', /sharpen the penknife/],
    ['leave', 'e', 'poke crease', /Nothing happens/],
    ['throw hook at pillar', 'look', 'open wardrobe', /If you mean the biscuit tin/],
    ['open tin', 'look', 'take cow', /If you mean the drawing/],
    ['sharpen pencil', 'look', 'draw on pencil', /cannot draw on/],
    ['show him the drawing', 'look', 'give islands to father', /If you mean the eraser/],
  ])('after "%s" and "%s", "%s" changes nothing', (step, lines, line, expected) => {
    const simulation = after(`${tourTo(step)}|${lines}`, ROOMY)
    const { hash } = simulation.observe()
    simulation.send(line)
    expect(simulation.observe()).toMatchObject({ hash, text: expect.stringMatching(expected) })
  })

  test.each([
    ['', 'open lid', /^You open the dispatch box/],
    ['take all', 'e|x pencil', /soft graphite/],
    ['take all', 'e|rub out the pencil', /even strokes/],
    ['take all', 'e|remove cross', /even strokes/],
    ['take all', 'e|take the cross away', /even strokes/],
    ['take all', 'e|erase with eraser', /even strokes/],
    ['take all', 'n|move scale bar', /turn up the pencil/],
    ['open basket', 'take mayor', /^You take the peg/],
    ['soak up the tea', 'leave the tea ring', /^Church with Spire/],
    ['get key', 'move to ladder', /^Top of the Spire/],
    ['lift hassock', 'drop eraser|take all from hassock', /^You take the key\.$/],
    ['take knife', 'u|sharpen point', /single curl/],
    ['tie it to the hook', 'throw rope', /it catches/],
    ['open the box', 'take eraser|drop eraser|take all from box|i', /^You have: orders sandwich $/],
    ['open the box', 'take eraser|drop eraser|take all from floor|i', /^You have: eraser $/],
    ['open the box', 'take eraser|drop eraser|close box|take all out of box', /^The dispatch box is closed\.$/],
  ])('after "%s", "%s" does what was meant', (step, lines, expected) =>
    expect(reply([tourTo(step), lines].filter(Boolean).join('|'), ROOMY)).toMatch(expected),
  )

  test('no verb acts on a thing through a word that it only mentions', () => {
    const simulation = after('', ROOMY)
    const { world } = simulation
    const verbs = [...VERBS, ...world.lexicon.actionVerbs].filter(
      (verb) => !['go', 'enter', 'back', 'wait', 'again'].includes(verb),
    )
    const tried = new Set()
    for (const line of TOUR) {
      const before = simulation.checkpoint()
      for (const thing of inScope(world)) {
        for (const word of world.story.things[thing].mentions ?? []) {
          const trial = `${thing} ${word} ${world.values.puzzlesSolved}`
          if (tried.has(trial) || bestMatches(world, [word])[0] !== thing) continue
          tried.add(trial)
          for (const verb of verbs) expect(simulation.send(`${verb} ${word}`), `${verb} ${word}`).not.toBe('turn')
        }
      }
      simulation.resume(before)
      simulation.send(line)
    }
    expect(tried.size).toBeGreaterThan(50)
    expect(world.status).toBe('won')
  })
})

describe('among coins', () => {
  const level = story(readFileSync('tests/fixtures/coins.yaml', 'utf8'))

  test.each([
    ['take all from crate', 'The coin crate is open, and empty.'],
    ['take coins from crate', 'The coin crate is open, and empty.'],
    ['take coins', 'You take the tin coin.\nYou take the lead coin.'],
    ['take coin', 'Which do you mean, the tin coin or the lead coin?'],
    ['take tin coin|drop coins|i', 'You have: '],
    ['take nuts', 'You take the bag of salted nuts.'],
    ['put coin in crate', 'You put the gold coin in the coin crate.'],
    ['take tin coin|put coin in crate', 'Which do you mean, the gold coin or the tin coin?'],
    ['put coin in crate|take coin from crate', 'You take the gold coin.'],
    ['put coin in crate|take coins from crate', 'You take the gold coin.'],
    ['take gold can', "You can't see any gold can: that is not here."],
  ])('%s', (lines, expected) => expect(reply(lines, { level })).toBe(expected))
})
