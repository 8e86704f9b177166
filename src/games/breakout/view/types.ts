import type { Update } from '../../../host/update.ts'
import type { PageSession } from '../../../view-kit/session.ts'
import type { BreakoutConfig } from '../config.ts'
import type { BreakoutHud } from '../paint.ts'

export type BreakoutSession = PageSession<BreakoutHud, BreakoutConfig>
export type BreakoutUpdate = Update<BreakoutHud, BreakoutConfig>
