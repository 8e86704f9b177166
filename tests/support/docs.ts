import { readFileSync } from 'node:fs'

/** The code of a page's fenced blocks in one language, in order. */
export function codeBlocks(file: string, language: string) {
  const blocks = [...readFileSync(file, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms'))]
  if (blocks.length === 0) throw new Error(`${file} has no ${language} blocks.`)
  return blocks.map(([, code]) => code)
}
