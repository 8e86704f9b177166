const PRIME_1 = 0x9e3779b185ebca87n
const PRIME_2 = 0xc2b2ae3d27d4eb4fn
const PRIME_3 = 0x165667b19e3779f9n
const PRIME_4 = 0x85ebca77c2b2ae63n
const PRIME_5 = 0x27d4eb2f165667c5n
const STRIPE_BYTES = 32

/** The checksum that may end a zstd frame: the low 32 bits of XXH64, with a seed of 0. */
export function frameChecksum(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  let at = bytes.length - (bytes.length % STRIPE_BYTES)
  let hash = (at > 0 ? hashStripes(view, at) : PRIME_5) + BigInt(bytes.length)
  for (; at + 8 <= bytes.length; at += 8) {
    hash = rotate(hash ^ round(0n, view.getBigUint64(at, true)), 27n) * PRIME_1 + PRIME_4
  }
  for (; at + 4 <= bytes.length; at += 4) {
    hash = rotate(hash ^ (BigInt(view.getUint32(at, true)) * PRIME_1), 23n) * PRIME_2 + PRIME_3
  }
  for (; at < bytes.length; at++) hash = rotate(hash ^ (BigInt(bytes[at]) * PRIME_5), 11n) * PRIME_1
  return Number(BigInt.asUintN(32, fold(fold(fold(hash, 33n) * PRIME_2, 29n) * PRIME_3, 32n)))
}

function hashStripes(view: DataView, end: number): bigint {
  const lanes = BigUint64Array.of(PRIME_1 + PRIME_2, PRIME_2, 0n, -PRIME_1)
  for (let word = 0; word < end / 8; word++) lanes[word & 3] = round(lanes[word & 3], view.getBigUint64(word * 8, true))
  const joined = rotate(lanes[0], 1n) + rotate(lanes[1], 7n) + rotate(lanes[2], 12n) + rotate(lanes[3], 18n)
  return lanes.reduce((hash, lane) => (hash ^ round(0n, lane)) * PRIME_1 + PRIME_4, joined)
}

function round(lane: bigint, word: bigint): bigint {
  return BigInt.asUintN(64, rotate(BigInt.asUintN(64, lane + word * PRIME_2), 31n) * PRIME_1)
}

function rotate(value: bigint, bits: bigint): bigint {
  const word = BigInt.asUintN(64, value)
  return BigInt.asUintN(64, word << bits) | (word >> (64n - bits))
}

function fold(value: bigint, bits: bigint): bigint {
  const word = BigInt.asUintN(64, value)
  return word ^ (word >> bits)
}
