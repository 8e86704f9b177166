import { expect, test } from 'vitest'
import { folderWith, myriad } from '../support/cli.ts'

const GAME = `import { defineGame } from 'myriad-arcade'
export default defineGame({ id: 'fuse', components: {}, config: { length: 9 }, setup() {}, systems: {
  burn(world): void {
    if (world.tick === world.config.length) throw new Error('bang')
  },
} })`

test("a sweep's workers take a TypeScript game by its path, and name the line and system of its error", () => {
  const cwd = folderWith({ 'fuse.ts': GAME })
  expect(myriad('sweep fuse.ts --vary length=9,2 --ticks 3 --jobs 1', { cwd })).toMatchObject({
    status: 2,
    stdout: 'config.length,seed,tick,status,entities\n9,1,3,playing,0\n',
    stderr: 'fuse.ts:4: The system "burn" failed: bang\n',
  })
})
