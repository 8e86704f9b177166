import { type Plugin, runnerImport } from 'vite'
import { OWN_PACKAGE } from './bundling.mjs'

type Schemas = typeof import('./json-schemas.ts')

const SOURCE = './scripts/json-schemas.ts'

/** Publishes `schemas/*.json`. The games are loaded through Vite, because they find their levels by glob. */
export function schemasPlugin(): Plugin {
  const load = async (): Promise<Record<string, string>> => {
    const { module } = await runnerImport<Schemas>(SOURCE, { logLevel: 'error', resolve: OWN_PACKAGE })
    return module.SCHEMAS
  }
  return {
    name: 'schemas',
    async generateBundle() {
      for (const [fileName, source] of Object.entries(await load())) this.emitFile({ type: 'asset', fileName, source })
    },
    configureServer(server) {
      server.middlewares.use('/schemas', (request, response, next) => {
        load().then((files) => {
          const schema = files[`schemas${request.url}`]
          if (schema) response.setHeader('Content-Type', 'application/json').end(schema)
          else next()
        }, next)
      })
    },
  }
}
