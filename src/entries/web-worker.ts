import { serveWorker } from '../shell/worker-calls.ts'
import { SHIPPED_RULES } from './shipped-rules.ts'

serveWorker(SHIPPED_RULES)
