import type { AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'

const EVERY_ADDRESS = ['0.0.0.0', '::']

/** Where a server can be opened. One that listens on every address is at none of those that stand for them all. */
export function describeAddresses(
  host: string,
  { address, port }: AddressInfo,
  interfaces = networkInterfaces,
): string {
  const urlOf = (name: string): string => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`
  if (!EVERY_ADDRESS.includes(address)) return `Myriad Arcade is at ${urlOf(host)}`
  const outside = Object.entries(interfaces()).flatMap(([name, addresses = []]) =>
    addresses
      // A link-local IPv6 address needs a zone, which browsers do not take.
      .filter(({ internal, family, scopeid }) => !internal && (family === 'IPv4' || (address === '::' && !scopeid)))
      .map((each) => `On a phone or another device, open ${urlOf(each.address)} (${name})`),
  )
  if (outside.length === 0) outside.push('This machine is on no network, so no other device can reach it.')
  return [`Myriad Arcade is at ${urlOf('127.0.0.1')}`, ...outside].join('\n')
}
