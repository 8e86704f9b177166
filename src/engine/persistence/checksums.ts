const ADLER_MODULUS = 65_521
/** After this many bytes both sums still fit in a signed 32-bit integer. */
const ADLER_STRETCH = 2048

const CRC_OF_BYTE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0)
  return crc
})

/** The checksum that ends zlib data (RFC 1950). */
export function adler32(bytes: Uint8Array): number {
  let low = 1
  let high = 0
  for (let index = 0; index < bytes.length; ) {
    for (const end = Math.min(index + ADLER_STRETCH, bytes.length); index < end; index++) {
      low += bytes[index]
      high += low
    }
    low %= ADLER_MODULUS
    high %= ADLER_MODULUS
  }
  return ((high << 16) | low) >>> 0
}

/** The checksum that ends gzip data (RFC 1952). */
export function crc32(bytes: Uint8Array): number {
  let crc = -1
  for (let index = 0; index < bytes.length; index++) crc = CRC_OF_BYTE[(crc ^ bytes[index]) & 255] ^ (crc >>> 8)
  return ~crc >>> 0
}
