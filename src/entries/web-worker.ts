import { serveRoles } from '../shell/worker-roles.ts'
import { SHIPPED_RULES } from './shipped-rules.ts'

serveRoles(SHIPPED_RULES)
