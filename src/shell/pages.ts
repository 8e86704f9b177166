import type { ComponentType } from 'preact'
import type { IconName } from '../view-kit/ui/icon.tsx'

/** A page that is not a game. The menu links to each. */
export interface Page {
  title: string
  description: string
  icon: IconName
  load(): Promise<ComponentType<{ query: URLSearchParams }>>
}

/** By the name in their address. */
export const PAGES: Record<string, Page> = {
  lab: {
    title: 'Stress lab',
    description: 'Watch a million entities, and find the limit of your device.',
    icon: 'flask',
    load: async () => (await import('./lab/lab.tsx')).Lab,
  },
  editor: {
    title: 'Level editor',
    description: 'Draw a level of your own, play it and share it.',
    icon: 'edit',
    load: async () => (await import('./editor/page.tsx')).loadEditorPage(),
  },
}
