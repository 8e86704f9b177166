import type { Update } from 'myriad-arcade/phaser'
import type { PageSession } from 'myriad-arcade/ui'
import type { BreakoutConfig } from '../config.ts'
import type { BreakoutHud } from '../paint.ts'

export type BreakoutSession = PageSession<BreakoutHud, BreakoutConfig>
export type BreakoutUpdate = Update<BreakoutHud, BreakoutConfig>
