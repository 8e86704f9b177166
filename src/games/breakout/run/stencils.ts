export interface Stencil {
  title: string
  /**
   * The left half and the middle column, row by row, which are mirrored. `o` is a plain brick and `t` a tough one.
   * Any other symbol is a level's.
   */
  rows: string
}

/** A run deals its walls from each deck in turn, without repeats. Each leaves a way round or through to the top. */
// biome-ignore format: a table, one wall to a row
export const DECKS: readonly { walls: number; stencils: readonly Stencil[] }[] = [
  {
    walls: 1,
    stencils: [
      { title: 'Kite',     rows: '....... ......o ....ooo ..ooooo .oooooo ..ooooo ....oo* .....Mo' },
      { title: 'Heart',    rows: '....... ...ooo. ..ooooo ..ooooo ..ooooo ...oooo ....oo* .....Mo' },
      { title: 'Umbrella', rows: '....... ....ooo ..ooooo .oooooo .oooooo .o.o.o* ......o .....Mo' },
    ],
  },
  {
    walls: 3,
    stencils: [
      { title: 'Visitor',  rows: '..o.... ...o... ..ooooo .oo*ooo .oooooo .o.oooo .o.tttt ...t... ....tt.' },
      { title: 'Bridge',   rows: '....... .oooooo .oooooo .oo*ooo .oottt. .ot.... .ot.... .tt....' },
      { title: 'Lanterns', rows: '..o...o .ooo.oo .o*o.oo .ooo.oo .ooo.o* .ttt.oo ..t..tt ......t' },
      { title: 'Crown',    rows: '.o..o.o .o..o.o .oo.ooo .oooooo .ooo*oo .oooooo .tttttt' },
      { title: 'Chevrons', rows: '.oo.... .oooo.. .oooooo .ttoooo ...tto* .oo..tt .oooo.. ...oooo .....tt' },
    ],
  },
  {
    walls: 3,
    stencils: [
      { title: 'Vault',    rows: '.oooooo .oooooo .oo==== .oo=o*o .oo=ooo .oo=ooo .tttttt .oEoooo .tttttt' },
      { title: 'Towers',   rows: '.ooo.oo .ooo.oo .o*o.oo .ooo.oo .ooo.o* .ooo.oo .ooo.oo .ttt.tt .ttt.tt .=t=.=E' },
      { title: 'Owl',      rows: '.oo.... .oooooo .ottto. .ot*too .ottto. .oooooo .oooooo ..ooooo ..ttttt ...#..#' },
      { title: 'Funnel',   rows: 'ooooooo ooo*ooo ooooooo oooooo. ttooo.. #ttoo.. .#tto.. ..#tt.. ...#t..' },
      { title: 'Terraces', rows: '.oooooo .oooo*o .tttttt ....... ooooo.. oo*oo.. ttttt.. ....... ..ooooo ..ttttt' },
    ],
  },
  {
    walls: 2,
    stencils: [
      { title: 'Citadel',  rows: '.t.t.t. .tttttt .tooooo .to*ooo .toottt .toot*t .toottt .tooooo .tttttt .==tEt=' },
      { title: 'Hive',     rows: '.tttttt .tootoo .to*too .tttttt .ootoot .oot*ot .tttttt .tootoo .tootoo .tt#tt#' },
      { title: 'Anvil',    rows: 'ttttttt ooooooo oo*oooo ttooooo .tttooo ...tto* ...ttoo .tttooo .tooooo .=ttttE' },
    ],
  },
  {
    walls: 1,
    stencils: [
      { title: 'Skull',    rows: '..ttttt .tttttt .tooooo .tttttt .t4*4tt .t444tt .ttttt* ..ttttt ..t4t4t ..4E4=4' },
      { title: 'Reactor',  rows: '.tttttt .tttttt .tt4444 .tt4ooo .tt4o*o .tt4ooo .tt4444 .tttttt .tttttt .=4E4=4' },
    ],
  },
]
