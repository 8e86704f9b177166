#!/usr/bin/env node
import { runCommandLine } from '../cli/dispatch.ts'
import { acceptGamePaths } from '../cli/game-modules.ts'
import { installGames } from '../host/games.ts'
import { SHIPPED_RULES } from './shipped-rules.ts'

installGames(SHIPPED_RULES)
acceptGamePaths()
await runCommandLine(process.argv.slice(2))
