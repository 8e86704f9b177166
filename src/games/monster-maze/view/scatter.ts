/** From 0 up to 1, with no pattern, and always the same for the same whole numbers. */
export function scatter(x: number, y: number, salt: number): number {
  const mixed = Math.imul(x + 4099 * y + 1_000_003 * salt + 1, 0x9e3779b1)
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)
  return ((again ^ (again >>> 13)) >>> 8) / 2 ** 24
}
