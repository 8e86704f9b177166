// Whatever is saved opens: after any input, the inspector's included, a save and a replay both lead to the same state.
import { test } from 'vitest'
import { GAME_IDS } from '../scripts/shipped.ts'
import { expectAnyInputToSurvive } from './support/any-input.ts'

test.each(GAME_IDS)('%s', (id) => expectAnyInputToSurvive(id, 3))
