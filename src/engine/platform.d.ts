// All that the engine and the rules may use beyond ECMAScript. Only tsconfig.rules.json reads this file.

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean })
  decode(bytes: Uint8Array): string
}

interface ImportMeta {
  glob<Module>(
    pattern: string,
    options?: { query?: string; import?: string; eager?: false },
  ): Record<string, () => Promise<Module>>
  glob<Module>(pattern: string, options: { query?: string; import?: string; eager: true }): Record<string, Module>
}

declare const console: { warn(text: string): void }

declare function atob(base64: string): string
