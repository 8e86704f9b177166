import { expect, test } from 'vitest'
import { readConfigFile } from '../../src/engine/config/config-file.ts'
import { fieldsOf, findField } from '../../src/engine/config/fields.ts'
import { defineConfig, openSection } from '../../src/engine/config/keys.ts'
import { readSettings, resolveConfig, valueAt } from '../../src/engine/config/settings.ts'

const size = { default: 1, min: 0, max: 9, help: 'How big.', live: true }
const keys = { like: { default: '', help: 'Its model.' }, size }
const schema = defineConfig({ pets: openSection({ kitten: { size } }, { keys, required: 'like' }) })
const resolve = (config) => resolveConfig(schema, readSettings(schema, config))

test('an added entry holds what was set, nested or dotted, under its first spelling', () => {
  const config = resolve({ pets: { bigDog: { like: ['kitten', 'pup'] } }, 'PETS.bigdog.SIZE': '7' })
  expect(config).toEqual({ pets: { kitten: { size: 1 }, bigDog: { like: 'kitten pup', size: 7 } } })
  expect(valueAt(config, 'pets.bigdog.size')).toBe(7)
})

test('its keys are found by name alone, and listed for a config that has them', () => {
  expect(findField(schema, 'pets.bigDog.size')).toMatchObject({ kind: 'integer', max: 9, live: true, group: 'Big dog' })
  expect(findField(schema, 'pets.kitten.like')).toBeUndefined()
  const listed = (config?) => fieldsOf(schema, config).map(({ key }) => key)
  expect([listed(), listed(resolve({ 'pets.dog.size': 2 }))]).toEqual([
    ['pets.kitten.size'],
    ['pets.kitten.size', 'pets.dog.size'],
  ])
})

test.each([
  [{ 'pets.dog.size': 10 }, 'pets.dog.size must be a whole number from 0 to 9'],
  [{ 'pets.dog.sise': 1 }, 'Did you mean "pets.dog.size"?'],
  [{ pets: { dog: 3 } }, 'Unknown config key "pets.dog"'],
  [{ 'pets.big dog.size': 1 }, 'Cannot use "big dog"'],
  [{ 'pets.__proto__.size': 1 }, 'Cannot use "__proto__"'],
  [{ 'pets.constructor.size': 1 }, 'Cannot use "constructor"'],
])('%j is refused', (config, message) => expect(() => resolve(config)).toThrow(message))

test('a file that misspells a known entry is told where, unless it declares a new one', () => {
  const read = (text) => readConfigFile(schema, text, 'pets.json')
  expect(() => read('{\n"pets.kiten.size": 2 }')).toThrow(/pets.json:2:1: .* Did you mean "pets.kitten.size"/)
  expect(read('{ "pets": { "kiten": { "size": 2, "like": ["a"] } } }')).toEqual({
    'pets.kiten.size': 2,
    'pets.kiten.like': 'a',
  })
})
