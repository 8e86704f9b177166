import fc from 'fast-check'
import { expect, test } from 'vitest'
import { game } from '../../../src/games/adventure/game.ts'
import { VERB_PHRASES } from '../../../src/games/adventure/parser/verbs.ts'
import { SEEDED } from '../../support/games.ts'
import { after, TOUR } from './support.ts'

/** Each run types a hundred random lines. */
export function fuzzParser(numRuns: number) {
  test('the parser answers any line at any point of the story, and remembers little of it', () => {
    const glue = 'and then , . it them him all except but with on in to the of up down n e again first _'.split(' ')
    const word = fc.oneof(
      fc.constantFrom(...glue),
      fc.constantFrom(...after('').world.lexicon.nouns),
      fc.constantFrom('eraser', 'orders', 'paper', 'key', 'hook', 'door'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    )
    const verb = fc.constantFrom(
      '',
      'take',
      'use',
      'put',
      ...[...VERB_PHRASES].filter(([, meant]) => meant !== 'quit').map(([phrase]) => phrase),
    )
    const line = fc.tuple(verb, fc.array(word, { maxLength: 5 })).map(([first, rest]) => [first, ...rest].join(' '))
    fc.assert(
      fc.property(fc.nat(TOUR.length - 1), fc.array(line, { minLength: 100, maxLength: 100 }), (played, lines) => {
        const simulation = after(TOUR.slice(0, played).join('|'), { config: { maxItems: 20 } })
        for (const typed of lines) {
          const { hash } = simulation.observe()
          if (simulation.send(typed) === 'none') expect(simulation.observe().hash).toBe(hash)
          expect(simulation.world.reply).toMatch(/\S/)
          expect(simulation.world.reply).not.toMatch(/undefined|\[object|NaN/)
          expect(JSON.stringify(simulation.world.values).length).toBeLessThan(1000)
        }
        expect(game.audit(simulation.world)).toEqual([])
      }),
      { ...SEEDED, numRuns },
    )
  })
}
