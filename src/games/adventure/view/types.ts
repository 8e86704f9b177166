import type { Update } from '../../../host/update.ts'
import type { Session } from '../../../shell/play/session.ts'
import type { AdventureConfig } from '../config.ts'
import type { AdventureHud } from '../paint.ts'

export type AdventureSession = Session<AdventureHud, AdventureConfig>
export type AdventureUpdate = Update<AdventureHud, AdventureConfig>
