import { signal } from '@preact/signals'
import type { ComponentType } from 'preact'
import type { IconName } from '../ui/icon.tsx'
import type { Session } from './session.ts'

/** Something that works on any game, and stays out of the way until it is asked for. */
export interface Tool {
  label: string
  icon: IconName
  key: string
  /** A drawer lies beside the board, an overlay on it, and a dialog holds the game. */
  place: 'drawer' | 'overlay' | 'dialog'
  load(): Promise<ComponentType<{ session: Session; close(): void }>>
}

const help: Tool = {
  label: 'Help',
  icon: 'help',
  key: '?',
  place: 'dialog',
  load: async () => (await import('./dialogs/help.tsx')).Help,
}
export const levels: Tool = {
  label: 'Levels',
  icon: 'levels',
  key: 'l',
  place: 'dialog',
  load: async () => (await import('./dialogs/levels.tsx')).Levels,
}
export const saves: Tool = {
  label: 'Saves',
  icon: 'save',
  key: 'o',
  place: 'dialog',
  load: async () => (await import('./dialogs/saves.tsx')).Saves,
}
const tuning: Tool = {
  label: 'Tuning',
  icon: 'tune',
  key: 't',
  place: 'drawer',
  load: async () => (await import('../tuning/tuning.tsx')).Tuning,
}
const share: Tool = {
  label: 'Share',
  icon: 'share',
  key: 'k',
  place: 'dialog',
  load: async () => (await import('../sharing/share.tsx')).Share,
}
export const meters: Tool = {
  label: 'Meters',
  icon: 'chart',
  key: 'f',
  place: 'overlay',
  load: async () => (await import('../lab/meters.tsx')).Meters,
}

export const TOOLS: readonly Tool[] = [levels, saves, share, tuning, meters, help]

/** Drawers and overlays stay open through a restart, until the player leaves for a page with no game. */
export const openTools = signal<readonly Tool[]>([])

export function closeTool(tool: Tool): void {
  openTools.value = openTools.value.filter((other) => other !== tool)
}

export function toggleTool(tool: Tool): void {
  if (openTools.value.includes(tool)) closeTool(tool)
  else openTools.value = [...openTools.value.filter(({ place }) => place !== tool.place), tool]
}
