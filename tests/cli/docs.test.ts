import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const PAGE = 'docs/command-line.md'

test.each(readdirSync('src/cli/commands'))('the manual names every option in %s', async (file) => {
  const { command } = await import(`../../src/cli/commands/${file.replace('.ts', '')}.ts`)
  const page = readFileSync(PAGE, 'utf8')
  expect(Object.keys(command.flags).filter((flag) => !page.includes(`--${flag}`))).toEqual([])
})
