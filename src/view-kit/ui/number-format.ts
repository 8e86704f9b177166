// On Linux with no locale set, a browser may give its language as "C" or "en-US@posix". uPlot would throw as it loads.
try {
  Intl.getCanonicalLocales(globalThis.navigator?.language)
} catch {
  Object.defineProperty(navigator, 'language', { value: 'en', configurable: true })
}

/** A bundler drops a module whose exports are unused, so importing this is also what keeps the repair above. */
export const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 })
