// Big worlds run here, off the page's thread.
import { serveGame } from 'myriad-arcade/worker'
import game from './game.ts'

serveGame(game)
