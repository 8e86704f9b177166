import { expect, test } from 'vitest'
import { bareModel } from '../bench/ecosystem-bare.ts'
import { ObjectModel } from '../bench/ecosystem-objects.ts'
import { crossCheck, productModel } from '../bench/ecosystem-workload.ts'

const SIDE = 48
const SEEDS = 16
const product = (seed) => productModel(SIDE, seed)
const disagreements = (other) => crossCheck(product, other, SEEDS).filter(({ errorsApart }) => !(errorsApart < 4))

test.each([
  ['an object each', (seed) => new ObjectModel(SIDE, seed)],
  ['bare typed arrays', (seed) => bareModel(SIDE, seed)],
])('mean populations agree with the rules written as %s', (_, other) => expect(disagreements(other)).toEqual([]))

test('the comparison notices a different world', () => {
  expect(disagreements((seed) => productModel(SIDE, seed, { sheep: 0.015 }))).not.toEqual([])
})
