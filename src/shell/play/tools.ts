import { signal } from '@preact/signals'
import type { ComponentType } from 'preact'
import { InputError } from '../../engine/errors.ts'
import type { PageSession } from '../../view-kit/session.ts'
import type { IconName } from '../../view-kit/ui/icon.tsx'

/** Something that works on any game, and stays out of the way until it is asked for. */
export interface Tool {
  label: string
  icon: IconName
  key: string
  /** A drawer lies beside the board, an overlay on it, and a dialog holds the game. */
  place: 'drawer' | 'overlay' | 'dialog'
}

export const help: Tool = {
  label: 'Help',
  icon: 'help',
  key: '?',
  place: 'dialog',
}
export const levels: Tool = {
  label: 'Levels',
  icon: 'levels',
  key: 'l',
  place: 'dialog',
}
export const saves: Tool = {
  label: 'Saves',
  icon: 'save',
  key: 'o',
  place: 'dialog',
}
export const scores: Tool = {
  label: 'High scores',
  icon: 'star',
  key: 'h',
  place: 'dialog',
}
export const tuning: Tool = {
  label: 'Tuning',
  icon: 'tune',
  key: 't',
  place: 'drawer',
}
export const share: Tool = {
  label: 'Share',
  icon: 'share',
  key: 'k',
  place: 'dialog',
}
export const inspector: Tool = {
  label: 'Inspector',
  icon: 'target',
  key: 'j',
  place: 'drawer',
}
export const meters: Tool = {
  label: 'Meters',
  icon: 'chart',
  key: 'f',
  place: 'overlay',
}
export const chart: Tool = {
  label: 'Chart',
  icon: 'graph',
  key: 'g',
  place: 'overlay',
}

const TOOLS: readonly Tool[] = [levels, saves, help, scores, share, tuning, inspector, chart, meters]

export type ToolPanel = ComponentType<{ session: PageSession; close(): void }>

/** Each is fetched when first opened. Whatever starts the page adds those it offers, so that a build holds no others. */
export const toolLoaders = new Map<Tool, () => Promise<ToolPanel>>()

export function offeredTools(): Tool[] {
  return TOOLS.filter((tool) => toolLoaders.has(tool))
}

/** Drawers and overlays stay open through a restart, until the player leaves for a page with no game. */
export const openTools = signal<readonly Tool[]>([])

export function closeTool(tool: Tool): void {
  openTools.value = openTools.value.filter((other) => other !== tool)
}

export function toggleTool(tool: Tool): void {
  if (openTools.value.includes(tool)) closeTool(tool)
  else openTools.value = [...openTools.value.filter(({ place }) => place !== tool.place), tool]
}

export function openByName(names: readonly string[]): void {
  for (const name of names) {
    const tool = TOOLS.find(({ label }) => label === name)
    if (!tool)
      throw new InputError(`There is no tool named ${name}. There are: ${TOOLS.map(({ label }) => label).join(', ')}.`)
    toggleTool(tool)
  }
}
