export interface Stencil {
  title: string
  /**
   * The left half and the middle column, row by row, which are mirrored. `o` is a plain brick and `t` a tough one.
   * Any other symbol is a level's.
   */
  rows: string
}

/** A run deals its walls from each deck in turn, without repeats. */
// biome-ignore format: a table, one wall to a row
export const DECKS: readonly { walls: number; stencils: readonly Stencil[] }[] = [
  {
    walls: 1,
    stencils: [
      { title: 'Kite',     rows: '.....oo ...oooo ..ooooo .oooooo ..ooooo ...oooo .....o* ......M' },
      { title: 'Heart',    rows: '..ooo.. .ooooo. .oooooo .oooooo ..ooooo ...oooo ....oo* ......M' },
      { title: 'Umbrella', rows: '....ooo ..ooooo .oooooo .oooooo .oooooo .o.o.o* ......o ......M' },
    ],
  },
  {
    walls: 3,
    stencils: [
      { title: 'Visitor',  rows: '..o.... ...o... ..ooooo .oo*ooo .oooooo .o.oooo .o.oooo ...t... ....tt.' },
      { title: 'Bridge',   rows: '....... .oooooo .oooooo .oo*ooo .oootto .ot.... .oo.... .oo....' },
      { title: 'Lanterns', rows: '..o...o .ooo.oo .o*o.oo .ooo.oo .ooo.o* .oto.oo ..t..oo ......t' },
      { title: 'Crown',    rows: '.o..o.o .o..o.o .oo.ooo .oooooo .ooo*oo .oooooo .tototo' },
      { title: 'Chevrons', rows: '.oo.... .oooo.. .oooooo ...oooo .....o* .oo.... .oooo.. ...oooo .....tt' },
    ],
  },
  {
    walls: 4,
    stencils: [
      { title: 'Vault',    rows: '.oooooo .oooooo .oo==== .oo=oo* .oo=ooo .oo=ooo .tttttt .oooooE .tttttt' },
      { title: 'Towers',   rows: '.ooo.oo .ooo.oo .o*o.oo .ooo.oo .ooo.oo .ooo.oo .ooo.oo .ttt.tt .ttt.tt .=t=.=E' },
      { title: 'Owl',      rows: '.oo.... .oooooo .ottto. .ot*too .ottto. .oooooo .oooooo ..ooooo ..ttttt ...#..#' },
      { title: 'Funnel',   rows: 'ooooooo oooooo* ooooooo oooooo. ttooo.. #ttoo.. .#tto.. ..#tt.. ...#t..' },
      { title: 'Terraces', rows: '.oooooo .ooooo* .tttttt ....... ooooo.. ooooo.. ttttt.. ....... ..ooooo ..ttttt' },
      { title: 'Weave',    rows: '.ototot .tototo .ototot .oo.oo* .oo.oo. .ototot .tototo .ototot .oo.oo. .tt.tt.' },
    ],
  },
  {
    walls: 3,
    stencils: [
      { title: 'Citadel',  rows: 't.t.t.t ttttttt ttooooo ttttttt ttoottt ttoott* ttoottt ttooooo ttttttt .==tt==' },
      { title: 'Hive',     rows: 'ttttttt ttootoo ttootoo ttttttt tootoo* tootoot ttttttt ttootoo ttootoo .tt#tt#' },
      { title: 'Anvil',    rows: 'ttttttt ttttttt ooooooo ttttttt .tttooo ...tto* ...tttt .tttttt ttttttt ==ttttE' },
      { title: 'Organ',    rows: 'tt.tt.t tt.tt.t tt.tt.t tt.tt.t ttttttt oooooo* ttttttt tt#tt#t tt.tt.t tt.tt.t' },
    ],
  },
  {
    walls: 1,
    stencils: [
      { title: 'Skull',    rows: '.tttttt ttttttt ttooooo ttttttt tt===tt tt=*=tt .tttttt ..ttttt ..ttttt ..t=t=E' },
      { title: 'Reactor',  rows: 'ttttttt ttttttt ttt==== ttt=ooo ttt=oo* ttt=ooo ttt=ttt ttttttt ttttttt ==tt==E' },
    ],
  },
]
