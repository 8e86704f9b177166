import { test } from 'vitest'
import { GAME_IDS } from '../../scripts/shipped.ts'
import { expectAnyInputToSurvive } from '../support/any-input.ts'

test.each(GAME_IDS)('%s saves and replays after any input, over many seeds', (id) => expectAnyInputToSurvive(id, 20))
