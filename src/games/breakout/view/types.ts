import type { Update } from '../../../host/update.ts'
import type { Session } from '../../../shell/play/session.ts'
import type { BreakoutConfig } from '../config.ts'
import type { BreakoutHud } from '../paint.ts'

export type BreakoutSession = Session<BreakoutHud, BreakoutConfig>
export type BreakoutUpdate = Update<BreakoutHud, BreakoutConfig>
