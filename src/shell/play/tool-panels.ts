import type { ComponentType } from 'preact'
import type { PageSession } from '../../view-kit/session.ts'
import { help, inspector, levels, meters, saves, scores, share, type Tool, tuning } from './tools.ts'

export type ToolPanel = ComponentType<{ session: PageSession; close(): void }>

const LOADERS = new Map<Tool, () => Promise<ToolPanel>>([
  [help, async () => (await import('./dialogs/help.tsx')).Help],
  [levels, async () => (await import('./dialogs/levels.tsx')).Levels],
  [saves, async () => (await import('./dialogs/saves.tsx')).Saves],
  [scores, async () => (await import('./dialogs/scores.tsx')).Scores],
  [tuning, async () => (await import('../tuning/tuning.tsx')).Tuning],
  [share, async () => (await import('../sharing/share.tsx')).Share],
  [inspector, async () => (await import('../inspector/inspector.tsx')).Inspector],
  [meters, async () => (await import('../lab/meters.tsx')).Meters],
])

/** A tool's code is fetched when it is first opened. */
export function loadPanel(tool: Tool): Promise<ToolPanel> {
  return (LOADERS.get(tool) as () => Promise<ToolPanel>)()
}
