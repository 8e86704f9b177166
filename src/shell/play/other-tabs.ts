import type { PageSession } from '../../view-kit/session.ts'
import { notify } from '../../view-kit/ui/notices.tsx'

const THIS_TAB = Math.random()
const toldOf = new Set<string>()

/** Says, once, if the same game is open in another tab. Nothing needs locking: each tab has its own autosave. */
export function watchOtherTabs({ game, card, ended }: PageSession): void {
  const channel = new BroadcastChannel(`myriad/${game.id}`)
  channel.onmessage = ({ data }: MessageEvent<{ tab: number; isReply: boolean }>): void => {
    if (data.tab === THIS_TAB) return
    if (!data.isReply) channel.postMessage({ tab: THIS_TAB, isReply: true })
    if (!toldOf.has(game.id))
      notify(`${card.title} is open in another tab too. Each tab keeps its own autosave, under Saves.`)
    toldOf.add(game.id)
  }
  channel.postMessage({ tab: THIS_TAB, isReply: false })
  ended.addEventListener('abort', () => channel.close())
}
