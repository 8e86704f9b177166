# Spoilers from here on. The format is described in docs/stories.md.
title: No Such Place
plot: The Survey has sent you to rub a village off the map. It should not take long.
intro: |
  Every map has one lie in it, put there to catch copyists. Most draughtsmen settle for a pond. The man who drew Sheet 114 put in an entire village, with a church, and the Survey printed forty thousand before anyone tried to go there.

  He cannot be asked why. He left his desk one evening last spring, and his coat is still on the peg.

  So they have sent a Corrector, and you are the best they have: thirty-eight years old, eleven islands abolished, never a smudge. You were asked whether there was any reason you should not take this one. You said there was none.

  You lay the sheet flat, lean over it a little further than is usual, and step down.

rooms:
  - id: margin
    name: The Margin
    symbol: M
    at: [0, 3]
    picture:
      - road 24 14 8 6, print 10 4
      - { if: open box, draw: box-open 11 11, else: box-shut 11 12 }
    description: >-
      Clean white paper, firm underfoot. Along its edge runs the black border of the map, and beyond that, eastward,
      a road sets off into the green. The legend is to the north. Your dispatch box has been sent on ahead, and
      sits beside the small print.
    exits: { north: legend, east: road }
    features:
      - id: box
        name: dispatch box
        words: case despatch
        parts: lid leather
        mentions: initials
        container: closed
        description: Survey issue, in black leather. The initials on the lid are M.A. You have never had much use for the rest.
      - id: print
        name: small print
        words: imprint text
        parts: sheet
        description: '"Sheet 114. Drawn by T. Askew. The representation of a road is no evidence that anyone will come down it." It is a common enough surname.'
    scenery:
      border, edge line stroke: Ruled in one stroke, without breathing. You were taught to do it the same way.
      road, green, east: It goes east, in two confident lines.
      legend, frame, north: It is just to the north, in a frame of its own.
      coat, peg desk stairs: Still up at the office. You go round by the stairs now, so as not to see it.
      lie, pond copyists: You would have put in a very small pond.
      islands, smudge: You still know all eleven. You are the only one who does.
      church, east: It is east of here, with the rest of the lie.

  - id: legend
    name: The Legend
    symbol: L
    at: [0, 2]
    picture: ink 1 0 27 24, bare 2 1 25 22, tree 3 4, marsh 11 8, windmill 19 4, print 4 13, scale-bar 4 18
    description: >-
      One of everything stands here in a row, with a label: a tree, a marsh, a windmill. It is like a zoo for
      scenery. The scale bar lies across the bottom, not quite flat. The margin is back to the south.
    exits: { south: margin }
    features:
      - id: bar
        name: scale bar
        words: ruler
        parts: end
        mentions: inch mile
        description:
          - One inch to the mile, in black and white.
          - if: not carrying pencil
            say: One end is tilted. Things that roll across a map do tend to finish under it.
    scenery:
      tree, oak trees: '"Tree (Deciduous)." It stands for all of them, and looks tired.'
      marsh, tufts reeds: Three tufts, and perfectly dry.
      windmill, mill sails: '"Windmill (Disused)." It was drawn disused. It has never known anything else.'
      label, labels error row zoo scenery frame bottom: The last label in the row has nothing beside it. It says "Error (Mine)."
      margin: It is south of here, keeping out of things.

  - id: road
    name: Unfenced Road
    symbol: r
    at: [1, 3]
    picture:
      - road 0 14 32 6, signpost 5 6
      - { if: done unbar, draw: crumbs 14 18, else: cross 12 0 }
    description:
      - The road runs east between fields of even green tint, past a signpost.
      - if: done unbar
        say: Nothing is left of the cross but crumbs, and the village lies open.
        else: >-
          Then it stops. Someone at Head Office has struck out the village with a pencil cross, and down here it is
          as tall as a barn.
    exits:
      west: margin
      east:
        to: green
        if: done unbar
        else: The cross bars the road. It is only pencil, but it is pencil from Head Office.
    features:
      - id: cross
        words: mark graphite strokes
        parts: pencil
        mentions: barn
        if: not done unbar
        leads: east
        description: Two strokes of soft graphite, meaning "deal with this". It comes off on your finger.
        replies:
          rub, touch: Your thumb only spreads it. You were issued with something for this.
          press, pull, hit, jump: It has the whole weight of the department behind it.
      - id: crumbs
        parts: cross
        if: done unbar
        description: Grey, and official.
        replies:
          erase, rub, rub out: It is gone. You do not leave things half erased.
      - id: signpost
        words: sign post
        description: '"MAYCOME, 1/4 inch." At the Survey they pronounce it "Makem". You have taken care never to say it at all.'
    scenery:
      fields, field tint grass green streak: Survey Green No. 2, laid on without a streak.
      village, east: It is just to the east, not existing.
      road, track lane, east: Under fourteen feet wide, and in good repair.

  - id: green
    name: The Green
    symbol: G
    at: [2, 3]
    picture: sun 5 -74, scribble 0 21 32 5, lane 13 -6 6 42, road 0 14 32 6, cow 5 2
    description: >-
      You expected a competent forgery. But the grass is scribbled, the sun has eyelashes, and in the middle of the
      green stands a cow rather larger than the church. The finest draughtsman in the country drew this, and he drew
      it on purpose. The church is north, the street east, and washing flaps to the south.
    exits: { north: church, south: drying, east: street, west: road }
    features:
      - id: cow
        words: animal purple
        parts: legs leg horns udder spare
        description: Purple, with five legs. You find that you know the fifth is a spare. You cannot think how you know it.
        replies:
          moo: She corrects your spelling.
          talk: '"Moo," says the cow, spelling it with three Os.'
          touch, hug: She is faintly waxy. Her name, you do not remember, is Mrs. Wednesday.
          climb, ride: There are no contours on her, and you would not know how high you were.
          milk: You would need a ladder, and a very large jug.
    scenery:
      sun, eyelashes lashes corner: It is wedged in the top corner of the sky, and delighted to see you.
      grass, scribble pen loops edges middle forgery: Wild loops, going over the edges. Look closely, and each has been copied with a mapping pen, exactly.
      church, north: It comes up to the cow's shoulder. The way in is north.
      shoulder: The cow's. It has weather of its own.
      street, east: It is east of here.
      washing, south: It is south of here, sticking straight out.

  - id: drying
    name: Drying Ground
    symbol: D
    at: [2, 4]
    picture:
      - washing 5 5, basket 17 18
      - { if: not open basket, draw: lid 17 16 }
    description: >-
      A washing line is strung between two poles, with a laundry basket beneath. On the line hang a long shirt and
      a small yellow dress. There are only ever the two. The green is north.
    exits: { north: green }
    features:
      - id: basket
        name: laundry basket
        words: hamper wicker
        parts: lid
        container: closed
        description: Wicker, with a lid. It sits heavily for its size.
    scenery:
      washing line, clothes clothesline poles pole wind: The washing sticks straight out, though there is no wind. Wind is hard to draw.
      shirt, long cuff cuffs ink: There is ink on the right cuff. There always was.
      dress, small yellow triangle hem stitches: A triangle, age about seven. The hem has been let down by someone who could not sew, in perfectly even stitches.
      green, cow: North, under the cow.

  - id: church
    name: Church with Spire
    symbol: "+"
    at: [2, 2]
    picture:
      - church 11 10
      - { if: not visited spire, draw: cap 11 6 }
    description: >-
      It is bigger inside, though not by much: one pew, one hassock, and a bell rope hanging by the ladder that goes
      up the spire. A brass plaque is set in the wall. The green is south, and a smell of cold tea comes from the west.
    exits: { south: green, west: ring, up: spire }
    features:
      - id: rope
        name: bell rope
        words: pull sally
        mentions: card
        description: A card is tied to it. "The church has no clock. Please ring when it is opening time."
      - id: hassock
        words: cushion kneeler
        mentions: envelope
        description: Embroidered with an envelope. It has been moved so often that it has worn a patch on the floor, and not by praying.
        replies:
          sit: You try the pew, and then the hassock. It slides aside at a touch, from long habit.
      - id: smell
        name: smell of tea
        mentions: sugar cold
        leads: west
        description: Stewed, no sugar. It is coming from the west.
        replies:
          smell: Stewed, no sugar. It is coming from the west, and from about thirty years ago.
      - id: ladder
        words: rungs
        leads: up
        description: It has as many rungs as there was patience for.
      - id: plaque
        words: brass memorial
        description: '"Nobody is buried here. Nobody in this village is allowed to die. By Order." It was the winter your mother did, and you had views.'
    scenery:
      pew, seat bench person: Room for one tall person and one short.
      spire, steeple, up: It is up the ladder.
      patch: Someone keeps something under that hassock.
      clock: There is none. You had not done clocks yet.
      green: South, through the porch.
      porch, arch: An arch, more or less.

  - id: spire
    name: Top of the Spire
    symbol: "^"
    at: [2, 1]
    picture:
      - spire 11 12, bird 21 10, bird 27 6
      - { if: done ring-bell, draw: dong -7 20 }
    description:
      - You come out beside the bell, level with the cow's ear, and the whole sheet lies below you.
      - if: done flatten
        say: The crease is a faint line now.
        else: To the east a great crease splits the country.
      - Past it are a hill and a river, and past those the name of the village, lying in a field. The ladder goes down.
    exits: { down: church }
    features:
      - id: view
        name: name
        words: letters word maycome
        parts: village field gap capitals view sheet country
        description: MAYCOME, in capitals. From here you can see a gap after the third letter, a hair too wide. He never spaced a word badly in his life.
      - id: bell
        description: It says DONG on it, to be on the safe side.
        replies:
          ring, pull, press, hit, knock: Not from up here, you won't. There is a rope below.
      - id: rungs
        name: ladder
        leads: down
        description: It looks shorter from above.
    scenery:
      cow, ear: She flicks the ear. You hold on.
      crease, fold line street end: It is where the sheet has been folded, beyond the end of the street.
      hill, rings stack: A neat stack of brown rings.
      river, bridge: A blue line, with no bridge marked.

  - id: ring
    name: The Tea Ring
    symbol: O
    at: [1, 2]
    picture:
      - { if: done blot, draw: stain 5 1, else: "tea 5 1, comma 15 18" }
      - notice 15 9
    description:
      - if: done blot
        say: A faint brown stain curves away on both sides, quite dry.
        else: A moat of cold tea, perfectly circular, curves away on both sides. Something dark lies at the bottom.
      - A notice stands on the bank. The church is east.
    exits: { east: church }
    features:
      - id: tea
        words: moat ring pond water liquid puddle spill lake
        parts: bottom stain
        mentions: sugar something dark shape thing
        description:
          - if: done blot
            say: Only a stain now. It will always show.
            else: Too deep to wade. The dark shape is curved, and has rolled here from somewhere. A spill this size wants soaking up.
        replies:
          drink: Stewed, no sugar, and eight months old. You would know it anywhere.
          swim, enter, take, search:
            - if: done blot
              say: There is only the stain.
              else: It is far over your head, and you are wearing your good skirt. It wants soaking up.
      - id: notice
        words: sign board
        parts: cup feature
        description: '"Not a feature. I put my cup down to look at the village, and looked for longer than I meant to. T.A."'
    scenery:
      bank, sides shore: The paper has cockled here, as paper will.
      church: It is east of here.

  - id: street
    name: High Street
    symbol: H
    at: [3, 3]
    picture: lane 13 -7 6 44, road 0 14 32 6, red-shop -1 1, pink-shop 6 1, red-shop 18 1, pink-shop 25 1, red-shop 23 14
    description: >-
      Six houses lean together, each with a corkscrew of smoke. Five of them are sweet shops. The sixth is the inn,
      whose door is north under a painted sign. The post office is south, the green west, and the street goes on east.
    exits:
      north:
        to: inn
        door: inn-door
        else: The inn door is locked. A card on it says "Closed until the bell goes."
      south: post
      west: green
      east: crease
    features:
      - id: inn-door
        name: inn door
        words: pub tavern
        parts: handle keyhole lock
        mentions: card bell
        door: locked
        description: It has a handle and no keyhole. A card says "Closed until the bell goes."
        replies:
          knock: Nobody comes. The card is quite clear about the bell.
      - id: shops
        name: sweet shops
        words: sweets houses
        parts: windows jars
        description: Every shop is shut, and every jar is full of the yellow ones. A child's idea of an economy.
        replies:
          buy, purchase, take, eat: They are shut. The shopkeepers were going to be drawn after tea.
          enter, open, knock: The doors are only drawn on. It was the windows that mattered.
    scenery:
      smoke, corkscrew chimney chimneys: The chimneys stick out at right angles to the roofs. The smoke copes.
      roofs: Red, and steep.
      sign, painted man arms: '"The Busy Man." It shows him from behind.'
      post office: It is to the south.
      green: It is to the west.

  - id: post
    name: Post Office
    symbol: P
    at: [3, 4]
    picture: post-office 6 6
    description: >-
      A counter with a drawer in it, and behind that a rack of pigeonholes, all empty but one. A poster gives the
      hours of collection. The street is north.
    exits: { north: street }
    features:
      - id: drawer
        words: till
        parts: lock keyhole stationery
        mentions: label
        container: locked
        description: It has a small brass lock, and a label. "Stationery. Postmistress is at church."
      - id: pigeonholes
        words: rack pigeon pigeonhole holes hole
        parts: outgoing
        description: The one marked OUTGOING is worn smooth with use, and would repay a search.
    scenery:
      counter, desk kitchen table: It is exactly the height of a kitchen table.
      poster, hours collection sender: '"Letters will be collected when the sender has thought how to put it."'
      street: It is to the north.
      postmistress, church hands: She is at church. She has never been anywhere else, as hands were too difficult.

  - id: inn
    name: The Busy Man
    symbol: I
    at: [3, 2]
    picture:
      - inn 6 6
      - { if: not locked inn-door, draw: lit-door 15 20 }
    description: >-
      The artist had never been inside an inn, and has assumed it is like a kitchen. A black stove roars in the
      corner. Two chairs are drawn up to a table, and a tear in the floor leads down. The door is south.
    exits:
      south: { to: street, door: inn-door }
      down: back
    features:
      - id: stove
        words: range fire oven hob hotplate cooker
        parts: flames zigzags top black
        mentions: home corner
        description: The flames are orange zigzags, but the flat top is properly hot. At home there was always something standing on it.
        replies:
          touch: You were told about that at the time.
          open, burn: It is doing very well as it is.
      - id: tear
        words: hole rip
        leads: down
        description: The paper has been worn right through here. You could climb down.
    scenery:
      table, kitchen end work: One end is kept clear for work. The other end is lower, and has crayon on it.
      crayon: Purple, mostly.
      chairs, chair cushion cushions: One has three cushions on it, so that a person could reach the table.

  - id: back
    name: The Back of the Sheet
    symbol: b
    at: [3, 1]
    picture:
      - tear 4 3, nest 12 17
      - { if: done reflect, draw: forward 12 12, else: backward 12 12 }
    description: >-
      Dim, and hung with threads of linen backing. The village shows through overhead like stained glass. Someone
      has been sleeping here, in a nest of pencil shavings, and has left some writing on the ceiling. The tear
      leads up.
    exits: { up: inn }
    features:
      - id: writing
        words: note message handwriting script
        parts: ceiling
        mentions: engraver error name tea authority
        description:
          - if: done reflect
            say: '"To the Corrector. There is one real error on this sheet. A mark has dropped out of the name, and I heard it roll toward my tea. You have my authority to put it back. I have tried to say it without, and it only comes out as a place. T.A."'
            else: It runs from right to left, every letter reversed. An engraver writes that way without thinking. You would need to see it reflected.
      - id: shavings
        words: nest bed
        parts: cedar curl
        mentions: pencil
        description: Cedar, each one taken off in a single curl. Whatever he cut them with may still be in there.
      - id: way-up
        name: tear
        words: hole rip
        leads: up
        description: Light from the stove comes down through it.
    scenery:
      threads, linen backing: The Survey mounts its best sheets on linen, so that they will stand being unfolded again and again.
      village, glass stained light stove cow: From underneath you can see the pinpricks. He traced it from something, point by point.
      pinpricks, points: Thousands. It must have taken him a year of evenings.

  - id: crease
    name: The Crease
    symbol: V
    at: [4, 3]
    picture:
      - road 0 14 32 6, milestone 6 8
      - { if: done flatten, draw: crease 18 -108 2 184, else: ravine 14 -108 10 184 }
    description:
      - if: done flatten
        say: The street crosses a faint, warm crease and goes on east toward a hill.
        else: >-
          The street ends at a crease, where the sheet has been folded and unfolded until it is a ravine. On the far
          side, to the east, you can see a hill.
      - A milestone stands at the edge.
    exits:
      west: street
      east:
        to: hill
        if: done flatten
        else: The crease is too deep to climb and too wide to jump. It would have to be flattened.
    features:
      - id: fold
        name: crease
        words: ravine fold chasm gap gorge
        parts: edge side paper sheet
        mentions: breast pocket
        leads: east
        description:
          - if: done flatten
            say: Flat enough to pass inspection.
            else: It takes years in a breast pocket to make one like this. Still, a crease is a crease, and you know what is done about them in shirts.
        replies:
          jump: Correctors do not jump.
    scenery:
      milestone, stone home inches: '"HOME, 2 inches." It does not say whose.'
      hill, steps, east: It is to the east, going up in steps.
      street: It runs back west to the village.
      shirts: One irons them.

  - id: hill
    name: Foot of the Hill
    symbol: h
    at: [5, 3]
    picture:
      - hill 4 -4
      - { if: done scale, draw: rope 16 8, else: loose-line 3 22 }
    description:
      - >-
        The hill goes up in contours, each a smooth brown cliff of fifty feet. The lowest has come unstuck.
        High above, a pillar juts from the summit.
      - { if: done scale, say: Your line hangs down from it. }
      - You can hear a river to the north, and the crease is west.
    exits:
      west: crease
      north: river
      up:
        to: summit
        if: done scale
        else: The cliffs are sheer. You would need a line, and some way of making it catch on the pillar.
    features:
      - id: pillar
        words: summit top trig point hill cliff cliffs
        parts: triangulation
        mentions: feet curve
        leads: up
        description: A triangulation pillar, at the top of the cliffs. Something with a curve to it would catch there nicely, if it had a line on it.
      - id: hanging-line
        name: line
        words: rope hanging
        parts: contour
        if: done scale
        leads: up
        description: It is the same height all the way along, which makes it very easy to climb.
      - id: far-river
        name: river
        parts: noise
        leads: north
        description: It is north of here, making a noise like a ruled line.
        replies:
          listen: The river, to the north, is making a noise like a ruled line.
    scenery:
      loops, lowest contours brown: The gum has perished. Somewhere a valley is missing fifty feet.
      gum, valley: Not your department.
      crease: West, and behaving itself.

  - id: summit
    name: The Summit
    symbol: A
    at: [6, 3]
    picture:
      - pillar 10 6, height 21 -6
      - { if: open tin, draw: tin-open 16 9, else: tin-shut 16 9 }
    description: >-
      Three hundred feet, and says so. From here every road on the sheet can be seen to bend very slightly toward
      one blank place in the north. A biscuit tin has been left against the pillar, out of the weather. The line
      leads down.
    exits: { down: hill }
    features:
      - id: tin
        name: biscuit tin
        words: box
        parts: lid top
        mentions: dog terrier wardrobe receipts
        container: closed
        description: It has a terrier on the lid. It lived on top of his wardrobe, and you were told it held receipts.
      - id: line-down
        name: line
        words: rope contour
        leads: down
        description: Made fast to the pillar, with a knot you are rather proud of.
    scenery:
      pillar, trig point knot feet height: Everything else on the map is measured from here. So this is what he was measuring it from.
      roads, road sheet view tolerance: It is within the permitted tolerance. It is exactly the permitted tolerance.
      blank, place name: A patch of bare paper, beyond the name.
      hill, cliffs contours, down: You are on top of it. The line leads down.
      patch: Bare, and a long way off.

  - id: river
    name: River Bank
    symbol: "~"
    at: [5, 2]
    picture:
      - pond -12 7, river -2 8 69 12, marsh 42 23, marsh 52 3
      - { if: done span, draw: bridge 12 5, else: guide-dots 12 7 }
    description:
      - A river goes by, deep and blue, with its own name floating in it.
      - if: done span
        say: Your bridge carries the path over it to the north.
        else: The path stops at the bank and starts again on the north side. Between are four faint dots, where a bridge was planned and left for someone else to draw.
      - The hill is south.
    exits:
      south: hill
      north:
        to: name
        if: done span
        else: There is no bridge marked, and so there is no bridge.
    features:
      - id: water
        name: river
        words: bridge dots water stream
        parts: bank path side guide gap
        leads: north
        description:
          - if: done span
            say: The bridge has a handrail, and a small flag. You do not know what came over you.
            else: Four guide dots, two on each bank. He used to set them out like that for you to join up.
        replies:
          swim, jump: It is Survey Blue, and would never wash out.
          drink: It tastes of ink.
    scenery:
      name, italics: '"R. Wiggly", in beautiful italics.'
      handrail, flag regulation: Neither is regulation.
      hill: It is south of here.

  - id: name
    name: The Name
    symbol: N
    at: [5, 1]
    picture:
      - may -10 10, come 22 10
      - { if: done punctuate, draw: "comma 16 17, footpath 15 -12 2 20", else: dent 16 17 }
    description:
      - The letters lie across a field, each as long as a barge.
      - if: done punctuate
        say: MAY, COME. A dotted path leads north from the comma.
        else: M, A, Y, then a gap, then C, O, M, E. North of them the map is blank.
      - The bridge is south.
    exits:
      south: river
      north:
        to: blank
        if: done punctuate
        else: There is nothing there to walk on. The map stops at the name, like someone who has lost the thread of a sentence.
    features:
      - id: gap
        words: dent space socket hollow
        parts: name letters word maycome y c comma hole
        mentions: head tail
        description:
          - if: done punctuate
            say: The comma sits in it as if it had never been away.
            else: There is a dent in the paper, low down after the Y. It has a round head and a curved tail. Something used to sit here.
      - id: dotted-path
        name: dotted path
        words: footpath dots
        if: done punctuate
        leads: north
        description: A right of way.
      - id: letters
        words: lettering
        parts: barge m a o e may come
        description:
          - The best lettering he ever did.
          - { if: done punctuate, say: You have read it four times now., else: "It is a pity about the gap." }
        replies:
          talk, shout:
            - if: done punctuate
              say: '"Coming," you say.'
              else: You try it with a pause in the middle, and have to stop. It is not a correction until it is on the map.
    scenery:
      field, grass: Left plain, so as not to distract.
      blank, map thread: Bare paper, to the north.
      bridge: It is south of here, and holding up well.

  - id: blank
    name: Unsurveyed
    symbol: "?"
    at: [5, 0]
    picture:
      - faint-word 8 8
      - { if: not visited home, draw: house 39 6 }
    description: >-
      No tint, no grid, no north to speak of. One more word lies here in faint pencil, never inked. Beside it, to the
      east, is a house: four windows and a red door, with the knocker put low.
    exits:
      south: name
      east: { to: home, door: red-door }
    features:
      - id: red-door
        name: red door
        words: front
        mentions: knocker
        door: closed
        description: The knocker is at the height of a child of seven. The door has no lock. It never occurred to you that it would need one.
        replies:
          knock: A chair scrapes. "It's open," says someone, and then, lower, "It has been open the whole time."
      - id: word
        words: home
        parts: pencil
        description: HOME. It has been rubbed out and put back so often that the paper has gone soft as flannel.
      - id: house
        words: cottage
        mentions: windows window curtains
        leads: east
        description: It has a window in each corner. One of the curtains has just moved.
    scenery:
      tint, grid corner: There is none. You had not realised how much you lean on it.
      chair, flannel lock: You would have to go in and see.

  - id: home
    name: Home
    symbol: "@"
    at: [6, 0]
    picture:
      - house 7 6, lamplight 11 12, smoke 19 0, father 26 12
      - { if: done mend, draw: heart 27 5 }
    description:
      - >-
        A lamp, a table, a teapot. Your father is sitting in his shirtsleeves with his hands flat in front of him,
        smaller than scale. He has put out two cups.
      - { if: done confront, say: "The drawing lies between you, and he is looking at the red words." }
    exits:
      west: { to: blank, door: red-door }
    features:
      - id: father
        name: Father
        words: dad man askew papa daddy draughtsman
        parts: hands face front
        mentions: shirtsleeves cuff ink scale
        description: Nineteen years older than when you last had a conversation, though you have passed in corridors. There is ink on his cuff.
        replies:
          talk:
            - if: done confront
              say: '"I would take it back," he says. "I have everything here but the means. I never carried one, you know. I was vain about it."'
              else: '"You found the comma," he says. "Good. Good." He moves a cup an inch. "There was a tin, on the hill. I don''t know if you brought what was in it. I can''t seem to start without it."'
          hug, touch: Neither of you knows how it goes. "In a minute," he says. "There is something to put right first."
          forgive, apologise, apologize: You find that you started some way back, around the cow. But he has something to put right, and you had better let him.
          about mother, about mum, about horses: '"She would have had this done in an afternoon," he says. "And there would have been a horse."'
          about village, about map, about maycome: '"It is an exact copy," he says. "I did not improve anything. I have never worked so hard."'
          about cow: '"I had to send out for the purple," he says.'
          about comma, about name: '"Forty thousand copies," he says, "and it fell out of all of them."'
          about postcards, about cards: '"I had the beginning," he says.'
          about love, love, about sorry, sorry: '"Yes," he says, to the teapot. "Quite. I also." He tries again. "I should like to go first, if I may. I have had longer to prepare."'
          erase, rub out: He is in ink. You find that you are very glad.
          hit: You did think about it, for some years.
      - id: red-words
        name: red words
        words: drawing correction remark writing
        parts: pencil
        if: done confront
        description: NO SUCH PLACE. It is only pencil. It has only ever been pencil.
        replies:
          erase, rub: You have your hand halfway there. But it is not your mistake, and he is sitting right in front of you.
          give, show: He has it in front of him, and has not looked away. What he lacks is the means to take it back.
          take: He keeps one finger on the corner. There is something he wants to do to it.
      - id: teapot
        words: pot tea cups
        parts: case
        description: He has been making a fresh pot every hour since the spring, in case.
        replies:
          pour, drink, take: '"Let it stew," he says. "There is something to put right first."'
    scenery:
      lamp: It is pulled down low over the table, for close work.
      table, chair chairs ends work: Both ends are the same height.

scenery:
  me, myself self corrector you skirt finger thumb head hair arm: M. Askew, Corrector, First Class. Accurate to within a hair.
  paper, ground floor map sheet country rag turf: Heavy rag paper. It gives a little, like turf.
  sky, ceiling air weather lamp corrections: Far up, out of focus, hangs the lamp in the Corrections room.
  wall, walls pen: As thin as a pen can draw, and perfectly sound.
  survey, office department: It has measured everything in the country, and has never been known to enjoy any of it.
  mother, horses: She could draw horses. Neither of you ever mentioned it again.
  draughtsman, artist father dad askew: You said there was no reason you should not take this one.
  past, pocket memory childhood child age winter spring years year evenings time life conversation corridors hour: You keep all that folded small, in an inside pocket.
  particulars, report matter things size height angles level rest use issue class reason purpose idea economy evidence representation surname repair patience views inspection pounds feet inch focus pity right way side: A matter for the report. You note it down, and it does not help.
  village, maycome population inhabitants place: Population nil. You are here to make it official.

replies:
  erase, rub out, delete, abolish: Your orders are to establish first that nobody lives here. You have always been thorough, and you have never been so glad of it.
  draw, sketch: Correctors take away. You would need a very good reason, and somewhere marked out for it.
  hit, cut, burn: It is Survey property.
  eat, drink: It would taste of paper. Everything here does, except the sandwich, which tastes of less.
  hug: You come of a family that nods.
  talk: Nobody answers. It is what you were sent to establish.
  wear: You are dressed for the job, and it would not go with the skirt.
  get rid: If it is yours, drop it. If it is the Survey's, there is a form.

items:
  - id: orders
    words: papers paper order letter instructions
    in: box
    description: '"Proceed to the fictitious village on Sheet 114. Establish that nobody lives there. Erase it. N.B. A place with two or more inhabitants cannot be deleted, so do make sure."'
  - id: eraser
    words: rubber india
    parts: corner wedge
    mentions: islands pencil
    for: erase, rub out, rub off, rub away, delete, correct, get rid
    in: box
    description: India rubber, worn to a wedge on eleven islands. It will lift pencil of any age.
    replies:
      eat: It is slightly better than the sandwich.
  - id: sandwich
    words: lunch food paste fish
    parts: triangles
    in: box
    description: Fish paste, cut into two equal triangles. You checked.
    replies:
      eat: Not while on duty.
  - id: pencil
    words: stub hb
    parts: point lead
    mentions: tooth toothmarks marks needle blade
    for: draw, sketch, tie, make, build, mark, trace, join up
    in: bar
    description:
      - A stub, with small toothmarks in it. Correctors are not issued with pencils.
      - if: done sharpen
        say: It has a point like a needle.
        else: The point is worn flat, and would need a blade.
  - id: peg
    words: clothespeg dolly mayor
    parts: face
    in: drying
    description: A dolly peg, with a face. It is the mayor.
    replies:
      talk: The mayor has no comment at this time.
  - id: flatiron
    words: iron flat hot cold
    parts: handle
    in: basket
    description:
      - Seven pounds of black iron.
      - if: done heat
        say: It is hot, and since nobody has drawn it cooling it will stay so.
        else: It is stone cold.
  - id: key
    words: brass small
    parts: tag
    in: hassock
    description: Small and brass. The tag says "P.O."
  - id: blotter
    words: blotting paper pink pad
    mentions: pond
    in: drawer
    description: Thick, pink and thirsty. It could drink a pond.
  - id: postcards
    words: cards card postcard mail post letters bundle
    parts: stamps stamp
    mentions: birthday cow
    in: pigeonholes
    description: >-
      Nineteen of them, one for each birthday since you left, stamped and addressed to the floor below his own. The
      first says "Dear M., I have been thinking about" and stops. The ninth says "Dear M., About the cow". The last
      says only "Dear".
  - id: mirror
    words: glass looking shaving
    parts: reflection
    mentions: frown
    in: inn
    description: A shaving mirror. You have his frown, you notice, and are using it.
  - id: penknife
    words: knife blade pocketknife
    parts: handle bone
    mentions: leaf
    for: sharpen, cut, whittle, trim, shave
    in: shavings
    description: Bone handle, and a blade honed thin as a leaf. You were to be allowed it when you were eight.
  - id: hook
    words: comma mark black curved shape punctuation
    parts: head tail ink something
    description:
      - Solid black ink, as long as your arm, with a round head and a curved tail. It would make a fine hook.
      - if: done reflect
        say: It looks, now you think of it, like punctuation.
        else: It does not seem to have been meant as one.
  - id: contour
    words: line rope cord string loose
    parts: end length
    in: hill
    description: A good length of thin brown line, marked "50". It is strong, but too light to throw without something tied to the end.
  - id: grapple
    words: grappling grapnel
    parts: hook line rope contour knot
    description: A hook on a line. It is asking to be thrown at something.
  - id: drawing
    words: picture crayon gas bill
    parts: map paper back front
    mentions: words red cow church sun eyelashes pencil
    in: tin
    description: >-
      Crayon on the back of a gas bill. A cow, a church, a sun with eyelashes: MY VILIGE BY MAY AGE 7. You ran in
      with it while he was working, and he did what he did with everything that was put in front of him. It is still
      there across the corner, in red pencil: NO SUCH PLACE. You never drew anything again. You went into Corrections.
    replies:
      erase, rub: You have had thirty-one years to find out that it does not come off when you do it. It is his mistake.

puzzles:
  - id: unbar
    with: eraser
    on: cross
    verbs: erase, rub, rub out, rub off, rub away, delete, only remove, only take out, correct, get rid
    phrases: take cross away/off, take away/off cross
    needs: Your thumb only spreads it. You were issued with something for this, and it was sent on ahead.
    say: You rub it out in long, even strokes, from the top down. It is the first thing you have ever erased in order to see what was behind it.
    hints:
      - - if: visited road
          say: The cross on the road is only pencil.
          else: Look at whatever a description mentions. The village is east, and you will want your equipment.
      - Your equipment is in the dispatch box, in the Margin.
      - Open the box, take the eraser, go east and erase the cross.

  - id: pick
    with: key
    on: drawer
    verbs: unlock, open, turn
    needs: The drawer is locked, and its label says where the postmistress went.
    say: The key turns, and the drawer slides out on a thick pink blotter.
    do: [open drawer, remove key]
    hints:
      - The post office, south of the High Street, has a locked drawer. Read its label.
      - The postmistress left something in the church. What gets moved a lot there?
      - Search the hassock, take the key, and unlock the drawer with it.

  - id: blot
    with: blotter
    on: tea
    verbs: blot, soak, soak up, mop, mop up, dry, dry up, drain, absorb, rub, throw, drop, only press
    needs: You have nothing absorbent enough. A post office would.
    say: >-
      You touch one corner to the tea, and the whole moat goes up into the blotter with a long, satisfied noise. Left
      on the paper is a black hook, as long as your arm.
    do: [remove blotter, reveal hook]
    hints:
      - Something lies at the bottom of the Tea Ring, west of the church.
      - What does a draughtsman reach for after a spill? The post office drawer had one.
      - Take the blotter to the Tea Ring and put it in the tea. Then take the hook.

  - id: reflect
    with: mirror
    on: writing
    verbs: read, reflect, look, only look in, show, point, aim
    needs: It runs from right to left, every letter reversed. An engraver writes that way without thinking. You would need to see it reflected.
    say: |-
      You hold up the mirror, and the writing turns round.

      "To the Corrector. There is one real error on this sheet. A mark has dropped out of the name, and I heard it roll toward my tea. You have my authority to put it back. I have tried to say it without, and it only comes out as a place. T.A."

      He knew who they would send. They always send the best.
    hints:
      - There is a way down from the inn, and something written there.
      - The writing is reversed. What would turn it round?
      - Take the mirror from the inn, go down, and read the writing with the mirror.

  - id: heat
    with: flatiron
    on: stove
    verbs: heat, heat up, warm, warm up, drop, leave
    needs: You have nothing that wants heating.
    say: You stand the flatiron on the stove, wait, and test it with a wet finger, the way he did on Sunday nights for your school collars. It spits. You pick it up again.
    again: It is quite hot enough.
    hints:
      - The crease east of the High Street needs what any crease needs.
      - There is a flatiron in the laundry basket, south of the Green. It is no good cold.
      - Take the flatiron to the inn and put it on the stove.

  - id: flatten
    with: flatiron
    on: fold
    verbs: iron, iron out, flatten, only press, smooth, smooth out, rub
    if: done heat
    else: You push the cold flatiron up and down. The crease springs straight back. It needs heat.
    needs: You lean on it, and it springs back. This is a job for the laundry.
    say: >-
      There is a smell of warm linen, and the two sides of the ravine rise and meet. A fold like that comes of
      carrying a map about with you, and taking it out, and looking, and putting it away again.
    hints:
      - The flatiron is hot now. What needed flattening?
      - Go east from the High Street and iron the crease.

  - id: rig
    with: hook
    on: contour
    verbs: tie, hook, make
    phrases: make/build/improvise/rig grapple/grapnel, make/build/improvise/rig grappling hook/iron/line
    needs: It wants something curved and heavy on the end.
    say: You make the contour fast below the head of the hook. You now have a grapple, which is not a thing you expected to put in your report.
    do: [remove hook, remove contour, give grapple]
    hints:
      - To climb the hill you need a line, and something on the end to catch the pillar.
      - The loose contour is a line. The thing from the Tea Ring is the right shape.
      - Take the contour and tie it to the hook.

  - id: scale
    with: grapple
    on: pillar
    verbs: throw, hook, catch, climb, grapple, lasso, snag
    phrases: up/u/climb/ascend, go/move/walk/climb/head up/u, climb/go up hill/cliff/cliffs
    needs: The cliffs are sheer. You would need a line, with something on the end of it to catch the pillar.
    say: >-
      On the third throw it catches. You go up hand over hand, three hundred feet by the shortest route, make the line
      fast to the pillar, and work the hook free. You have a feeling it is not finished with.
    do: [remove grapple, give hook, go summit]
    hints:
      - The pillar on the summit would hold a grapple.
      - At the foot of the hill, throw the grapple at the pillar.

  - id: sharpen
    with: penknife
    on: pencil
    verbs: sharpen, cut, whittle, trim, shave
    needs: You would need a blade. Someone has been sharpening pencils under the inn.
    say: Away from yourself, turning as you go. The shaving comes off in a single curl. Nobody is there to see it, and you look round anyway.
    again: Any sharper and it would be a matter of opinion.
    hints:
      - The river needs something drawn, and for that you need a pencil with a point.
      - A pencil has rolled under something in the Legend. A knife has been lost under the inn.
      - Search the scale bar for the pencil and the shavings for the penknife. Take both, and sharpen the pencil.

  - id: span
    with: pencil
    on: water
    verbs: draw, sketch, only join, only connect, make, build, mark, trace, join up
    if: done sharpen
    else: The pencil is too blunt. It leaves a grey smear that would not bear a duck.
    needs: You have nothing to draw with. Correctors are not issued with pencils, though one may have rolled somewhere near the Legend.
    say: >-
      You have not added anything to the world since you were seven, and your hand knows it. The first line wobbles.
      The second is better. By the time you stand back there is a bridge, and you appear to have given it a flag.
    hints:
      - The dots at the river are there to be joined.
      - Take the sharpened pencil to the River Bank and draw a bridge.

  - id: punctuate
    with: hook
    on: gap
    verbs: drop, fill, fix, mend, repair, correct, punctuate, only press, hang
    phrases: >-
      put/place/insert/add/set comma/hook/it after/before may/come/y/c,
      put/place/insert/add/set comma/hook/it between may and come,
      put/place/insert/add/set comma/hook/it in/into/on/among/to letters/lettering
    if: [done reflect, done scale]
    else:
      - It would fit.
      - if: done reflect
        say: But once it is in, it is in for good, and you have not been up that hill. You will want a hook for that.
        else: But a Corrector adds nothing to a map without the draughtsman's authority in writing, and you have seen none on this side of the sheet.
    needs: You have nothing of the right shape, with a round head and a curved tail.
    say: |-
      It drops into the dent with a click, tail down. It was never a hook.

      You walk back until you can see the whole name, and for the first time you read it aloud. MAY, COME.

      Forty thousand copies. It is in every school and police station in the country. It is the loudest thing he has ever said.

      North of the comma, one dot after another, a path appears.
    do: remove hook
    hints:
      - Look closely at the gap in the name, over the river.
      - You have been using something of that shape for the wrong purpose.
      - Put the hook in the gap.

  - id: confront
    with: drawing
    on: father
    verbs: show, give, drop
    needs: You have not brought what he needs to see. It is in the tin, on the summit.
    say: |-
      You put it in front of him while he is not working.

      "I knew as soon as I had written it," he says. "You went out and shut the door so quietly. I thought, I will say something at supper." He squares the drawing to the edge of the table. "Then I thought, it is no good saying. The note is accurate. The only thing to do is to make it wrong. So I waited until they gave me a sheet of my own."

      "That took twenty-six years."

      "It is a slow department." He touches the red words. "And they are still there. I would take them out, but I never carried the means. I was vain about it."
    do: remove drawing
    hints:
      - Your father is north of the name, and cannot start without something from the summit.
      - Open the biscuit tin on the summit, take the drawing and look at it.
      - Show the drawing to your father.

  - id: mend
    with: eraser
    on: father
    verbs: show, give
    if: done confront
    else: He looks at it, and goes white, and nods. "If you must. But there was a tin on the hill. I should like you to show me what was in it first."
    needs: You have left it somewhere, for the first time in your career.
    say: |-
      You came here to use it on the whole village. You slide it across the table.

      He holds it like a man with somebody else's baby. Then he sets his fingers on either side of the words, and rubs out NO SUCH PLACE, letter by letter, without disturbing one eyelash of the sun. He blows away the crumbs.

      "It is a very good cow," he says.

      "The fifth leg is a spare."

      "Yes," says your father. "I worked that out."

      Your report reaches Head Office on Monday, by the first collection ever made from that post office. "Sheet 114 inspected. One comma restored, one bridge added. The village cannot be deleted, having two inhabitants (one weekends only). The map is correct."

      It is still in print. People who drive out there find a field, and a feeling that they ought to telephone someone.
    do: win
    hints:
      - He wants to take back what he wrote, and lacks the means.
      - You brought the means with you, but it is not for you to use.
      - Give the eraser to your father.

actions:
  - id: ring-bell
    on: rope
    verbs: pull, ring, toll, sound, wave, throw
    say: DONG, says the bell, in capitals. Away in the High Street, a bolt slides back.
    again: DONG. It is now even more opening time.
    do: unlock inn-door
    hints:
      - [{ if: visited street, say: The inn is closed until the bell goes. }]
      - Pull the bell rope in the church, north of the Green.
  - on: cow
    with: eraser
    verbs: erase, rub, rub out
    say: You raise the eraser. She looks at you with her enormous lopsided eye. You will do her last, you decide.
  - on: cow
    with: sandwich
    say: She sniffs it and looks away. She only eats the yellow sweets.
  - on: father
    with: sandwich
    verbs: show
    say: '"Equal triangles," he says, much moved. But it is not what he needs.'
  - on: father
    with: postcards
    verbs: show
    say: '"Ah," he says. "Those are drafts."'
  - on: father
    with: pencil
    verbs: show
    say: He turns it to the lamp and inspects the point. "One curl?" he says. You nod. He has to look at the teapot for a while.
  - on: father
    with: orders
    verbs: show
    say: He reads them through. "Two or more," he says, to nobody in particular, and straightens the second cup.
  - on: father
    with: peg
    verbs: show
    say: He half rises. "Your Worship."
  - on: red-words
    with: eraser
    verbs: erase, rub, rub out, delete
    say: You have your hand halfway there. But it is not your mistake, and he is sitting right in front of you.
  - on: drawing
    with: eraser
    verbs: erase, rub, rub out
    say: It would come off. But it would still have been said. It is his mistake, and he should be the one.
  - on: gap
    with: eraser
    verbs: erase, rub, rub out
    say: One good stroke, and there would be no such place. You find that your arm will not do it until you know what the gap is for.
  - on: gap
    with: grapple
    verbs: drop, fill
    say: The hook is the very shape, but it has a line on it, and a hill to get you up first.
  - on: pillar
    with: hook
    verbs: throw
    say: It might well catch, and then it would be up there and you down here. It needs a line tied to it.
  - on: pillar
    with: contour
    verbs: throw, tie
    say: It floats back down on your head. It needs something curved and heavy tied to the end.
  - on: fold
    with: eraser
    verbs: erase, rub out
    say: It is not drawn on. It is in the paper itself.
  - on: water
    with: eraser
    verbs: erase, rub out
    say: It is ink, and several real towns downstream depend on it. For once, something needs adding.
  - on: inn-door
    with: key
    verbs: unlock
    say: There is no keyhole. This door is waiting for the bell.

# The sheet itself, and all that is drawn on it.
backdrop:
  - ink 30 -6 199 172, bare 31 -5 197 170, tint 31 -5 112 170, tint 143 32 85 133, fray 143 32 85 4
  - title 3 2, number 8 9, compass 9 24
  - tree 40 34, tree 50 44, tree 37 48, tree 70 6, tree 84 12, tree 104 2, tree 116 14, tree 130 60
  - tree 38 138, tree 50 148, tree 132 142, tree 166 146, tree 178 138, tree 208 148, windmill 196 140
  - tuft 58 30, tuft 96 20, tuft 42 154, tuft 55 134, tuft 132 36, tuft 134 84, tuft 156 138, tuft 190 156, tuft 212 60

colours: { 0: "#fbf5e3", 1: "#d5e8b0", 2: "#a9c987", 3: "#e0bf8c", 5: "#a9d4f5", 6: "#ecd6a8" }

pictures:
  ink: |
    n
  tint: |
    1
  bare: |
    0
  road: |
    n
    e
    e
    e
    e
    n
  lane: |
    neeeen
  fray: |
    1111
    1101
    0110
    1000
  title: |
    .nn.n.n.nnn.nnn.nnn
    n...n.n.n...n....n.
    .n..nnn.nn..nn...n.
    ..n.n.n.n...n....n.
    nn..n.n.nnn.nnn..n.
  number: |
    .n..n.n.n
    nn.nn.n.n
    .n..n.nnn
    .n..n...n
    .n..n...n
  height: |
    TT..TTT.TTT
    ..T.T.T.T.T
    .T..T.T.T.T
    ..T.T.T.T.T
    TT..TTT.TTT
  dong: |
    RR...R..R..R..RR
    R.R.R.R.RR.R.R..
    R.R.R.R.R.RR.R.R
    R.R.R.R.R..R.R.R
    RR...R..R..R..RR
  faint-word: |
    s.s..s..s...s.sss
    s.s.s.s.ss.ss.s..
    sss.s.s.s.s.s.ss.
    s.s.s.s.s...s.s..
    s.s..s..s...s.sss
  compass: |
    ....r....
    ....r....
    ...rrr...
    ...rrr...
    .nn.n.nn.
    nnnnwnnnn
    .nn.n.nn.
    ...nnn...
    ...nnn...
    ....n....
    ....n....
  tree: |
    ..GGG..
    .GgggG.
    GggiggG
    GgggggG
    GGgggGG
    .GGGGG.
    ...T...
    ...T...
  tuft: |
    2.2.2
    .222.
  marsh: |
    .C.C.C.
    ..CCC..
    CCCCCCC
  windmill: |
    n.....n
    .n...n.
    ..nTn..
    ..TnT..
    ..nTn..
    .nTTTn.
    n.TTT.n
    .TTnTT.
  scale-bar: |
    nnnnnnnnnnnnnnnnnnnnn
    nnnnnwwwwnnnnnwwwwwnn
    nnnnnnnnnnnnnnnnnnnnn
  print: |
    ss.sss.s.ss
    ...........
    s.ss.ssss..
  box-shut: |
    ....nnnn....
    ....n..n....
    nnnnnnnnnnnn
    nSSSSSSSSSSn
    nnnnnyynnnnn
    nddddyyddddn
    nddddddddddn
    nnnnnnnnnnnn
  box-open: |
    .nnnnnnnnnn.
    .nRRRRRRRRn.
    .nRRRRRRRRn.
    nnnnnnnnnnnn
    nkkkkkkkkkkn
    nnnnnyynnnnn
    nddddddddddn
    nddddddddddn
    nnnnnnnnnnnn
  signpost: |
    nnnnnnn.
    nwwwwwwn
    nnnnnnn.
    ..T.....
    ..T.....
    ..T.....
    ..T.....
  cross: |
    sSS..............SSS
    sSSs............sSSs
    .sSSs..........sSSs.
    ..SSS..........SsS..
    ..ssSs........sSSs..
    ...sSSs......sSSs...
    ....SSS......SSS....
    ....sSSs....sSSs....
    .....ssSs..sSSs.....
    ......SSSssSSS......
    ......sSSssSSs......
    .......sSSsss.......
    ........SsSs........
    ........sSSS........
    .......sSsSSs.......
    ......sSSSSSSs......
    ......SSSssSsS......
    .....sSSs..sSSs.....
    ....sSSs....sSSs....
    ....SSs......SSS....
    ...ssSs......sSss...
    ..sSSs........sSSs..
    ..SSS..........SSS..
    .sSSs..........sSSs.
    sSSs............sSss
    SSS..............SSS
  crumbs: |
    .....s..........
    ............s...
    ..s.....S.......
    .sS..s.....s..s.
    s..S...sS.S..sS.
  sun: |
    .......o.......
    ..o....o....o..
    ...o.......o...
    .....ooooo.....
    ....oyyyyyo....
    ...onynynyno...
    oo.oynyyynyo.oo
    ...oynyyynyo...
    ...oyyyyyyyo...
    ...oyryyyryo...
    ....oyrrryo....
    .....ooooo.....
    ...o.......o...
    ..o....o....o..
    .......o.......
  scribble: |
    .gg...GG..gg
    g..g.G..Gg..
    ..gGg...gG.g
    .G.gG..g.gG.
    G...gGg....G
  cow: |
    .t.....t.................
    .tt...tt.................
    ..nnnnn..................
    unuuuuunnnnnnnnnnnnnn....
    unwnuwwnuuuuuuuuppuuun...
    .nnnuwnnuuppuuuuppuuunn..
    .nuuuuuuuupppuuuuuuuun.n.
    npppppppnuuuuuuuuuuuun.n.
    nppnpnppnuuuuuppuuuuun.uu
    npppppppnuuuuupppuuuun.uu
    .nnnnnnnuuuuuuuuuuuuun...
    ......nuuuuuuuuuuuuuun...
    ......nuunuunuunuunuun...
    .......uu.uu.uu.uu.uu....
    .......uu.uu.uu.uu.uu....
    .......uu.uu.uu.uu.uu....
    .......nn.nn.nn.nn.nn....
  washing: |
    T......................T
    TnnnnnnnnnnnnnnnnnnnnnnT
    T..bbbbbbbbb.....oo....T
    T.bbwwwwwwwbb...oyyo...T
    T.bwbwwbwwbwb...oyyo...T
    T.bwbwwwwwbwb..oyyyyo..T
    T.nnbwwbwwbbb..oyyyyo..T
    T...bwwwwwb...oyyyyyyo.T
    T...bwwbwwb...oooooooo.T
    T...bwwwwwb............T
    T...bbbbbbb............T
    T......................T
    T......................T
    T......................T
  basket: |
    TTTTTTTT
    TtTttTtT
    TttTttTT
    .TtTtTT.
    .TTTTTT.
  lid: |
    ...TT...
    .TttttT.
  church: |
    nnnnnnnnn...............
    neeeeeeen...............
    neennneen...............
    neenbneen.nnnnnnnnnnnn..
    neenbneennRrrrRrrrRrrRn.
    neennneenRrrRrrrRrrrRrrn
    neeeeeeennnnnnnnnnnnnnnn
    neeeeeeeneeeeeeeeeeeeeen
    neeeeeeeneeebeeebeeebeen
    neennneeneebybebybebyben
    nenTTTneneebbbebbbebbben
    nenTTTneneeeeeeeeeeeeeen
    nenTyTneneeeeeeeeeeeeeen
    nenTTTneneeeeeeeeeeeeeen
    nnnnnnnnnnnnnnnnnnnnnnnn
  cap: |
    ....n....
    ...nSn...
    ..nSsSn..
    .nSSsSSn.
  spire: |
    ....y....
    ...yyy...
    ....y....
    ....n....
    ....n....
    ...nSn...
    ...nSn...
    ...nsn...
    ..nSsSn..
    ..nSsSn..
    ..nSsSn..
    .nSSsSSn.
    .nSSsSSn.
    .nSSsSSn.
    nSSSsSSSn
    nnnnnnnnn
    neeeeeeen
    neennneen
    nenkyknen
    nenyyynen
    nenyyynen
    nenkoknen
    nennnnnen
    neeeeeeen
    neeeeeeen
    neeeTeeen
    neeeTeeen
    neeeeeeen
    neeeeeeen
    neeeeeeen
  bird: |
    n...n
    .n.n.
    ..n..
  tea: |
    .........TTTTTT.........
    ......TTTOOOOOOTTT......
    .....TTOOOOOOOOOOTT.....
    ....TOOtttOOOOOOOOOT....
    ...TOOttOOOTTOOOOOOOT...
    ..TOOtOOTTTTTTTTOOOOOT..
    .TTOtOOTT......TTOOOOTT.
    .TOttOT..........TOOOOT.
    .TOOOTT..........TTOOOT.
    TOOOOT............TOOOOT
    TOOOOT............TOOOOT
    TOOOTT............TTOOOT
    TOOOTT............TTOOOT
    TOOOOT............TOOOOT
    TOOOOT............TOOOOT
    .TOOOTT..........TTOOOT.
    .TOOOOT..........TOOOOT.
    .TTOOOOTT......TTOOOOTT.
    ..TOOOOOTTTTTTTTOOOOOT..
    ...TOOOOOOOTTOOOOOOOT...
    ....TOOOOOOOOOOOOOOT....
    .....TTOOOOOOOOOOTT.....
    ......TTTOOOOOOTTT......
    .........TTTTTT.........
  stain: |
    ..........3333..........
    .......3333333333.......
    .....333333..333333.....
    ....3333........3333....
    ...333............333...
    ..333..............333..
    ..33................33..
    .333................333.
    .33..................33.
    .33..................33.
    333..................333
    33....................33
    33....................33
    333..................333
    .33..................33.
    .33.................333.
    .333...............3333.
    ..33..............3333..
    ..333............33333..
    ...333..........33333...
    ....3333.33333333333....
    .....33333333333333.....
    .......3333333333.......
    ..........3333..........
  comma: |
    .nn.
    nnnn
    nnnn
    .nnn
    ..nn
    .nn.
    nn..
  dent: |
    .22.
    2..2
    2..2
    .2.2
    ..22
    .22.
    22..
  notice: |
    nnnnn
    nwwwn
    nnnnn
    ..T..
    ..T..
  red-shop: |
    .....s...
    ....s....
    .....s...
    ....n.n..
    ...nrnn..
    ..nrrrn..
    .nrrRrrn.
    nnnnnnnnn
    .neeeeen.
    .nyeyeyn.
    .neeeeen.
    .nyyeTen.
    .nnnnnnn.
  pink-shop: |
    .....s...
    ....s....
    .....s...
    ....n.n..
    ...npnn..
    ..npppn..
    .npprppn.
    nnnnnnnnn
    .neeeeen.
    .nyeyeyn.
    .neeeeen.
    .nyyeTen.
    .nnnnnnn.
  inn: |
    ..............s...........
    .............s............
    ..............s...........
    ............nnn...........
    ...nnnnnnnnnnTnnnn........
    ..nOOoOOOoOOOOoOOOn.......
    .nOoOOOoOOOoOOOOoOOn......
    nOOOOoOOOoOOOoOOOOoOn.....
    nnnnnnnnnnnnnnnnnnnnn.....
    .neeTeeeeeTeeeeeTeennnnnnn
    .neeTeeeeeTeeeeeTeen..n..n
    .nTTTTTTTTTTTTTTTTTn..nnnn
    .neeeeeeeeeeeeeeeeen..ncTn
    .nennnnennnnnennnnen..nBBn
    .nenyynenTTTnenyynen..nBBn
    .nenyynenTTTnenyynen..nnnn
    .nennnnenTTynennnnen......
    .neeeeeenTTTneeeeeen......
    .nnnnnnnnnnnnnnnnnnn......
  lit-door: |
    yyy
    yoy
    yoy
    yyy
  tear: |
    ..........................
    .......wwwww..wwwww.......
    ......wwnvnwwwwnnvww......
    ......wnnvdnnvnddvnw......
    .....wwndvdddvdddvnww.....
    ...wwwnndvdddvdddvnnwww...
    .wwwnvnndvdddvdddvnnnvwww.
    wwnnnvdddvdddvdddvdddvnnww
    wwnndvdddvdddvdddvdddvnnww
    wwnddvdddddddvdddvdddddnww
    .wnndvdddddddddddvddddnnw.
    .wwnnddddddddddddddddnnww.
    ..wwnnddddddddddddddnnww..
    ..wwnnddddddddddddddnnww..
    ..wwnddddddddddddddddnww..
    ..wwnddddddddddddddddnww..
    ..wwnnddddddddddddddnnww..
    ...wnnnnnnnddddnnnnnnnw...
    ...wwwwwwwnnddnnwwwwwww...
    ........wwwnnnnwww........
    ..........wwnnww..........
    ...........wwww...........
  nest: |
    t.t....t.t
    .tOtttOtO.
    ..tOtOtt..
  backward: |
    l.ll.lll.l
    ..........
    ..lll.l.ll
  forward: |
    y.yyy.yy.y
    ..........
    yy.y.yyy..
  post-office: |
    ..nnnnnnnnnnnnnnnn......
    .nSSsSSSsSSSsSSSsSn.....
    nnnnnnnnnnnnnnnnnnnn....
    .nrrrrrrrrrrrrrrrrn.....
    .nrrrwwrrrrwrrrrrrn.....
    .nrrrwrwrrwrwrrrrrn.....
    .nrrrwwrrrwrwrrrrrn.....
    .nrrrwrrwrrwrrwrrrn.....
    .nnnnnnnnnnnnnnnnnn..RR.
    .neeeeeeeeeeeeeeeen.RrrR
    .nennnnnnneennnneen.RnnR
    .nen55n55neenBBneen.RrrR
    .nennnnnnneenByneen.RrrR
    .neeeeeeeeeenBBneen.RrrR
    .nnnnnnnnnnnnnnnnnn.nnnn
  ravine: |
    .2GTnkTtw.
    .2GTnkTtw.
    ..2GTnkTtw
    ..2GTnkTtw
    ..2GTkkTtw
    .2GTnknTtw
    .2GTnkTtw.
    2GTnkkTtw.
    2GTnkTtw..
    2GTnkTtw..
    .2GTnkTtw.
  crease: |
    20
    20
    2.
    20
    .0
  milestone: |
    .nnn.
    nwwwn
    nwSwn
    nwwwn
    nnnnn
  hill: |
    ..............................................................
    .......................................OOOOOO.................
    ..................................OOOOOeeeeeeOOOO.............
    .....................OOOOOOOOOOOOOeeeeeeeeeeeeeeeOO...........
    ...............OOOOOOeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeOO.........
    ............OOOeeeeeeeeeeeeeeeeeeeeeeeeOOOOOeeeeeeeeeOO.......
    .........OOOeeeeeeeeeeeeeeeeeeeeeeOOOOO66666OOOeeeeeeeeO......
    .......OOeeeeeeeeeeeeeOOOOOOOOOOOO6666666666666OOOeeeeeeO.....
    ......OeeeeeeeeeeeeOOO6666666666666666666666666666OeeeeeeO....
    .....OeeeeeeeeeeeOO666666666666666666666OOO66666666OOeeeeeO...
    ....OeeeeeeeeeeOO66666666666666OOOOOOOOO333OOO6666666OeeeeO...
    ...OeeeeeeeeeeO66666666666OOOOO333333333333333OO66666OeeeeeO..
    ..OeeeeeeeeeeO6666666666OO3333333333333333333333O66666OeeeeO..
    ..OeeeeeeeeeO6666666666O3333333333333333OO3333333O6666OeeeeO..
    ..OeeeeeeeeeO666666666O3333333333OOOOOOOttOO33333O6666OeeeeO..
    ..OeeeeeeeeO666666666O3333333333OtttttttttttO3333O6666OeeeeO..
    ..OeeeeeeeeO666666666O333333333OttttttttttttO3333O6666OeeeeO..
    ..OeeeeeeeeO666666666O333333333OttttttttttttO3333O6666OeeeeO..
    ..OeeeeeeeeeO666666666O33333333OOtttttttttttO3333O6666OeeeO...
    ...OeeeeeeeeO666666666O3333333333OOtttttttttO333O6666OeeeeO...
    ...OeeeeeeeeeO666666666OO3333333333OOOOOtttO3333O6666OeeeeO...
    ....OeeeeeeeeeO6666666666OO3333333333333OOO33333O6666OeeeO....
    .....OeeeeeeeeeOO6666666666OO333333333333333333O6666OeeeeO....
    ......OeeeeeeeeeeOO6666666666OOO33333333333333O66666OeeeeO....
    .......OOeeeeeeeeeeOO66666666666OOOOOOOO33333O66666OeeeeO.....
    .........OOeeeeeeeeeeOOO6666666666666666OOOOO666666OeeeeO.....
    ...........OOeeeeeeeeeeeOOO66666666666666666666666OeeeeO......
    .............OOeeeeeeeeeeeeOOO6666666666666666666OeeeeeO......
    ...............OOOeeeeeeeeeeeeOOOOOOOOOO6666666OOeeeeeO.......
    ..................OOOeeeeeeeeeeeeeeeeeeeOOOOOOOeeeeeeO........
    .....................OOOeeeeeeeeeeeeeeeeeeeeeeeeeeeeO.........
    ........................OOOOOeeeeeeeeeeeeeeeeeeeeeeO..........
    .............................OOOOOOOOOOeeeeeeeeeeOO...........
    .......................................OOOOOOOOOO.............
    ..............................................................
  loose-line: |
    ....OO....
    OO.O..O...
    ..OO..O..O
    ...OOO.OO.
  pillar: |
    .nnn.
    .nsn.
    .nsn.
    nwssn
    nwssn
    nwssn
    nnnnn
  tin-shut: |
    nnnnnnn
    nBByBBn
    nnnnnnn
    nrrrrrn
    nnnnnnn
  tin-open: |
    nBByBBn
    .nnnnn.
    nkkkkkn
    nrrrrrn
    nnnnnnn
  rope: |
    ..........................RR
    ........................RR..
    ......................RR....
    ...................RRR......
    .................RR.........
    ..............RRR...........
    ..........RRRR..............
    .....RRRRR..................
    RRRRR.......................
  river: |
    .....................bbbbbbb....
    ..................bbb5555555bbb.
    b...............bb5555555555555b
    5bb...........bb55555555ww555555
    555bbb.....bbb555555555555555555
    555555bbbbb555555w55555555555555
    5w55555555555555555555bbbbb55555
    5555555555555555555bbb.....bbb55
    55555555ww5555555bb...........bb
    bb5555555555555bb...............
    ..bbb5555555bbb.................
    .....bbbbbbb....................
  pond: |
    .....bbbb.....
    ...bbb55bbb...
    ..bb555555bb..
    .bb55555555bb.
    bb5555555555bb
    bb55ww555555bb
    b555555555555b
    bb5555555555bb
    bb55555ww555bb
    .bb55555555bb.
    ..bb555555bb..
    ...bbb55bbb...
    .....bbbb.....
  guide-dots: |
    S......S
    ........
    ........
    ........
    ........
    ........
    ........
    ........
    ........
    ........
    ........
    ........
    ........
    S......S
  bridge: |
    ........Srr.
    ........Srrr
    SS.....SS...
    .SeeeeeS....
    .SsssssS....
    .SeeeeeS....
    .SsssssS....
    .SeeeeeS....
    .SsssssS....
    .SeeeeeS....
    .SsssssS....
    .SeeeeeS....
    .SsssssS....
    .SeeeeeS....
    .SsssssS....
    SS.....SS...
  may: |
    nn.....nn....n....nnn.nnn
    .nn...nn.....n.....n...n.
    .nnn.nnn....nnn....nn.nn.
    .n.nnn.n....n.n.....n.n..
    .n..n..n...n..nn.....n...
    .n.....n...nnnnn.....n...
    .n.....n...n...n.....n...
    .n.....n..n....nn....n...
    nnn...nnn.nn..nnn...nnn..
  come: |
    ..nnn.n...nnn...nn.....nn.nnnnnnn
    .n...nn..n...n...nn...nn...n....n
    nn....n.nn...nn..nnn.nnn...n.....
    nn......nn...nn..n.nnn.n...n..n..
    nn......nn...nn..n..n..n...nnnn..
    nn......nn...nn..n.....n...n..n..
    nn....n.nn...nn..n.....n...n.....
    .n...n...n...n...n.....n...n....n
    ..nnn.....nnn...nnn...nnn.nnnnnnn
  footpath: |
    RR
    RR
    ..
    ..
  house: |
    ............nnn...
    .....nnnnnnnnTn...
    ....nrrRrrrRrrn...
    ...nrRrrrRrrrRrn..
    .nnnnnnnnnnnnnnnnn
    ..neeeeeeeeeeeeen.
    ..ne55eeeeeee55en.
    ..ne55eeeeeee55en.
    ..neeeeeeeeeeeeen.
    ..neeeeennneeeeen.
    ..ne55enrrrne55en.
    ..ne55enrrrne55en.
    ..neeeenryrneeeen.
    ..neeeenrrrneeeen.
    ..nnnnnnnnnnnnnnn.
  lamplight: |
    yy.......yy
    yy.......yy
    ...........
    ...........
    yy.......yy
    yy.......yy
  smoke: |
    .ss.
    s...
    .ss.
    ...s
    ..s.
  father: |
    ..sss..
    ..eee..
    ..eee..
    .nwwwn.
    nwwBwwn
    ewwBwwe
    .nSSSn.
    ..S.S..
    ..n.n..
  heart: |
    .r.r.
    rrrrr
    rrrrr
    .rrr.
    ..r..
