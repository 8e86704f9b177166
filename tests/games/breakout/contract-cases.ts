import fc from 'fast-check'

const fast = { initialYVelocity: 25, maxXVelocity: 20, autopilot: true }
const twoLevels = { name: 'two.txt', text: 'M*SWEZ+*M\n---\n2#3R*R3=4\nMWSZ+MWSZ' }

export const cases = {
  arcade: {},
  classic: { preset: 'classic', config: { initialYVelocity: 12 } },
  'a campaign full of power-ups': { level: twoLevels, config: { ...fast, 'powerUps.fallSpeed': 20 } },
  run: { preset: 'run', config: { ...fast, ballSpeed: 4, 'run.wallTicks': 20, 'powerUps.fallSpeed': 20 } },
  builds: {
    preset: 'builds',
    config: { ...fast, ballSpeed: 4, 'run.clearShare': 0.1, 'run.lastScale': 3, 'run.maxBalls': 30 },
  },
  endless: { config: { ...fast, endless: true, balls: 30, regrowTicks: 20 } },
}

export const line = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom('launch', 'tick', 'tick 7', 'tick 40', 'pick 2') },
  { weight: 2, arbitrary: fc.integer({ min: -20, max: 380 }).map((x) => `paddle ${x}`) },
  fc.constantFrom(
    'set bounce=aimed',
    'set bounce=vertical',
    'set autopilot=true',
    'set autopilot=false',
    'set paddleWidth=3',
  ),
)
