// The config keys behind the preset `million-lives`.
// biome-ignore format: a table reads best with a row to a key
export const TOY_KEYS = {
  sowing: { default: 'scattered', options: ['scattered', 'fronts'], group: 'Board', name: 'Sowing', help: 'Each species scattered by its share, or grass, sheep and wolves in spiral fronts.', words: 'start waves pattern' },
  word: { default: '', group: 'Board', name: 'Word in sheep', help: 'Written in sheep on a sown world, and by the command write.', words: 'text letters message', live: true, from: 'the next write or restart' },
  screen: { default: 'simulator', options: ['simulator', 'toy'], group: 'Board', name: 'Screen', help: 'The full panel, or a board that fills the window with a few brushes.', words: 'view interface million lives', cosmetic: true },
} as const
