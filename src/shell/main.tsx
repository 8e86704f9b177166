import { render } from 'preact'
import { App } from './app.tsx'
import { followAddress } from './navigation.ts'
import { keepForOffline } from './offline.ts'
import './styles/base.css'

render(<App />, document.getElementById('app') as HTMLElement)
followAddress()
keepForOffline()
