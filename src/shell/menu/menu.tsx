import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Listing } from '../../view-kit/game-view.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { FileButton } from '../../view-kit/ui/files.tsx'
import { Icon } from '../../view-kit/ui/icon.tsx'
import { Picture } from '../../view-kit/ui/picture.tsx'
import { catalog } from '../catalog.ts'
import { openFile } from '../file-drop.tsx'
import { play } from '../navigation.ts'
import { PAGES } from '../pages.ts'
import { writeRoute } from '../route.ts'
import { recordsOf } from '../storage/records.ts'
import { refreshSaves, storedSaves } from '../storage/saves.ts'
import './menu.css'

export function Menu(): JSX.Element {
  useEffect(() => void refreshSaves(), [])
  return (
    <main class="menu">
      <header>
        <h1>
          Myriad <span>Arcade</span>
        </h1>
        <p>Small games with room for a million. Play them, tune them, push them.</p>
      </header>
      <ul class="cabinets">
        {catalog().map((listing) => (
          <Cabinet key={listing.id} listing={listing} />
        ))}
        <Workshop />
      </ul>
    </main>
  )
}

function Cabinet({ listing }: { listing: Listing }): JSX.Element {
  const { id, title, tagline, accent } = listing
  const stored = storedSaves.value.find(({ game }) => game === id)
  const { reached } = recordsOf(id)
  const launch = stored ? { stored } : reached ? { game: id, options: { level: reached } } : undefined
  return (
    <li class="cabinet" style={{ '--accent': accent }}>
      <a href={writeRoute(id, { ...listing.menuOptions } as Record<string, string>)}>
        <Picture card={listing} />
        <h2>{title}</h2>
        <p>{tagline}</p>
      </a>
      {launch && <Button label="Continue" icon="play" primary hint={stored?.summary} onPress={() => play(launch)} />}
    </li>
  )
}

function Workshop(): JSX.Element {
  return (
    <li class="workshop">
      <h2>The workshop</h2>
      {Object.entries(PAGES).map(([name, { title, description, icon }]) => (
        <a key={name} href={writeRoute(name)}>
          <Icon name={icon} />
          <span>
            <strong>{title}</strong> {description}
          </span>
        </a>
      ))}
      <FileButton label="Open a level or a save" onFile={openFile} />
    </li>
  )
}
