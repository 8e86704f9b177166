import type { Update } from '../../../host/update.ts'
import type { PageSession } from '../../../view-kit/session.ts'
import type { AdventureConfig } from '../config.ts'
import type { AdventureHud } from '../paint.ts'

export type AdventureSession = PageSession<AdventureHud, AdventureConfig>
export type AdventureUpdate = Update<AdventureHud, AdventureConfig>
