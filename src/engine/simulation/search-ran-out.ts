import { InputError } from '../errors.ts'

/** A solver gave up, which is no proof that the game cannot be won. */
export class SearchRanOut extends InputError {}
