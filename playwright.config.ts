import { defineConfig } from '@playwright/test'
import { LAUNCH_OPTIONS } from './scripts/browsers.mjs'

/**
 * The main paths through the browser, which `npm test` runs: for each spec file, parts of its tests' titles.
 * `.ci/run` runs the other tests as well. tests/scripts/main-paths.test.ts checks that each part still names a test.
 */
export const MAIN_PATHS = {
  adventure: ['all arrive in the prompt', 'typed saves have names', 'the tutorial can be won by taps'],
  breakout: ['the mouse steers within the field', 'a cleared wall leads to the next', 'a finger steers'],
  continue: ['a move is kept through a reload', 'a big world keeps each move', 'a save is named, renamed and loaded'],
  ecosystem: ['the listed keys move', 'the brush paints and erases'],
  editor: ['a level is drawn with the mouse', 'leaves as a file or a link', 'a tool takes a tap', 'a finger draws'],
  'every-game': ['its address gives the hash', 'without WebGL it draws and plays', 'sound waits for a gesture'],
  'front-door': ['a challenge opens the same game', 'all five cards fit the first screen'],
  hosting: ['the menu needs at most', 'as a first game needs at most', 'it installs, works offline'],
  inspector: ['an entity is picked on the board', 'systems are timed'],
  lab: ['finds the limit', 'runs a sweep whose rows'],
  maze: ['a newcomer picks the game', 'a map can be pasted or picked', 'a million ghosts', 'swipes and the pad move'],
  'million-lives': ['first card opens it running'],
  'monster-maze': ['a newcomer passes level one', 'the corridor comes first'],
  opening: ['a map opens with its tileset'],
  phaser: ['layers draw a PNG atlas'],
  saves: ['a game saves itself', 'a save file opens in the page', 'when a worker crashes'],
  screens: ['at 390 px the pages, the shared dialogs'],
  sharing: ['one button copies a link', 'a turn-based game is watched', 'a real-time game is watched'],
  'stored-formats': ['version 1'],
  today: ['a puzzle solved with undo'],
  tuning: ['a live key takes effect', 'presets, own presets'],
}

const literal = (text: string) => text.replace(/[^\w ]/g, '\\$&')
const mainTitles = Object.entries(MAIN_PATHS).flatMap(([file, parts]) =>
  parts.map((part) => new RegExp(` ${file}\\.spec\\.ts .*${literal(part)}`)),
)

// For each test's window, Chromium would load its address bar's popups: about half a second of CPU time.
// This flag replaces Playwright's own, so the features that Playwright 1.66 turns off follow those two.
const DISABLED_FEATURES = `WebUIOmniboxPopup WebUIOmniboxAimPopup
  AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades HttpsFirstBalancedModeAutoEnable
  LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning
  AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints NetworkTimeServiceQuerying AimEnabled
  PreconnectToSearch msForceBrowserSignIn msEdgeUpdateLaunchServicesPreferredVersion`.split(/\s+/)
const args = [...LAUNCH_OPTIONS.args, `--disable-features=${DISABLED_FEATURES.join()}`]

// The tests run against the build, on a port that each worker's own server picks: see tests/browser/support.
export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  projects: [
    { name: 'main', grep: mainTitles },
    { name: 'rest', grepInvert: mainTitles },
  ],
  forbidOnly: true,
  // Without a GPU, one browser keeps two cores busy.
  workers: 1,
  // The limits are there to catch a hang, not to judge speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { viewport: { width: 1280, height: 720 }, serviceWorkers: 'block', launchOptions: { ...LAUNCH_OPTIONS, args } },
})
