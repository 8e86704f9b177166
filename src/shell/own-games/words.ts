/** A name from code, such as `bestWave` or `my-game`, as words. */
export function nameInWords(name: string): string {
  const words = name.replace(/([a-z])([A-Z])|[-_]/g, '$1 $2').toLowerCase()
  return words.replace(/^./, (first) => first.toUpperCase())
}
