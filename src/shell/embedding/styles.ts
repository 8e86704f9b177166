/** The library's build puts all of the shell's and the games' CSS here, fonts included. */
declare const __ARCADE_CSS__: string

const CSS = __ARCADE_CSS__
const FONT_FACE = /@font-face\s*\{[^}]*\}/g
const PIXELS_PER_REM = 16
const CONTAINER_UNITS: Record<string, string> = { vw: 'cqw', vh: 'cqh', vmin: 'cqmin' }
const FRAME_CSS = `
  :host { all: initial; display: block; height: 100%; }
  #app { container-type: size; position: relative; isolation: isolate; color-scheme: dark; outline-offset: -3px; }
  #app { background: var(--page); color: var(--text); font: 16px / 1.45 var(--body-font); }
  #app.unsized { height: auto; min-height: 420px; max-height: 90vh; width: 100%; aspect-ratio: 3 / 2; }
  iframe { position: absolute; top: 0; left: 0; width: 100%; height: 100%; border: 0; visibility: hidden; }
  #app .toolbar h1 { margin-left: 8px; }
  @media (height < 340px) {
    #app :is(.camera-buttons, .minimap, .toolbar small, .intro .control-list) { display: none; }
    #app .scene { right: 0; }
    #app .game:not(.typed) { grid-template: "toolbar toolbar" auto "play pad" minmax(0, 1fr) "status pad" auto / minmax(0, 1fr) auto; }
    #app .game:not(.typed) .play-area { flex-direction: row; }
    #app .game:not(.typed) .panel { width: 50%; max-height: none; border-top: 0; border-left: 2px solid var(--line); }
    #app .status-bar { flex-wrap: nowrap; }
    #app .status-bar dl { flex: none; max-width: 100%; }
    #app .status-bar [role="status"] { display: block; min-height: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    @media not (pointer: coarse) { #app .pad { display: none; } }
    @media (width < 460px) { #app .game:not(.typed) .panel { display: none; } }
  }`

let hasFonts = false

/** For an arcade that has the page to itself. */
export function styleWholePage(): void {
  document.head.append(
    Object.assign(document.createElement('style'), { textContent: `${CSS} :root { color-scheme: dark; }` }),
  )
}

/**
 * Styles a shadow root as if its frame were the window. Media queries know only windows, so each is put to an unseen
 * iframe of the frame's size.
 */
export function styleFrame(root: ShadowRoot, frame: HTMLElement): void {
  addFonts()
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(
    CSS.replace(FONT_FACE, '')
      .replaceAll(':root', '#app')
      .replace(/([\d.]+)rem\b/g, (_, size) => `${size * PIXELS_PER_REM}px`)
      .replace(/(\d)d?(vw|vh|vmin)\b/g, (_, digit, unit) => digit + CONTAINER_UNITS[unit]) + FRAME_CSS,
  )
  root.adoptedStyleSheets = [sheet]

  const conditions = mediaRulesIn(sheet.cssRules).map(({ media }) => ({ media, text: media.mediaText }))
  const gauge = Object.assign(document.createElement('iframe'), { title: 'Size gauge' })
  const apply = (): void => {
    for (const { media, text } of conditions) {
      const verdict = gauge.contentWindow?.matchMedia(text)?.matches ? 'all' : 'not all'
      if (media.mediaText !== verdict) media.mediaText = verdict
    }
  }
  frame.append(gauge)
  new ResizeObserver(apply).observe(gauge)
  ensureHeight(frame)
}

/** An element with no height of its own gets one. A hidden element has no size at all, so this waits until it shows. */
function ensureHeight(frame: HTMLElement): void {
  const observer = new ResizeObserver(measure)
  function measure(): void {
    if (frame.getClientRects().length === 0) return
    observer.disconnect()
    frame.classList.toggle('unsized', frame.clientHeight === 0)
  }
  observer.observe(frame)
  measure()
}

/** Browsers ignore fonts that are declared inside a shadow root. */
function addFonts(): void {
  if (hasFonts) return
  hasFonts = true
  const fonts = new CSSStyleSheet()
  fonts.replaceSync(CSS.match(FONT_FACE)?.join('') ?? '')
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, fonts]
}

function mediaRulesIn(rules: CSSRuleList | undefined): CSSMediaRule[] {
  return [...(rules ?? [])].flatMap((rule) => [
    ...(rule instanceof CSSMediaRule ? [rule] : []),
    ...mediaRulesIn((rule as CSSGroupingRule).cssRules),
  ])
}
