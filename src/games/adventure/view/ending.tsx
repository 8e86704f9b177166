import { BestScores, Button } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import type { Conversation } from './conversation.ts'

/** Where to go from the end. It takes the shortcuts' place, and leaves the last words and the prompt uncovered. */
export function Ending({ conversation }: { conversation: Conversation }): JSX.Element {
  const { session } = conversation
  const { status, undo } = session.update.value
  const hasWon = status === 'won'
  return (
    <div class="story-end">
      <h2>{hasWon ? 'The end' : 'Game over'}</h2>
      {hasWon && <BestScores session={session} />}
      <div class="buttons">
        {hasWon && !session.embedding && (
          <Button label="Another story" icon="levels" primary onPress={() => session.arcade.showLevels()} />
        )}
        {!hasWon && undo.canUndo && (
          <Button label="Play on" icon="undo" primary onPress={() => conversation.say('undo')} />
        )}
        <Button label="Play again" icon="restart" onPress={() => session.arcade.restart()} />
        {!session.embedding && <Button label="Leave" icon="back" onPress={() => session.leave()} />}
      </div>
    </div>
  )
}
