// On Linux with no locale set, a browser may give its language as "C" or "en-US@posix". uPlot would throw as it loads.
try {
  Intl.getCanonicalLocales(globalThis.navigator?.language)
} catch {
  Object.defineProperty(navigator, 'language', { value: 'en', configurable: true })
}
