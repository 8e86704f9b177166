import type { Inspection } from '../../probe.ts'

const FIRST_NAMES =
  `Clover Bramble Hazel Barley Tansy Pippin Sorrel Maple Thimble Juniper Moss Bracken Poppy Rowan Fennel
  Button Willow Acorn Teasel Marigold Pebble Nettle Dumpling Heather Biscuit Aspen Truffle Yarrow Parsnip Linden Toffee`.split(
    /\s+/,
  )
const PLACES = 'Wool Fern Dew Thistle Oat Mist Cloud Briar Honey Frost Amber Rush Puddle'.split(' ')
const ENDINGS = 'foot field brook down wick combe worth hollow bank ridge dale'.split(' ')

/** It follows from the serial, so a link names the same sheep for everybody. The lists' lengths share no factor. */
export function nameOf({ serial }: Pick<Inspection, 'serial'>): string {
  const [first, place, ending] = [FIRST_NAMES, PLACES, ENDINGS].map((list) => list[serial % list.length])
  return `${first} ${place}${ending}`
}
