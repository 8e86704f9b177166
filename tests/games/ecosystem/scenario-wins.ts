const moves = (text: string) => text.split(' ')

/** Input that wins each scenario at par. A search found them. */
export const WINS = {
  '02-a-match-for-the-wolf': moves(
    'up up up up wait up up up right ability right right right right right right left up left left up',
  ),
  '03-the-shepherd': [
    'tick 7',
    'place belladonna 6 6',
    'tick 2',
    'place belladonna 2 4',
    'tick 4',
    'place belladonna 7 5',
    'tick',
    'place belladonna 6 5',
    'tick 16',
  ],
  '04-three-placements': ['place cyberSheep 4 5', 'place cyberSheep 13 2', 'place cyberSheep 4 1', 'tick 17'],
  '05-the-long-winter': moves(
    'wait left left left left up up up right wait right up wait right right right right right wait down down wait ' +
      'down wait right down down down up wait wait right left wait wait right wait up wait right left up down down ' +
      'wait left right right up wait up wait down down wait down wait up wait up',
  ),
  '06-round-the-world': moves('down speed left left left down down left right down left left down speed up up'),
  '07-the-fairy-ring': moves(
    'up up ability up-left down-left left down-left down-right down-left down down-right ability ability up-left ' +
      'right down-right right right right right right ability ability up-right up-left up-right left up up up up ability ability',
  ),
}
