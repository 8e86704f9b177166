import type { Update } from 'myriad-arcade/phaser'
import type { PageSession } from 'myriad-arcade/ui'
import type { AdventureConfig } from '../config.ts'
import type { AdventureHud } from '../paint.ts'

export type AdventureSession = PageSession<AdventureHud, AdventureConfig>
export type AdventureUpdate = Update<AdventureHud, AdventureConfig>
