import { describe, expect, test } from 'vitest'
import { after, evenly, expectPictures, find, play, STILL_TURTLE, statsOf } from './support.ts'

describe('breeding', () => {
  test('both stay, and the child appears beside the mover and waits a turn', () => {
    // The first sheep has no room. The second breeds or walks off.
    expectPictures('SS..', evenly('SSS.', 'S.S.'))
  })
  test('the child goes to any free neighbour', () => {
    // The younger turtle is hemmed in, so any child that comes first is the elder's.
    const config = { 'species.turtle.restChance': 0 }
    const cradles = new Set()
    for (let seed = 0; seed < 60; seed++) {
      const [first] = play('.T./bTb', ['wait'], config, seed).world.events
      if (first?.type === 'bred') cradles.add(`${first.x},${first.y}`)
    }
    expect([...cradles].sort()).toEqual(['0,0', '2,0'])
  })
  test('there is no child without room', () => expect(after('WW')).toBe('WW'))
  test('the child has base strength and age 0', () => {
    const antelopes = find(play('; organism: 0 0 20/A.A'), 'antelope')
    expect(antelopes).toMatchObject([
      { x: 0, strength: 20, age: 1 },
      { x: 2, strength: 4, age: 1 },
      { x: 1, strength: 4, age: 0 },
    ])
  })
})

describe('eating', () => {
  test.each([
    ['Sg', '.S'],
    ['Wt', '.W'],
    ['Sb', '..'],
    ['Wh', '..'],
    ['Cb', '..'],
    ['Ch', '.C'],
  ])('%s becomes %s', (before, expected) => expect(after(before)).toBe(expected))

  test('poison kills however strong the eater is', () => {
    expect(after('Wb', ['wait'], { 'species.wolf.strength': 500 })).toBe('..')
  })
  test('guarana adds 3 for good, and gains add up', () => {
    expect(find(play('Huu.', ['right', 'right', 'right']), 'human')).toMatchObject([{ strength: 11 }])
  })
})

describe('a fight', () => {
  test('the stronger attacker takes the cell', () => expect(after('WH')).toBe('.W'))
  test('the stronger defender keeps it', () => expect(after('SH')).toBe('.H'))
  test('the attacker wins a tie', () => expect(after('SH', ['wait'], { 'species.sheep.strength': 5 })).toBe('.S'))
  test('guarana counts', () => {
    expect(after('Huu.', ['right', 'right', 'place wolf 3 0', 'wait'])).toBe('..H.')
  })

  test('a turtle repels strength below 5, and no more', () => {
    expect([after('ST', ['wait'], STILL_TURTLE), after('HT', ['right'], STILL_TURTLE)]).toEqual(['ST', '.H'])
  })
  test('a turtle repels by present strength', () => {
    expect(after('; organism: 0 0 7/ST', ['wait'], STILL_TURTLE)).toBe('.S')
  })
  test('an attacking turtle has no shell', () => {
    const config = { 'species.turtle.restChance': 0, 'species.human.strength': 3 }
    expect(after('TH', ['wait'], config)).toBe('.H')
  })
  test('a turtle repels before an antelope escapes', () => expectPictures('A.T', { 'A.T': 1 }, STILL_TURTLE))

  test('an attacked antelope escapes half the time, and the attacker takes its cell', () => {
    // After its escape, the antelope's only jump is to the wolf's old cell.
    expectPictures('WA.', evenly('.W.', 'AW.'))
  })
  test('an attacking antelope escapes half the time, to any free neighbour of the contested cell', () => {
    expectPictures('A.H.', { '..H.': 0.5, '.AH.': 0.25, '..HA': 0.25 })
  })
  test('it escapes even a fight that it would win', () => {
    expectPictures('A.H', evenly('..A', '.AH'), { 'species.antelope.strength': 6 })
  })
  test("it cannot escape to the attacker's cell", () => expectPictures('WA', { '.W': 1 }))
})

describe('Immortality', () => {
  test('lasts five turns from its activation, and then cools down for five', () => {
    const simulation = play('H', [])
    const course = Array.from({ length: 11 }, () => {
      simulation.send('immortality')
      const { immortalTurns, cooldownTurns } = statsOf(simulation)
      return `${immortalTurns}/${cooldownTurns}`
    })
    expect(course.join(' ')).toBe('4/0 3/0 2/0 1/0 0/5 0/4 0/3 0/2 0/1 0/0 4/0')
  })
  test('hogweed beside him does nothing until it ends', () => {
    expect([after('Hh', ['immortality', 'tick 4']), after('Hh', ['immortality', 'tick 5'])]).toEqual(['Hh', '.h'])
  })
  test('attacked, he steps aside and the attacker takes the cell', () => {
    expectPictures('FH./b..', evenly('.FH/b..', '.F./bH.'), { 'species.fox.strength': 6 }, ['immortality'])
  })
  test('with nowhere to go, the attack does not happen', () => {
    expect([after('WH', ['immortality']), after('Hb', ['immortality', 'right'])]).toEqual(['WH', 'Hb'])
  })
  test('attacking the stronger, he lands beside it', () => {
    expect(after('HT.', ['immortality', 'right'], { ...STILL_TURTLE, 'species.turtle.strength': 6 })).toBe('.TH')
  })
  test('eating poison, he lands on any free neighbour and the plant survives', () => {
    expectPictures('Hb./...', evenly('.bH/...', '.b./.H.'), {}, ['immortality', 'right'])
    expect(after('Hh.', ['immortality', 'right'])).toBe('.hH')
  })
  test('he still wins and eats as usual', () => {
    expect([after('SH', ['immortality']), after('Hg', ['immortality', 'right'])]).toEqual(['.H', '.H'])
  })
  test('needs a human', () => expect(statsOf(play('g', ['immortality'])).immortalTurns).toBe(0))
})

describe('events', () => {
  test.each([
    ['Sg', {}, { type: 'ate', subject: 'sheep', object: 'grass', x: 1, y: 0 }],
    ['WS', {}, { type: 'killed', subject: 'wolf', object: 'sheep' }],
    ['Sb', {}, { type: 'poisoned', subject: 'belladonna', object: 'sheep' }],
    ['Fh', {}, { type: 'burned', subject: 'hogweed', object: 'fox' }],
    ['A.A', {}, { type: 'bred', subject: 'antelope', x: 1 }],
    ['ST', STILL_TURTLE, { type: 'repelled', subject: 'turtle', object: 'sheep' }],
    ['WA.', { 'species.antelope.escapeChance': 1 }, { type: 'fled', subject: 'antelope', object: 'wolf' }],
    ['S', { 'energy.enabled': true, 'species.sheep.maxEnergy': 1 }, { type: 'starved', subject: 'sheep' }],
  ])('%s', (picture, config, event) => expect(play(picture, ['wait'], config).world.events).toMatchObject([event]))

  test("the human's are never crowded out", () => {
    const { events } = play(`${'hF'.repeat(90)}hH`).world
    expect(events.length).toBeLessThan(90)
    expect(events.filter((event) => event.urgent).map((event) => event.type)).toEqual(['burned', 'died'])
  })
})
