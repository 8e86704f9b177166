import { useSignal } from '@preact/signals'
import { Icon, Sprite } from 'myriad-arcade/ui'
import type { ComponentChildren, JSX } from 'preact'
import type { MapExit } from '../paint.ts'
import type { Direction } from '../position.ts'
import { card } from './card.ts'
import type { Conversation } from './conversation.ts'
import { keepFocus } from './prompt.tsx'

const COMMANDS = ['look', 'hint', 'map', 'save', 'restore', 'help']
const VERBS = { carried: ['use', 'drop'], fixed: ['search', 'open', 'use', 'pull', 'talk to'] }
const ARROWS: Partial<Record<Direction, string>> = {
  north: 'up',
  south: 'down',
  east: 'right',
  west: 'left',
  northeast: 'up-right',
  northwest: 'up-left',
  southeast: 'down-right',
  southwest: 'down-left',
}

/** The exits, the things in sight and what can be done with them, so that a story can be played without typing. */
export function Shortcuts({ conversation }: { conversation: Conversation }): JSX.Element {
  const { frame, replay } = conversation.session.update.value
  const { room, nouns, inventory, maxItems, choices, isAsking } = frame.hud
  const picked = useSignal<string | undefined>()
  const inSight = [...new Map(nouns.map(({ name, kind }) => [name, kind]))]
  const isCarried = inventory.includes(picked.value ?? '')
  const chosen =
    isCarried || inSight.some(([name, kind]) => name === picked.value && kind !== 'item') ? picked.value : undefined

  function chip(label: ComponentChildren, onPress: () => void, extra: object = {}): JSX.Element {
    return (
      <button
        type="button"
        class="chip"
        disabled={replay !== undefined}
        onMouseDown={keepFocus}
        onClick={onPress}
        {...extra}
      >
        {label}
      </button>
    )
  }
  const command = (label: string, line = label): JSX.Element =>
    chip(label, () => conversation.say(line), { key: label })

  function exit({ direction, locked, to }: MapExit): JSX.Element {
    const arrow = ARROWS[direction]
    const label = [
      arrow ? <Icon name={arrow} /> : <Sprite card={card} name={direction} />,
      direction,
      (locked || !to) && <Sprite card={card} name={locked ? 'locked' : 'unknown'} />,
    ]
    const go = (): void => {
      picked.value = undefined
      void conversation.say(direction)
    }
    const where = locked ? 'blocked' : (to?.name ?? 'unexplored')
    return chip(label, go, {
      key: direction,
      class: 'chip exit',
      title: where,
      'aria-label': `${direction} (${where})`,
    })
  }

  /** A tap answers the parser's question if it has one. Otherwise it looks, or takes what cannot yet be looked at. */
  function thing(name: string, isLoose = false): JSX.Element {
    const press = (): void => {
      const isPutAway = name === chosen && !isAsking
      picked.value = isPutAway || isAsking || isLoose ? undefined : name
      if (!isPutAway) void conversation.say(isAsking ? name : `${isLoose ? 'take' : 'examine'} ${name}`)
    }
    return isLoose
      ? chip([<Icon name="plus" />, name], press, { key: name, 'aria-label': `take ${name}` })
      : chip(name, press, { key: name, 'aria-pressed': name === chosen })
  }

  function actions(): ComponentChildren {
    if (choices.length > 0) return choices.map((name) => command(name))
    if (isAsking) return <span class="muted">Pick a thing, or type its name.</span>
    if (chosen === undefined) return COMMANDS.map((line) => command(line))
    return VERBS[isCarried ? 'carried' : 'fixed'].map((verb) => command(verb, `${verb} ${chosen}`))
  }

  const loose = inSight.filter(([, kind]) => kind === 'item')
  const fixed = inSight.filter(([, kind]) => kind !== 'item')
  return (
    <div class="shortcuts">
      <Row label="Go" key={`${room.x},${room.y}`}>
        {room.exits.map(exit)}
      </Row>
      <Row label="Here" key={`things ${room.x},${room.y}`}>
        {loose.map(([name]) => thing(name, true))}
        {fixed.map(([name]) => thing(name))}
      </Row>
      <Row label="Carrying" detail={`${inventory.length} of ${maxItems}`}>
        {inventory.length === 0 && <span class="muted">nothing</span>}
        {[...new Set(inventory)].map((name) => thing(name))}
      </Row>
      <Row label="Do">{actions()}</Row>
    </div>
  )
}

function Row({
  label,
  detail,
  children,
}: {
  label: string
  detail?: string
  children: ComponentChildren
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot sit in a grid
    <div role="group" aria-label={label}>
      <span class="row-name">
        {label} {detail && <small>{detail}</small>}
      </span>
      <div class="chips">{children}</div>
    </div>
  )
}
