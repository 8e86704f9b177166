// Writes src/ring.wav, the roar of the ring of fire: noise that darkens as it fades, over a falling tone.
import { writeFileSync } from 'node:fs'

const [RATE, COUNT] = [16_000, 12_000]
const wav = Buffer.alloc(44 + 2 * COUNT)
wav.write('RIFF....WAVEfmt ....................data')
const header = { 4: 36 + 2 * COUNT, 16: 16, 20: 0x10001, 24: RATE, 28: 2 * RATE, 32: 0x100002, 40: 2 * COUNT }
for (const [offset, value] of Object.entries(header)) wav.writeUInt32LE(value, Number(offset))
for (let index = 0, seed = 1, noise = 0; index < COUNT; index++) {
  const left = 1 - index / COUNT
  seed = (seed * 48_271) % 0x7fffffff
  noise += (seed / 0x3fffffff - 1 - noise) * 0.5 * left * left
  const tone = Math.sin(260 * left * left)
  wav.writeInt16LE(Math.round(16_000 * Math.min(1, index / 400) * left * (noise + 0.5 * tone)), 44 + 2 * index)
}
writeFileSync(new URL('src/ring.wav', import.meta.url), wav)
