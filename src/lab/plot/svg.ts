import { printable } from '../../engine/text/wording.ts'

/** A part of a picture. The page makes elements of it, and a file takes it as text. */
export interface Shape {
  tag: string
  attributes: Record<string, string | number>
  children: (Shape | string)[]
}

export function shape(tag: string, attributes: Shape['attributes'], ...children: Shape['children']): Shape {
  return { tag, attributes, children }
}

export function toMarkup({ tag, attributes, children }: Shape): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escapeText(String(value))}"`)
  const inner = children.map((child) => (typeof child === 'string' ? escapeText(child) : toMarkup(child))).join('')
  return `<${tag}${pairs.join('')}>${inner}</${tag}>\n`
}

function escapeText(text: string): string {
  return printable(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}
