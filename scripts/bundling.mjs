/** Vite would turn each top-level `const` into a `var`, which V8 must then read and check at each use in a hot loop. */
export const KEEP_CONSTANTS = { topLevelVar: false }
