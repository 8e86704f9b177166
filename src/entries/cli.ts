#!/usr/bin/env node
import { runCommandLine } from '../cli/dispatch.ts'
import { installGames } from '../host/games.ts'
import { SHIPPED_RULES } from './shipped-rules.ts'

installGames(SHIPPED_RULES)
await runCommandLine(process.argv.slice(2))
