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
        const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith('.css'))
        if (sheet?.type !== 'asset') this.error('The build made no style sheet.')
        delete bundle[sheet.fileName]
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk') file.code = file.code.replaceAll(PLACEHOLDER, () => JSON.stringify(sheet.source))
        }
      },
    },
  }
}
