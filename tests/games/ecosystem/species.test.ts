import { describe, expect, test } from 'vitest'
import { readConfigFile } from '../../../src/engine/config/config-file.ts'
import { createFrame } from '../../../src/engine/simulation/frame.ts'
import { game } from '../../../src/games/ecosystem/game.ts'
import { SHIPPED_SPECIES, SPRITES } from '../../../src/games/ecosystem/species.ts'
import { card } from '../../../src/games/ecosystem/view/card.ts'
import { applyDraft, idFor, releaseLines } from '../../../src/games/ecosystem/view/species-draft.ts'
import { readLink, writeLink } from '../../../src/shell/play/link.ts'
import { readRoute } from '../../../src/shell/route.ts'
import { saveAndLoad, sendAll, start } from '../../support/games.ts'
import { after, evenly, expectPictures, find, pictureOf, play, statsOf, worldOf } from './support.ts'

const BEAR = { species: { bear: { like: 'wolf', symbol: 'B', strength: 12, share: 0.01 } } }
const added = (count: number, like = 'grass') => ({
  species: Object.fromEntries(Array.from({ length: count }, (_, index) => [`kind${index}`, { like }])),
})

describe('an added species', () => {
  test('is sown, counted, drawn and listed', () => {
    const { stats, text, entities } = start(game, { config: BEAR }).observe({ entities: true })
    expect([stats.bear, text.split('B').length - 1]).toEqual([4, 4])
    expect(entities.find(({ kind }) => kind === 'bear').strength).toBe(12)
  })

  test('comes alike from a config, dotted keys, a file, a header, a link and live changes', () => {
    const bear = { like: 'wolf', symbol: 'B', strength: 12 }
    const dotted = Object.entries(bear).map(([trait, value]) => [`species.bear.${trait}`, value])
    const file = readConfigFile(game.config, JSON.stringify({ species: { bear } }), 'bear.json')
    const link = readLink(game, readRoute(writeLink(game, { config: file }).hash).query).config
    const header = dotted.map(([key, value]) => `; ${key}: ${value}/`).join('')
    const worlds = [
      ...[{ species: { bear } }, Object.fromEntries(dotted), file, link].map((config) => worldOf('WB', config)),
      worldOf(`${header}WB`),
      play('W.', [...dotted.map(([key, value]) => `set ${key}=${value}`), 'place bear 1 0']),
    ]
    expect(worlds.map((simulation) => pictureOf(sendAll(simulation, ['wait'])))).toEqual(Array(6).fill('B.'))
    expect(new Set(worlds.map((simulation) => simulation.observe().hash)).size).toBe(1)
  })

  test.each(SHIPPED_SPECIES.filter(({ form }) => form !== 'human'))('like $id plays as $id does', ({ id, symbol }) => {
    const picture = 'W.gSS.h./.T.uA..t/F.b.Ag.C/.TuW.F.S/..g.t..H'
    const config = { spreadChance: 0.2, 'energy.enabled': true }
    const species = {
      copy: { like: id, symbol: 'X' },
      cyberSheep: id === 'hogweed' ? { seeks: 'copy', immuneTo: 'copy' } : {},
    }
    const copied = after(picture.replaceAll(symbol, 'X'), ['tick 12'], { ...config, species })
    expect(copied.replaceAll('X', symbol)).toBe(after(picture, ['tick 12'], config))
  })

  test('copies its model as that is tuned, through a chain and in any order', () => {
    const species = { cub: { like: 'Bear' }, bear: { like: 'wolf', jump: 2 }, wolf: { strength: 7 } }
    expect(start(game, { config: { species } }).world.config.species.cub).toMatchObject({
      like: 'bear',
      strength: 7,
      jump: 2,
      symbol: 'U',
      label: 'Cub',
    })
  })

  test('like the human is an animal that wanders', () =>
    expect(after('X.', ['wait'], { species: { x: { like: 'human' } } })).toBe('.X'))

  test('is saved, undone, and exported with the level', () => {
    const simulation = play('S..', [
      'set species.moss.like=sowThistle',
      'set species.moss.lifespan=9',
      'set species.cyberSheep.seeks=',
      'place moss 2 0',
    ])
    expect(saveAndLoad(simulation).observe()).toEqual(simulation.observe())
    const copy = start(game, { level: { name: 'copy', text: game.probe(simulation.world, { ask: 'level' }) } })
    expect([pictureOf(copy), copy.world.config.species.moss]).toEqual(['S.m', simulation.world.config.species.moss])
    expect(copy.world.traits.seeks).toEqual(simulation.world.traits.seeks)
    expect(statsOf(sendAll(simulation, ['undo']))).not.toHaveProperty('moss')
  })

  test('is in the legend, with a sprite that exists', () => {
    const { entries } = game.legendFor({ 'species.snowFox.like': 'fox', 'species.snowFox.color': '#ffffff' })
    expect(entries.at(-1)).toEqual({
      symbol: 'N',
      name: 'snowFox',
      label: 'Snow fox',
      sprite: 'fox.tinted',
      tint: '#ffffff',
    })
    expect(
      SPRITES.filter((name) => !card.sheet.has(`${name}.tinted`) || !card.sheet.has(`${name}.tinted.far`)),
    ).toEqual([])
  })

  test('may be the sixtieth, and a share that is only copied never overfills the board', () => {
    const simulation = sendAll(start(game, { config: added(48) }), ['erase 0 0', 'place kind47 0 0'])
    expect(new Set(simulation.world.traits.species.map(({ symbol }) => symbol)).size).toBe(60)
    expect(statsOf(simulation).kind47).toBe(1)
    expect(saveAndLoad(sendAll(simulation, ['tick 3'])).observe()).toEqual(simulation.observe())
  })

  test.each([
    [added(49).species, 'species.kind48 is one too many: a world has at most 60'],
    [{ bear: { strength: 3 } }, 'set species.bear.like'],
    [{ wolff: { strength: 3 } }, 'Did you mean "wolf"?'],
    [{ bear: { like: 'wolff' } }, 'species.bear.like must be one of wolf,'],
    [{ a: { like: 'b' }, b: { like: 'a' } }, 'species.a.like goes round in a circle: a, b, a'],
    [{ bear: { like: 'wolf', symbol: 'W' } }, 'species.bear.symbol is "W", which wolf has'],
    [{ bear: { like: 'wolf', symbol: 'Be' } }, 'species.bear.symbol must be one letter'],
    [{ bear: { like: 'wolf', symbol: '.' } }, 'species.bear.symbol must be one letter'],
    [{ bear: { like: 'wolf', strength: -1 } }, 'species.bear.strength must be a whole number'],
    [{ bear: { like: 'wolf', strenght: 1 } }, 'Did you mean "species.bear.strength"?'],
    [
      { bear: { like: 'wolf', seeks: 'shep' } },
      'species.bear.seeks names "shep", which is no species. Did you mean "sheep"?',
    ],
    [{ bear: { like: 'wolf', sprite: 'dragon' } }, 'species.bear.sprite must be one of'],
    [{ bear: { like: 'wolf', share: 0.9 } }, 'bear 0.9'],
    [{ moss: { like: 'grass', jump: 2 } }, 'species.moss.jump is for animals'],
    [{ organisms: { like: 'wolf' } }, 'species.organisms has a name that means something else'],
    [{ wolf: { like: 'sheep' } }, 'Unknown config key "species.wolf.like"'],
  ])('bad one %# is named', (species, message) => expect(() => start(game, { config: { species } })).toThrow(message))

  test.each([
    ['; title: x/; species.bear.like: wolff/B', 'test.txt:2:3: species.bear.like must be'],
    [
      '; species.wolff.strength: 2/W',
      'test.txt:1:3: Unknown config key "species.wolff.strength". Did you mean "species.wolf.strength"?',
    ],
    ['; species.bear.like: wolf/BQ', 'test.txt:2:2: Unknown symbol "Q"'],
  ])('a bad header %# is placed', (picture, message) => expect(() => worldOf(picture)).toThrow(message))

  test('a bad live change leaves the world as it was', () => {
    const simulation = worldOf('W')
    const { config } = simulation.world
    expect(() => simulation.send('set species.bear.strength=3')).toThrow('species.bear.like')
    expect(simulation.world.config).toBe(config)
  })
})

describe('any species may', () => {
  const sheep = (traits, others = {}) => ({ species: { sheep: traits, ...others } })
  const STILL = { wolf: { restChance: 1 } }

  test('leap', () => expect(after('Sb.', ['wait'], sheep({ jump: 2 }))).toBe('.bS'))
  test('rest', () => expectPictures('S.', { 'S.': 0.5, '.S': 0.5 }, sheep({ restChance: 0.5 })))
  test('avoid the stronger', () => expect(after('HS', ['tick 9'], sheep({ avoidsStronger: true }))).toBe('HS'))
  test('avoid a species', () => expect(after('gSu', ['tick 9'], sheep({ avoids: 'grass guarana' }))).toBe('gSu'))
  test('seek', () => expect(after('g.S....u', ['tick 3'], sheep({ seeks: 'guarana' }))).toBe('g....S.u'))
  test('seek its own kind', () => expect(after('.S.....S.', ['tick 2'], sheep({ seeks: 'sheep' }))).toBe('...S.S...'))
  test('seek only within sight', () =>
    expectPictures('.S..u', evenly('S...u', '..S.u'), sheep({ seeks: 'plants', sight: 2 })))
  test('cut a leap short to land on its prey', () =>
    expect(after('S.u..', ['wait'], sheep({ seeks: 'guarana', jump: 4 }))).toBe('..S..'))
  test('flee, before it seeks', () => {
    expect(after('Wu.S....', ['tick 3'], sheep({ flees: 'wolf', seeks: 'guarana' }, STILL))).toBe('Wu....S.')
  })
  test('have a shell', () => expect(after('WS', ['wait'], sheep({ repelsBelow: 10, restChance: 1 }))).toBe('WS'))
  test('have thorns', () => expect(after('Sg', ['wait'], sheep({}, { grass: { repelsBelow: 5 } }))).toBe('Sg'))
  test('escape', () => expect(after('WS.', ['wait'], sheep({ escapeChance: 1, restChance: 1 }))).toBe('.WS'))
  test('be immune', () => expect(after('Sb', ['wait'], sheep({ immuneTo: 'belladonna' }))).toBe('.S'))
  test('poison its killer', () => expect(after('WS', ['wait'], sheep({ poisonous: true }))).toBe('..'))
  test('strengthen its killer', () =>
    expect(find(play('WS', ['wait'], sheep({ strengthGain: 2 })), 'wolf')).toMatchObject([{ strength: 11 }]))
  test('burn all but its own kind', () =>
    expect(after('WSS', ['wait'], sheep({ burns: true, restChance: 1 }, STILL))).toBe('.SS'))
  test('spread', () => {
    expect(after('S..', ['wait'], { spreadChance: 1, ...sheep({ spreadTries: 1, restChance: 1 }) })).toBe('SS.')
  })
  test('live on named food alone', () => {
    const energyAfter = (picture) =>
      find(
        play(picture, ['wait'], { energy: { enabled: true, startShare: 0.5 }, ...sheep({ eats: 'guarana' }) }),
        'sheep',
      )[0].energy
    expect([energyAfter('Su'), energyAfter('Sg')]).toEqual([19, 14])
  })
  test('bear and burn without end, and stay within the world', () => {
    const fierce = { like: 'wolf', burns: true, spreadTries: 16, share: 0.3 }
    const simulation = start(game, { config: { grid: 'square8', spreadChance: 1, species: { a: fierce, b: fierce } } })
    expect(game.audit(sendAll(simulation, ['tick 20']).world)).toEqual([])
  })
})

describe('the form', () => {
  test.each([
    ['Snow fox', 'snowFox'],
    ['  Élan 2 ', 'elan2'],
    ['Медведь', 'species13'],
  ])('names %s %s', (name, id) => expect(idFor(name, SHIPPED_SPECIES)).toBe(id))

  test.each([
    ['Sow thistle', 'sowThistle'],
    ['sow  THISTLE, Grass plants', 'sowThistle,grass,plants'],
    ['sowThistle+Big bear', 'sowThistle,bear'],
  ])('takes the list %s as %s', (seeks, ids) => {
    const { lines } = applyDraft(worldOf('g').world.config, 'bear', { like: 'wolf', label: 'Big bear', seeks })
    expect(lines).toContain(`set species.bear.seeks=${ids}`)
  })

  test('gives lines that make the species, and find it room on a full board', () => {
    const simulation = worldOf('ggg/gWg')
    const { lines } = applyDraft(simulation.world.config, 'bear', { strength: '12', label: 'Big bear', like: 'wolf' })
    const frame = createFrame()
    game.paint(simulation.world, frame)
    sendAll(simulation, [...lines, ...releaseLines('bear', 2, frame.cells.organisms, SHIPPED_SPECIES)])
    expect(statsOf(simulation)).toMatchObject({ bear: 2, wolf: 1, grass: 3 })
    expect(simulation.world.config.species.bear).toMatchObject({ strength: 12, label: 'Big bear' })
    expect(() => applyDraft(simulation.world.config, 'bear', { like: 'fox' })).toThrow('already')
    expect(() => applyDraft(simulation.world.config, 'bear', { jump: '9' })).toThrow('species.bear.jump must be')
  })
})
