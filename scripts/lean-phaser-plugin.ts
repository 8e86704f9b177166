import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import type { Plugin } from 'vite'

/** The switches that Phaser's own build sets. */
const FEATURES = { WEBGL_RENDERER: true, CANVAS_RENDERER: true, FEATURE_SOUND: false, WEBGL_DEBUG: false }

/** Phaser does not tree-shake, so the build takes it from its source, without the physics and sound that no game uses. */
export function leanPhaser(): Plugin {
  const folder = dirname(createRequire(import.meta.url).resolve('phaser/package.json'))
  const switches = Object.entries(FEATURES).map(([name, isOn]) => [`typeof ${name}`, String(isOn)])
  return {
    name: 'lean-phaser',
    apply: 'build',
    config: () => ({
      resolve: { alias: [{ find: /^phaser$/, replacement: join(folder, 'src/phaser-no-physics.js') }] },
      define: { ...Object.fromEntries(switches), global: 'globalThis' },
    }),
  }
}
