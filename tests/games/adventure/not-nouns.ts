/** Words in the descriptions of No Such Place that, as used there, name nothing: verbs, adjectives and the like. */
export const NOT_NOUNS = `
above accurate addressed again ahead all allowed always any anyone anything anywhere are as asking assumed away b back
badly bare be beautiful been behaving being below bend beside best beyond bigger black blue both brass breathing brown
buried busy but came can cannot care carries catch checked circular clean clear climb close closed cockled collected
come comes coming common competent confident cooling copes copied could crosses curved curves cut deal dear deciduous
deep deleted delighted did die difficult dim distract disused do does done dong draw drawn drew drink dropped dry each
east eastward easy eight eleven else embroidered empty ends enjoy enough equal erase establish even ever every
everything exactly existing expected faint far fast fictitious fifth fifty find fine finest finish firm first five
flaps flat flicks floating folded four fourteen fresh full gives go goes going gone good great grey had hang hanging
hangs hard has have he hear heard heavily heavy held help here high him hold holding honed how hundred hung i if inked
is issued it itself join juts keep keeping keeps kept know known laid larger last lean left less let lie lies lift
light like little lived lives lock long longer look looked looks low lower lying m made make makem makes making many
mapping marked may meaning meant measured measuring mentioned mine minor missing more mostly mounts moved much must n neat
need neither never nicely nil nineteen ninth no nobody none north not note nothing notice o occurred official often
older ones only open opening or orange other overhead own p pass passed perfectly perished permitted person plain
planned praying proceed pronounce properly proud pulled purple put quite r ran rather reach read real realised red
reflected repay reversed ring roars roll rolled rubbed ruled runs safe said same say says scribbled search see seem
seen sent set sets seven sew she short shorter should show shows shut since single sit sits sitting six sixth sleeping
slightly small smaller smooth so soaking soft solid someone something somewhere sound south spaced speak splits
stamped stand standing stands starts stay steep stewed stick sticking sticks still stone stops straight strong struck
strung such sure t take taken takes tall taught tend than that them there they thick thin things think thinking third
thirsty though thought thousands three throw thrown tied tilted tired told too top traced tried two underfoot unfolded
unstuck until used very vilige wade wants warm was wedged well went were west what whatever when where which while
white who whole whose wide wiggly wild will within without working worn would writes yellow yet
`
  .trim()
  .split(/\s+/)
