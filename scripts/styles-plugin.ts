import { parse } from 'node:path'
import type { Plugin } from 'vite'

const PLACEHOLDER = '__ARCADE_CSS__'

/** Puts the build's one style sheet into the module that asks for it, since a shadow root needs it as text. */
export function stylesAsText(): Plugin {
  return {
    name: 'styles-as-text',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle): void {
        const sheet = Object.values(bundle).find(({ fileName }) => /^assets.*\.css$/.test(fileName))
        if (sheet?.type !== 'asset') this.error('The build made no style sheet.')
        delete bundle[sheet.fileName]
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk') file.code = file.code.replaceAll(PLACEHOLDER, () => JSON.stringify(sheet.source))
        }
      },
    },
  }
}

/**
 * Turns `import 'reachable.css'` into the import of a real style sheet, which the game's own build then takes in. It
 * holds the CSS of all that the module may load, less what is in the sheet of the product's `start`, which comes first.
 */
export function reachableStyles(): Plugin {
  const styles = new Map<string, string>()
  const importers = new Map<string, string>()
  return {
    name: 'reachable-styles',
    resolveId: {
      order: 'pre',
      filter: { id: /^reachable\.css$/ },
      handler(_, importer = ''): { id: string; external: 'absolute' } {
        const fileName = `product-${parse(importer).name}.css`
        importers.set(fileName, importer)
        return { id: `./${fileName}`, external: 'absolute' }
      },
    },
    transform: { filter: { id: /\.css$/ }, handler: (css, id) => void styles.set(id, css) },
    generateBundle(): void {
      const reach = (id: string, found = new Set<string>()): Set<string> => {
        if (found.has(id)) return found
        const { importedIds = [], dynamicallyImportedIds = [] } = this.getModuleInfo(id) ?? {}
        found.add(id)
        for (const next of [...importedIds, ...dynamicallyImportedIds]) reach(next, found)
        return found
      }
      const start = importers.get('product-start.css') ?? this.error('The product asks for no styles.')
      for (const [fileName, importer] of importers) {
        const earlier = importer === start ? new Set() : reach(start)
        const source = [...reach(importer)].map((id) => (earlier.has(id) ? '' : (styles.get(id) ?? ''))).join('')
        this.emitFile({ type: 'asset', fileName, source })
      }
    },
  }
}
