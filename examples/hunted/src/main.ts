import { startArcade } from 'myriad-arcade/page'
import game from './game.ts'

startArcade(document.body, [{ game, goal: 'Get one flame out. A ghost that scents you will hunt you down.' }])
