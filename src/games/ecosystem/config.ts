import { type ConfigOf, defineConfig, InputError, type KeyInfo } from 'myriad-arcade/engine'
import { GRIDS, MAX_SIDE } from './board.ts'
import { spell } from './lettering.ts'
import { MAX_ENERGY, MAX_SIGHT, MAX_STRENGTH, MAX_TURNS, type SpeciesConfig, speciesKeys } from './species-keys.ts'
import { completeEntries } from './species-table.ts'

// The config keys behind the preset `million-lives`.
// biome-ignore format: a table reads best with a row to a key
const TOY_KEYS = {
  sowing: { default: 'scattered', options: ['scattered', 'fronts'], group: 'Board', name: 'Sowing', help: 'Each species scattered by its share, or grass, sheep and wolves in spiral fronts.', words: 'start waves pattern' },
  word: { default: '', group: 'Board', name: 'Word in sheep', help: 'Written in sheep on a sown world, and by the command write.', words: 'text letters message', live: true, from: 'the next write or restart' },
  screen: { default: 'simulator', options: ['simulator', 'toy'], group: 'Board', name: 'Screen', help: 'The full panel, or a board that fills the window with a few brushes.', words: 'view interface million lives', cosmetic: true },
} as const

export const ABILITIES = ['immortality', 'potion', 'speed', 'shield', 'purification'] as const
export type Ability = (typeof ABILITIES)[number]

function key(group: string, name: string, help: string, words: string, more: Partial<KeyInfo> = {}): KeyInfo {
  return { group, name, help, words, live: true, ...more }
}

const RESTARTS = { live: false }
const NEXT_USE = { from: 'its next use' }

// biome-ignore format: a table reads best with a row to a key
const KEYS = {
  width: { default: 20, min: 1, max: MAX_SIDE, ...key('Board', 'Board width', 'Columns of a sown world.', 'size big wide', { ...RESTARTS, tryFirst: 4 }) },
  height: { default: 20, min: 1, max: MAX_SIDE, ...key('Board', 'Board height', 'Rows of a sown world.', 'size big tall', RESTARTS) },
  grid: { default: 'square4', options: GRIDS, ...key('Board', 'Cell shape', 'Four, eight or six neighbours to a cell.', 'hexagons diagonal', RESTARTS) },
  wrap: { default: false, ...key('Board', 'Edges wrap', 'Each edge leads to the opposite one.', 'torus walls border') },
  order: { default: 'age', options: ['age', 'board'], ...key('Rules', 'Who acts first', 'Within an initiative: the oldest, or by place on the board, which is faster in a big world.', 'turn sequence speed sweep') },
  spreadChance: { default: 0.1, min: 0, max: 1, ...key('Rules', 'Plant growth', 'The chance that a try to spread succeeds.', 'grass grow rate', { tryFirst: 1 }) },
  lifespanSpread: { default: 0, min: 0, max: 1, decimal: true, ...key('Rules', 'Early deaths', 'The last share of a lifespan, over which deaths are spread evenly.', 'age old') },
  ability: { default: 'immortality', options: ABILITIES, ...key('Ability', 'Your ability', "The human's ability.", 'power skill special', { ...RESTARTS, tryFirst: 3 }) },
  immortality: {
    turns: { default: 5, min: 0, max: MAX_TURNS, ...key('Ability', 'Immortality length', 'Turns of Immortality.', 'invincible', NEXT_USE) },
    cooldown: { default: 5, min: 0, max: MAX_TURNS, ...key('Ability', 'Cooldown', 'Turns that any ability needs to recover.', 'recharge wait', { from: 'its next end' }) },
  },
  potion: {
    strength: { default: 10, min: 0, max: MAX_STRENGTH, ...key('Ability', 'Potion strength', 'The strength that it gives.', 'elixir', NEXT_USE) },
  },
  speed: {
    turns: { default: 3, min: 0, max: MAX_TURNS, ...key('Ability', 'Speed length', 'Turns of double moves.', 'sprint run', NEXT_USE) },
    fadingTurns: { default: 2, min: 0, max: MAX_TURNS, ...key('Ability', 'Fading speed', 'Further turns, doubled half of the time.', 'sprint run', NEXT_USE) },
  },
  shield: { turns: { default: 5, min: 0, max: MAX_TURNS, ...key('Ability', 'Shield length', 'Turns of the shield.', 'defend', NEXT_USE) } },
  purification: {
    turns: { default: 5, min: 0, max: MAX_TURNS, ...key('Ability', 'Purification length', 'Turns of purification.', 'fire', NEXT_USE) },
  },
  hunger: {
    enabled: { default: false, ...key('Hunger', 'You get hungry', 'The human must eat to live.', 'starve food', { tryFirst: 5 }) },
    turns: { default: 30, min: 1, max: MAX_TURNS, ...key('Hunger', 'Turns without food', 'How long he lasts when full.', 'starve stomach') },
    weakAt: { default: 0, min: 0, max: MAX_TURNS, ...key('Hunger', 'Weak with hunger', 'With this many turns of food or fewer, he loses 2 strength.', 'starve faint') },
    meal: { default: 10, min: 0, max: MAX_TURNS, ...key('Hunger', 'Turns from a meal', 'What anything that he eats or kills adds.', 'food') },
  },
  winter: {
    enabled: { default: false, ...key('Winter', 'Winters come', 'Each year ends in a winter, in which nothing spreads.', 'seasons snow') },
    warmTurns: { default: 51, min: 3, max: MAX_TURNS, ...key('Winter', 'Warm turns', 'Turns from the start of spring to winter.', 'summer autumn year') },
    turns: { default: 30, min: 1, max: MAX_TURNS, ...key('Winter', 'First winter', 'Turns of the first winter.', 'length cold') },
    longerBy: { default: 12, min: 0, max: MAX_TURNS, ...key('Winter', 'Winters lengthen', 'Turns that each winter has over the last.', 'harsh hard') },
  },
  flock: {
    reach: { default: 6, min: 1, max: MAX_SIGHT, ...key('Flock', 'Your reach', 'Steps within which a tame animal follows the human.', 'herd lead') },
    lambs: { default: 0.5, min: 0, max: 4, decimal: true, ...key('Flock', 'Lambs each', 'Young born in spring, for each of a flock of two or more.', 'birth breed', { from: 'the next spring' }) },
  },
  energy: {
    enabled: { default: false, ...key('Energy', 'Animals need food', 'Animals must eat to live and to breed.', 'starve hunger', { tryFirst: 2 }) },
    turnCost: { default: 1, min: 0, max: MAX_ENERGY, ...key('Energy', 'Energy a turn', 'The energy an animal spends each turn.', 'starve metabolism') },
    startShare: { default: 1, min: 0, max: 1, decimal: true, ...key('Energy', 'Starting energy', 'The share of its maxEnergy that a newcomer has.', 'full', { from: 'the next newcomer' }) },
    childShare: { default: 0.5, min: 0, max: 1, ...key('Energy', "Child's share", 'The share of its energy that a parent gives.', 'birth baby') },
  },
  ...TOY_KEYS,
  species: speciesKeys,
}

export const ecosystemConfig = defineConfig(KEYS, (config) => {
  config.species = completeEntries(config.species) as SpeciesConfig
  // These stats came later than added species, so their names are taken only while they are shown.
  const hasFlock = Object.values(config.species).some((row) => 'tame' in row && row.tame)
  const clash = [config.winter.enabled && 'winters', hasFlock && 'flock'].find((id) => id && id in config.species)
  if (clash) throw new InputError(`species.${clash} has the name of a stat of this world. Choose another.`)
  spell(config.word)
})

export type EcosystemConfig = ConfigOf<typeof ecosystemConfig>
