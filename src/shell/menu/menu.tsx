import { useSignal } from '@preact/signals'
import { Fragment, type JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { Button } from '../../view-kit/ui/button.tsx'
import { Dialog } from '../../view-kit/ui/dialog.tsx'
import { FileButton } from '../../view-kit/ui/files.tsx'
import { Icon } from '../../view-kit/ui/icon.tsx'
import { catalog } from '../catalog.ts'
import { openFile } from '../file-drop.tsx'
import { PAGES } from '../pages.ts'
import { writeRoute } from '../route.ts'
import { refreshSaves } from '../storage/saves.ts'
import { Cabinet } from './cabinet.tsx'
import { FeaturedCard } from './featured-card.tsx'
import { ScoreTables } from './score-tables.tsx'
import { Today } from './today.tsx'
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
      {catalog().map((listing) => (
        <FeaturedCard key={listing.id} listing={listing} />
      ))}
      <Today />
      <ul class="cabinets">
        {catalog().map((listing) => (
          <Cabinet key={listing.id} listing={listing} />
        ))}
        <Workshop />
      </ul>
    </main>
  )
}

function Workshop(): JSX.Element {
  return (
    <li class="menu-workshop">
      <HighScores />
      <h2>The workshop</h2>
      {Object.entries(PAGES).map(([name, { title, description, icon }]) => (
        <a key={name} href={writeRoute(name)}>
          <Icon name={icon} />
          <span>
            <strong>{title}</strong> {description}
          </span>
        </a>
      ))}
      <FileButton label="Open a level or a save" multiple onFile={openFile} />
    </li>
  )
}

function HighScores(): JSX.Element {
  const isOpen = useSignal(false)
  const toggle = (): void => {
    isOpen.value = !isOpen.value
  }
  return (
    <>
      <Button label="High scores" icon="star" onPress={toggle} />
      {isOpen.value && (
        <Dialog title="High scores" onClose={toggle}>
          {catalog().map((listing) => (
            <Fragment key={listing.id}>
              <h3 style={{ color: listing.accent }}>{listing.title}</h3>
              <ScoreTables listing={listing} />
            </Fragment>
          ))}
        </Dialog>
      )}
    </>
  )
}
