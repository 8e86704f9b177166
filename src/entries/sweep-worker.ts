import { acceptGamePaths } from '../cli/game-modules.ts'
import { serveSweep } from '../cli/sweep-pool.ts'
import { installGames } from '../host/games.ts'
import { SHIPPED_RULES } from './shipped-rules.ts'

installGames(SHIPPED_RULES)
acceptGamePaths()
await serveSweep()
