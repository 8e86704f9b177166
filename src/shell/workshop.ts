import { site } from '../view-kit/site.ts'
import { chart, inspector, meters, toolLoaders, tuning } from './play/tools.ts'

export function offerWorkshop(): void {
  site.hasWorkshop = true
  toolLoaders.set(tuning, async () => (await import('./tuning/tuning.tsx')).Tuning)
  toolLoaders.set(inspector, async () => (await import('./inspector/inspector.tsx')).Inspector)
  toolLoaders.set(chart, async () => (await import('./lab/chart-tool.tsx')).ChartTool)
  toolLoaders.set(meters, async () => (await import('./lab/meters.tsx')).Meters)
}
