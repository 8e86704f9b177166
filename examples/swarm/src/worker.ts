// Big worlds run here, off the page's thread.
import { serveGames } from 'myriad-arcade/worker'
import game from './game.ts'

serveGames([game])
