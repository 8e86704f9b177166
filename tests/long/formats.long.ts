import { fuzz } from '../formats/fuzz.ts'

fuzz(1500)
