/** What the part of the address after `#` says: `#/NAME?KEY=VALUE`. */
interface Route {
  /** A game's id, a page's name, or empty for the menu. */
  name: string
  query: URLSearchParams
}

export function readRoute(hash: string): Route {
  const [, name, query] = /^#?\/*([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) as string[]
  return { name: name.toLowerCase(), query: new URLSearchParams(query) }
}

export function writeRoute(name: string, query: Record<string, string> = {}): string {
  const search = new URLSearchParams(query).toString()
  return `#/${name}${search && `?${search}`}`
}
