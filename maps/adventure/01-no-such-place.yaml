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
      - { if: made gate, draw: leak 19 21 }
      - { if: made archipelago, draw: islands -2 38 }
    description:
      - >-
        Clean white paper, firm underfoot. Along its edge runs the black border of the map, and beyond that, eastward,
        a road sets off into the green. The legend is to the north. Your dispatch box has been sent on ahead, and
        sits beside the small print.
      - { if: made archipelago, say: Eleven islands lie offshore. }
    exits: { north: legend, east: road }
    features:
      - id: box
        name: dispatch box
        words: case despatch
        parts: lid leather
        mentions: initials
        container: closed
        description: Survey issue, in black leather. The initials on the lid are M.A. You have never had much use for the rest.
        replies:
          erase: It is signed for. You would have to account for the space.
          draw: You add a very small full stop after the M, where the old one has worn, and feel watched.
      - id: print
        name: small print
        words: imprint text
        parts: sheet
        description: '"Sheet 114. Drawn by T. Askew. The representation of a road is no evidence that anyone will come down it." It is a common enough surname.'
        replies:
          erase: It is the only place on the sheet where he has put his name. You find something in your eye, and leave it.
          draw: There is no room between the lines. He never left any.
    scenery:
      border, edge line stroke:
        id: border
        description:
          - if: made gate
            say: Ruled in one stroke, and now in two. The green is getting out through the gap, a tuft at a time.
            else: Ruled in one stroke, without breathing. You were taught to do it the same way.
        replies:
          draw: It is the one line here that needs nothing from anybody. An eraser might do it some good.
      road, green, east:
        description: It goes east, in two confident lines.
        replies:
          erase: You would only have to walk on the verge.
          draw: It has two lines already, and a third would make it a railway.
      legend, frame, north: It is just to the north, in a frame of its own.
      coat, peg desk stairs:
        description: Still up at the office. You go round by the stairs now, so as not to see it.
        replies:
          erase: The cleaners have offered. You told them it was evidence.
          draw: You could do it from memory, down to the loose button. That is why you go round by the stairs.
      lie, pond copyists:
        description: You would have put in a very small pond.
        replies:
          erase: One at a time. Yours is that there was no reason you should not come.
          draw: You have had the pond planned for years, reeds and all. But one lie to a sheet is the rule, and the islands have waited longer.
      islands:
        id: islands
        mentions: smudge
        description:
          - if: made archipelago
            say: All eleven, a little south of where you left them. They do not seem to bear a grudge.
            else: You still know all eleven. You are the only one who does.
        replies:
          erase: You have. That is rather the trouble.
      church, east: It is east of here, with the rest of the lie.

  - id: legend
    name: The Legend
    symbol: L
    at: [0, 2]
    picture:
      - ink 1 0 27 24, bare 2 1 25 22, tree 3 4, marsh 11 8, print 4 13, scale-bar 4 18
      - { if: made mill, draw: turning-mill 17 2, else: windmill 19 4 }
      - { if: not made pardon, draw: error 18 13 }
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
        replies:
          erase: Then an inch would be an inch, and you would be standing on your desk.
          draw: Another inch would put everyone a mile further from their relations.
    scenery:
      tree, oak trees:
        description: '"Tree (Deciduous)." It stands for all of them, and looks tired.'
        replies:
          erase: Every tree in the country would go with it. It has thought of that, and it is why it does not sleep.
          draw: You consider giving it a bench. But then they would all want one.
      marsh, tufts reeds:
        description: Three tufts, and perfectly dry.
        replies:
          erase: Three tufts is the legal minimum.
          draw: A fourth tuft would make it a fen, and that is another department.
      windmill, mill sails:
        id: windmill
        description:
          - if: made mill
            say: '"Windmill." It is going round like a dog let off a lead.'
            else: '"Windmill (Disused)." It was drawn disused. It has never known anything else.'
        replies:
          draw: It does not want more sails. It wants that word taken off its label.
      label, labels error:
        id: label
        mentions: row zoo scenery frame bottom
        description:
          - if: made pardon
            say: The last label in the row has nothing beside it, and says nothing. The two are in perfect agreement.
            else: The last label in the row has nothing beside it. It says "Error (Mine)."
        replies:
          draw: You could put something beside the last one, but it would only be a picture of him. It would be kinder to rub it out.
      margin: It is south of here, keeping out of things.

  - id: road
    name: Unfenced Road
    symbol: r
    at: [1, 3]
    picture:
      - road 0 14 32 6, signpost 5 6
      - { if: done unbar, draw: crumbs 14 18, else: cross 12 0 }
      - { if: made horse, draw: horse 9 32 }
    description:
      - The road runs east between fields of even green tint, past a signpost.
      - { if: made horse, say: A horse looks up as you go by. }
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
          draw: Head Office would take it for a kiss.
      - id: crumbs
        parts: cross
        if: done unbar
        description: Grey, and official.
        replies:
          erase, rub: It is gone. You do not leave things half erased.
          draw: You push them into a line with the point. It is the most that can be done for them.
      - id: signpost
        words: sign post
        description: '"MAYCOME, 1/4 inch." At the Survey they pronounce it "Makem". You have taken care never to say it at all.'
        replies:
          erase: Then people would arrive without warning.
          draw: You nearly put in a pause, after the third letter. You cannot think why.
    scenery:
      fields, field tint grass green:
        id: fields
        mentions: streak
        description:
          - if: made horse
            say: Survey Green No. 2, with a horse in it. She has your mother's way of standing.
            else: Survey Green No. 2, laid on without a streak.
        replies:
          erase: It would leave a streak, and somebody at the Survey would have to go and lie down.
      village, east:
        description: It is just to the east, not existing.
        replies:
          erase: That is what you came for, and there is no hurry. One ought at least to look round first.
          draw: Somebody already has. Twice.
      road, track lane, east:
        description: Under fourteen feet wide, and in good repair.
        replies:
          erase: You are standing on it, and you were trained never to do that.
          draw: It gets where it is going, which is more than can be said for most lines.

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
      sun, eyelashes lashes corner:
        description: It is wedged in the top corner of the sky, and delighted to see you.
        replies:
          erase: It beams at the eraser. It thinks you have brought it a present.
          draw: It has nine eyelashes. You remember deciding that ten would be showing off.
      grass, scribble pen loops edges middle forgery:
        description: Wild loops, going over the edges. Look closely, and each has been copied with a mapping pen, exactly.
        replies:
          erase: It took him four months to make it look like five minutes.
          draw: You try a loop. It comes out neat. You have lost the knack.
      church, north: It comes up to the cow's shoulder. The way in is north.
      shoulder:
        description: The cow's. It has weather of its own.
        replies:
          erase: It is attached to the cow.
          draw: You cannot reach, and it is raining up there.
      street, east: It is east of here.
      washing, south: It is south of here, sticking straight out.

  - id: drying
    name: Drying Ground
    symbol: D
    at: [2, 4]
    picture:
      - washing 5 5, basket 17 18
      - { if: not open basket, draw: lid 17 16 }
      - { if: made wind, draw: "gust -5 4, gust -4 13, gust 22 1" }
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
        replies:
          erase: Then where would the washing go when it is not being drawn?
          draw: Wicker is over, under, over, under. You lost count the first time, and he has copied where.
    scenery:
      washing line, clothes clothesline wind:
        id: washing
        mentions: poles pole
        description:
          - if: made wind
            say: The washing sticks straight out, and at last has a reason to. The wind goes by in curls.
            else: The washing sticks straight out, though there is no wind. Wind is hard to draw.
        replies:
          erase: The clothes would stay where they are. They have never relied on it.
      shirt, long cuff cuffs ink:
        description: There is ink on the right cuff. There always was.
        replies:
          erase: That ink has been through thirty years of Mondays. It is not going to come out for you.
          draw: You would only get pencil on the cuff, to go with the ink.
      dress, small yellow triangle hem stitches:
        description: A triangle, age about seven. The hem has been let down by someone who could not sew, in perfectly even stitches.
        replies:
          erase: You were very fond of it. It went round when you did.
          draw: It could do with pockets. You said so at the time.
      green, cow: North, under the cow.

  - id: church
    name: Church with Spire
    symbol: "+"
    at: [2, 2]
    picture:
      - church 11 10
      - { if: not visited spire, draw: cap 11 6 }
      - { if: made teatime, draw: clock 12 11 }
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
        replies:
          erase: Then it would never be opening time again.
          draw: It already reaches the floor, so that anyone of seven can ring it.
      - id: hassock
        words: cushion kneeler
        mentions: envelope
        description: Embroidered with an envelope. It has been moved so often that it has worn a patch on the floor, and not by praying.
        replies:
          sit: You try the pew, and then the hassock. It slides aside at a touch, from long habit.
          erase: It is cross-stitch. It would be like erasing a loaf.
          draw: The point goes in and does not want to come out.
      - id: smell
        name: smell of tea
        mentions: sugar cold
        leads: west
        description: Stewed, no sugar. It is coming from the west.
        replies:
          smell: Stewed, no sugar. It is coming from the west, and from about thirty years ago.
          erase: You have tried airing the flat. It is not that kind of smell.
          draw: Three wavy lines is the convention, and it has those.
      - id: ladder
        words: rungs
        leads: up
        description: It has as many rungs as there was patience for.
        replies:
          erase: Not while there is a spire depending on it.
          draw: You have no more patience for rungs than you had then.
      - id: plaque
        words: brass memorial
        description: '"Nobody is buried here. Nobody in this village is allowed to die. By Order." It was the winter your mother did, and you had views.'
        replies:
          erase: It is the only by-law you ever passed, and it has been obeyed to the letter.
          draw: You think of adding "Or anywhere else." It is outside your jurisdiction.
    scenery:
      pew, seat bench person:
        description: Room for one tall person and one short.
        replies:
          erase: One tall and one short. You would not know which end to start at.
          draw: You could let out the short end. You have grown, and he has not been told.
      spire, steeple, up:
        description: It is up the ladder.
        replies:
          erase: The church would be demoted to a plain cross, and it has done nothing wrong.
          draw: Any taller and it would be in the cow's ear.
      patch:
        description: Someone keeps something under that hassock.
        replies:
          erase: It is wear, and wear is what erasers do.
          draw: You draw round it in your mind. It is the shape of something kept under a hassock.
      clock:
        id: clock
        description:
          - if: made teatime
            say: It says ten past four, and always will. The bell is still in charge of opening time.
            else: There is none. You had not done clocks yet.
        replies:
          erase:
            - { if: made teatime, say: It has only just started., else: That is easily done. There. }
      green: South, through the porch.
      porch, arch:
        description: An arch, more or less.
        replies:
          erase: People would have to come straight in from the weather.
          draw: It is nearly an arch. It would be a pity to find out what else it might be.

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
        replies:
          erase: From here you could cover it with your thumb. You do, and then you take your thumb away rather quickly.
          draw: Your arm is not two miles long. But something does belong in that gap.
      - id: bell
        description: It says DONG on it, to be on the safe side.
        replies:
          ring, pull, press, hit, knock: Not from up here, you won't. There is a rope below.
          erase: You could take off the D, but nobody would come to a church that went ONG.
          draw: DING would have to go on the other side, and there is only the one.
      - id: rungs
        name: ladder
        leads: down
        description: It looks shorter from above.
        replies:
          erase: You think it through, in time.
          draw: It needs no more rungs going down than it did coming up.
    scenery:
      cow, ear:
        description: She flicks the ear. You hold on.
        replies:
          erase: You will do her last. You have said so.
          draw: She has the right number of ears. It was only legs you were generous with.
      crease, fold line street end: It is where the sheet has been folded, beyond the end of the street.
      hill, rings stack: A neat stack of brown rings.
      river, bridge: A blue line, with no bridge marked.

  - id: ring
    name: The Tea Ring
    symbol: O
    at: [1, 2]
    picture:
      - { if: done blot, draw: stain 5 1, else: "tea 5 1, comma 15 18" }
      - { if: made feature, draw: star 13 7, else: notice 15 9 }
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
          erase: It is wet. You would only make a hole, and then there would be tea on the desk.
          draw: Pencil does not take on tea. It would be a good place for a biscuit, but not for a boat.
      - id: notice
        words: sign board
        parts: cup feature
        description:
          - if: made feature
            say: '"A feature. I put my cup down to look at the village, and looked for longer than I meant to. T.A."'
            else: '"Not a feature. I put my cup down to look at the village, and looked for longer than I meant to. T.A."'
        replies:
          draw: It says all that it needs to, and one word more. That word would rub out.
    scenery:
      bank, sides shore:
        description: The paper has cockled here, as paper will.
        replies:
          erase: Cockled paper only pills. You have seen it done, by juniors.
          draw: The point goes up and down over the cockles, and makes you feel slightly ill.
      church: It is east of here.

  - id: street
    name: High Street
    symbol: H
    at: [3, 3]
    picture:
      - lane 13 -7 6 44, road 0 14 32 6, red-shop -1 1, pink-shop 6 1, red-shop 18 1, pink-shop 25 1, red-shop 23 14
      - { if: made shopkeepers, draw: "keeper 5 12, keeper 10 12, keeper 19 12, keeper 30 12, keeper 19 21" }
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
          erase: That would be breaking and erasing.
          draw: You could draw a keyhole, but then you would need to draw the key, and you know where that leads.
      - id: shops
        name: sweet shops
        words: sweets houses
        parts: windows jars
        description:
          - if: made shopkeepers
            say: Five shopkeepers stand at five doors, all very much alike. It is early closing, but they are glad to have been asked.
            else: Every shop is shut, and every jar is full of the yellow ones. A child's idea of an economy.
        replies:
          buy, purchase, take, eat:
            - if: made shopkeepers
              say: One of them slips you a yellow one, though it is early closing. It tastes of crayon, as they always did.
              else: They are shut. The shopkeepers were going to be drawn after tea.
          enter, open, knock: The doors are only drawn on. It was the windows that mattered.
          erase: Five sweet shops is not an error. It is a policy.
    scenery:
      smoke, corkscrew chimney chimneys:
        description: The chimneys stick out at right angles to the roofs. The smoke copes.
        replies:
          erase: It is the only way of telling that the houses are switched on.
          draw: You give it one more turn in the air, with the blunt end. It is still the best part.
      roofs:
        description: Red, and steep.
        replies:
          erase: That red was pressed on with both hands.
          draw: Tiles were begun, on the first one. There are four.
      sign, painted man arms:
        description: '"The Busy Man." It shows him from behind.'
        replies:
          erase: Then he would be gone altogether, and from behind is better than that.
          draw: You would have to turn him round, and you are not sure of the face. It is some time since you looked.
      post office: It is to the south.
      green: It is to the west.

  - id: post
    name: Post Office
    symbol: P
    at: [3, 4]
    picture:
      - post-office 6 6
      - { if: made collection, draw: van 24 -2 }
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
        replies:
          erase: What is in it would fall on your foot.
          draw: You were taught not to draw on the furniture, by someone who did.
      - id: pigeonholes
        words: rack pigeon pigeonhole holes hole
        parts: outgoing
        description: The one marked OUTGOING is worn smooth with use, and would repay a search.
        replies:
          erase: There is no erasing a hole. It only makes it more so.
          draw: You did put in a pigeon, originally. It was felt to be in the way of the letters.
    scenery:
      counter, desk kitchen table:
        description: It is exactly the height of a kitchen table.
        replies:
          erase: It has been wiped every evening for years, and it is all still there.
          draw: You did once, on the original. There was a talk about it.
      poster, hours collection:
        id: poster
        mentions: sender
        description:
          - if: made collection
            say: '"Letters will be collected." Outside, a red van is waiting for Monday.'
            else: '"Letters will be collected when the sender has thought how to put it."'
        replies:
          draw: It has too many words as it is. Everything after "collected" could be rubbed out.
      street: It is to the north.
      postmistress, church hands:
        description: She is at church. She has never been anywhere else, as hands were too difficult.
        replies:
          erase: She has little enough, without hands.
          draw: You try a hand on the back of your own. It is a bunch of bananas. She had better stay at church.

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
          erase: It would smell dreadful, and you would have no eraser.
          draw: One more zigzag and the chimney would catch.
      - id: tear
        words: hole rip
        leads: down
        description: The paper has been worn right through here. You could climb down.
        replies:
          erase: That is how it happened.
          draw: There is nothing there to draw on. That is what a tear is.
    scenery:
      table, kitchen end work:
        description: One end is kept clear for work. The other end is lower, and has crayon on it.
        replies:
          erase: He never did, at the low end. He used to wipe round it.
          draw: Your end is full, and the other end is for work.
      crayon:
        description: Purple, mostly.
        replies:
          erase: Crayon does not come off. It is the whole point of crayon.
          draw: Pencil slides off it, like advice.
      chairs, chair cushion cushions:
        description: One has three cushions on it, so that a person could reach the table.
        replies:
          erase: Somebody might be about to sit down.
          draw: A fourth cushion would be for somebody else, and you do not want anybody else.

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
        replies:
          erase: It is the longest letter he has ever finished.
          draw: You would have to do it backwards, over your head, and you have not thought what to say.
      - id: shavings
        words: nest bed
        parts: cedar curl
        mentions: pencil
        description: Cedar, each one taken off in a single curl. Whatever he cut them with may still be in there.
        replies:
          erase: They are what is left when the drawing is taken away. You cannot go further than that.
          draw: They have been pencil once, and have retired.
      - id: way-up
        name: tear
        words: hole rip
        leads: up
        description: Light from the stove comes down through it.
        replies:
          erase: It is the way out. You put the eraser behind your back.
          draw: You could draw it shut, and then you would be very well hidden.
    scenery:
      threads, linen backing:
        description: The Survey mounts its best sheets on linen, so that they will stand being unfolded again and again.
        replies:
          erase: They are all that is holding the county together.
          draw: You draw one aside, which is the only way that threads can be drawn.
      village, glass stained light stove cow:
        description: From underneath you can see the pinpricks. He traced it from something, point by point.
        replies:
          erase: From this side it would only make it brighter.
          draw: It would come out backwards, and the cow would be facing the wrong way for ever.
      pinpricks, points:
        description: Thousands. It must have taken him a year of evenings.
        replies:
          erase: They go right through. So did he.
          draw: You join three, and get part of an udder. He missed nothing.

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
          draw: The point drops into it and runs along, the way your thoughts do.
    scenery:
      milestone, stone home inches:
        description: '"HOME, 2 inches." It does not say whose.'
        replies:
          erase: Without it, home would be no distance at all. You are not ready for that.
          draw: You get as far as an apostrophe, and cannot decide where it goes.
      hill, steps, east: It is to the east, going up in steps.
      street: It runs back west to the village.
      shirts:
        description: One irons them.
        replies:
          erase: That is not what is done about shirts.
          draw: There is one on the line already, and one is how many he had.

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
        replies:
          erase: Every height in the county is hung from it. There would be a noise.
          draw: You hold the pencil at arm's length and shut one eye. It is still three hundred feet up.
      - id: hanging-line
        name: line
        words: rope hanging
        parts: contour
        if: done scale
        leads: up
        description: It is the same height all the way along, which makes it very easy to climb.
        replies:
          erase: You may want to go up again, and you will certainly want to have come down.
          draw: It is long enough. You have been to the end and checked.
      - id: far-river
        name: river
        parts: noise
        leads: north
        description: It is north of here, making a noise like a ruled line.
        replies:
          listen: The river, to the north, is making a noise like a ruled line.
          erase: From here you could only erase the noise.
          draw: It is north of here. So is the place where something wants drawing.
    scenery:
      loops, lowest contours brown:
        description: The gum has perished. Somewhere a valley is missing fifty feet.
        replies:
          erase: The hill would come down fifty feet at a time, like a man falling downstairs.
          draw: Another contour would make it a mountain, and there would be tourists.
      gum, valley:
        description: Not your department.
        replies:
          erase: It comes away in little grey rolls. This is very satisfying, and not your department.
          draw: Not your department either.
      crease: West, and behaving itself.

  - id: summit
    name: The Summit
    symbol: A
    at: [6, 3]
    picture:
      - pillar 10 6
      - { if: made no-height, draw: cloud 17 -8, else: height 21 -6 }
      - { if: open tin, draw: tin-open 16 9, else: tin-shut 16 9 }
    description:
      - { if: made no-height, say: "As high as it feels, with a cloud to show for it.", else: "Three hundred feet, and says so." }
      - >-
        From here every road on the sheet can be seen to bend very slightly toward one blank place in the north. A
        biscuit tin has been left against the pillar, out of the weather. The line leads down.
    exits: { down: hill }
    features:
      - id: tin
        name: biscuit tin
        words: box
        parts: lid top
        mentions: dog terrier wardrobe receipts
        container: closed
        description: It has a terrier on the lid. It lived on top of his wardrobe, and you were told it held receipts.
        replies:
          erase: The terrier has kept it safe for thirty-one years, and shows you a tooth.
          draw: The terrier has a moustache already. You were five, and it was not mentioned.
      - id: line-down
        name: line
        words: rope contour
        leads: down
        description: Made fast to the pillar, with a knot you are rather proud of.
        replies:
          erase: You look at the eraser, and at the drop, and put one of them away.
          draw: It reaches the bottom. Any more would be for show.
    scenery:
      pillar, trig point feet height:
        id: trig-point
        mentions: knot
        description:
          - Everything else on the map is measured from here. So this is what he was measuring it from.
          - { if: made no-height, say: There is a clean patch where the height was. }
        replies:
          draw: It has a number on it already, which is all that has ever been wrong with it. That would rub out.
      roads, road sheet view tolerance:
        description: It is within the permitted tolerance. It is exactly the permitted tolerance.
        replies:
          erase: They would only grow back bent.
          draw: You lay the pencil along one. It rolls, very slightly, north.
      blank, place name:
        description: A patch of bare paper, beyond the name.
        replies:
          erase: Somebody has been there before you, many times.
          draw: Not from here. You would like to see what is there first.
      hill, cliffs contours, down:
        description: You are on top of it. The line leads down.
        replies:
          erase: Not while you are on it.
          draw: You sketch the view on your thumbnail. It is mostly cow.
      patch:
        description: Bare, and a long way off.
        replies:
          erase: It is as bare as it will go.
          draw: It is a long way off, and it may be spoken for.

  - id: river
    name: River Bank
    symbol: "~"
    at: [5, 2]
    picture:
      - pond -12 7, river -2 8 69 12, marsh 42 23, marsh 52 3
      - { if: done span, draw: bridge 12 5, else: guide-dots 12 7 }
      - { if: made duck, draw: duck 26 6 }
    description:
      - A river goes by, deep and blue, with its own name floating in it.
      - if: done span
        say: Your bridge carries the path over it to the north.
        else: The path stops at the bank and starts again on the north side. Between are four faint dots, where a bridge was planned and left for someone else to draw.
      - { if: made duck, say: There is also a duck. }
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
          - { if: made duck, say: A duck is holding its own against the current. }
        replies:
          swim, jump: It is Survey Blue, and would never wash out.
          drink: It tastes of ink.
    scenery:
      name, italics:
        description: '"R. Wiggly", in beautiful italics.'
        replies:
          erase: You named it, and you stand by it.
          draw: The italics are his and the name is yours. It is the only thing you ever did together, and it is finished.
      handrail, flag regulation:
        description: Neither is regulation.
        replies:
          erase: It is not regulation, and you find that you would fight anyone who said so.
          draw: A second flag would be a regatta. What the river lacks is a duck.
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
        replies:
          draw: A pencil one would not hold. It wants the one that fell out.
      - id: dotted-path
        name: dotted path
        words: footpath dots
        if: done punctuate
        leads: north
        description: A right of way.
        replies:
          erase: It took him thirty-one years to get those dots out.
          draw: You could join them up, but you would rather walk.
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
          erase: You look for a place to begin. There is not a bad stroke anywhere, and three of them are you.
          draw: One does not add to lettering like that. One stands in it.
    scenery:
      field, grass:
        description: Left plain, so as not to distract.
        replies:
          erase: There is nothing on it but the name, and the name is using it.
          draw: It was left plain so that one person would have nothing else to look at.
      blank, map thread:
        description: Bare paper, to the north.
        replies:
          erase: It has been done, thoroughly.
          draw: You would only be guessing. He has been, for years.
      bridge: It is south of here, and holding up well.

  - id: blank
    name: Unsurveyed
    symbol: "?"
    at: [5, 0]
    picture:
      - { if: made pressed-hard, draw: bold-word 8 8, else: faint-word 8 8 }
      - { if: not visited home, draw: house 39 6 }
    description:
      - No tint, no grid, no north to speak of.
      - if: made pressed-hard
        say: One more word lies here, as black as you could make it.
        else: One more word lies here in faint pencil, never inked.
      - "Beside it, to the east, is a house: four windows and a red door, with the knocker put low."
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
          erase: You chose that red over all the other reds.
          draw: You could put the knocker higher. You find that you would sooner stoop.
      - id: word
        words: home
        parts: pencil
        description:
          - if: made pressed-hard
            say: HOME, in his outline and your pencil. It is not going anywhere now.
            else: HOME. It has been rubbed out and put back so often that the paper has gone soft as flannel.
        replies:
          erase: It has been tried. It keeps coming back.
      - id: house
        words: cottage
        mentions: windows window curtains
        leads: east
        description: It has a window in each corner. One of the curtains has just moved.
        replies:
          erase: You raise the eraser from habit, and the curtain goes very still. You lower it.
          draw: It has a door, four windows and somebody in. You never knew what else a house could need.
    scenery:
      tint, grid corner:
        description: There is none. You had not realised how much you lean on it.
        replies:
          erase: There is none to take. It is like treading on a stair that is not there.
          draw: You could rule a grid, and know exactly where you were. You know where you are.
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
          about mother, about mum, about horses:
            - if: made horse
              say: '"I saw the horse from the window," he says. "I thought for a moment she had been by."'
              else: '"She would have had this done in an afternoon," he says. "And there would have been a horse."'
          about village, about map, about maycome: '"It is an exact copy," he says. "I did not improve anything. I have never worked so hard."'
          about cow: '"I had to send out for the purple," he says.'
          about comma, about name: '"Forty thousand copies," he says, "and it fell out of all of them."'
          about postcards, about cards: '"I had the beginning," he says.'
          about love, love, about sorry, sorry: '"Yes," he says, to the teapot. "Quite. I also." He tries again. "I should like to go first, if I may. I have had longer to prepare."'
          erase: He is in ink. You find that you are very glad.
          hit: You did think about it, for some years.
          draw: You have only ever done him from behind. The front is going to take some sittings.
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
          draw: There is nothing to add. It is a matter of taking away, and not by you.
      - id: teapot
        words: pot tea cups
        parts: case
        description: He has been making a fresh pot every hour since the spring, in case.
        replies:
          pour, drink, take: '"Let it stew," he says. "There is something to put right first."'
          erase: He has kept it warm since the spring.
          draw: He has drawn the tea already. It is the only joke he knows, and he is saving it.
    scenery:
      lamp:
        description: It is pulled down low over the table, for close work.
        replies:
          erase: You have come a long way to see each other.
          draw: It gives enough light for two, if they sit close.
      table, chair chairs ends work:
        description: Both ends are the same height.
        replies:
          erase: There would be nothing between you at all. One thing at a time.
          draw: '"Not on the table," he says, and then, appalled, "No, do. Do."'

scenery:
  me, myself self corrector you skirt finger thumb head hair arm:
    description: M. Askew, Corrector, First Class. Accurate to within a hair.
    replies:
      erase: You have been at it for years, a little at a time. It has never quite taken.
      draw: 'You used to: a triangle, with hair. It was a good likeness.'
  paper, ground floor map sheet country rag turf:
    description: Heavy rag paper. It gives a little, like turf.
    replies:
      erase: Under the paper is the desk, and you have seen the desk.
      draw: It needs to be something in particular. A clock, say, where there is none, or the wind.
  sky, ceiling air weather lamp corrections:
    description: Far up, out of focus, hangs the lamp in the Corrections room.
    replies:
      erase: It is not drawn. It is the ceiling of the Corrections room, and it is beyond correction.
      draw: A blue strip along the top is usual, but you cannot reach.
  wall, walls pen:
    description: As thin as a pen can draw, and perfectly sound.
    replies:
      erase: It is holding up a good deal, for one line.
      draw: You have been spoken to about drawing on walls.
  survey, office department:
    description: It has measured everything in the country, and has never been known to enjoy any of it.
    replies:
      erase: There is a form for that, but it has to be countersigned by the Survey.
      draw: It would be a grey box, with a smaller grey box for the canteen.
  mother, horses:
    description: She could draw horses. Neither of you ever mentioned it again.
    replies:
      erase: No.
      draw: You cannot get her face. You might manage a horse, if you had a field to put it in. There are some by the road.
  draughtsman, artist father dad askew:
    description: You said there was no reason you should not take this one.
    replies:
      erase: He seems to have seen to that himself.
      draw: A back, a lamp, an elbow going. You could do it with your eyes shut, and do.
  past, pocket memory childhood child age winter spring years year evenings time life conversation corridors hour:
    description: You keep all that folded small, in an inside pocket.
    replies:
      erase: It is in ink.
      draw: It is drawn already. You are standing in it.
  particulars, report matter things size height angles level rest use issue class reason purpose idea economy evidence representation surname repair patience views inspection pounds feet inch focus pity right way side amendments discretion:
    description: A matter for the report. You note it down, and it does not help.
    replies:
      erase: They would only be asked for again.
      draw: You would need the other form, the one with the box for a diagram.
  village, maycome population inhabitants place:
    description: Population nil. You are here to make it official.
    replies:
      erase: Your orders are to establish first that nobody lives here. You are being extremely thorough.
      draw: It has been drawn twice, once quickly and once slowly. It only wants a few things finishing.

synonyms:
  erase: rub out, rub off, rub away, delete
  draw: sketch

replies:
  erase, abolish: Your orders are to establish first that nobody lives here. You have always been thorough, and you have never been so glad of it.
  draw: Correctors take away. You would need a very good reason, and to be standing closer.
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
    description: '"Proceed to the fictitious village on Sheet 114. Establish that nobody lives there. Erase it. N.B. A place with two or more inhabitants cannot be deleted, so do make sure. For minor amendments, use discretion."'
    replies:
      erase: There is a carbon.
      draw: You have never doodled on an order. You have sometimes gone over the full stops.
  - id: eraser
    words: rubber india
    parts: corner wedge
    mentions: islands pencil
    for: erase, correct, get rid
    in: box
    description: India rubber, worn to a wedge on eleven islands. It will lift pencil of any age.
    replies:
      eat: It is slightly better than the sandwich.
      erase: It does that by itself, a little with each island.
      draw: Everybody does, at school. It is the one place where it cannot be taken back.
  - id: sandwich
    words: lunch food paste fish
    parts: triangles
    in: box
    description: Fish paste, cut into two equal triangles. You checked.
    replies:
      eat: Not while on duty.
      erase: It is hard to tell which of them is coming off on the other.
      draw: You rule a faint line, for a further bisection.
  - id: pencil
    words: stub hb
    parts: point lead
    mentions: tooth toothmarks marks needle blade
    for: draw, tie, make, build, mark, trace, join up
    in: bar
    description:
      - A stub, with small toothmarks in it. Correctors are not issued with pencils.
      - if: done sharpen
        say: It has a point like a needle.
        else: The point is worn flat, and would need a blade.
    replies:
      erase: It is the pencil's work that you have a quarrel with, and not the pencil.
      draw: It is the one thing that it cannot draw on.
  - id: peg
    words: clothespeg dolly mayor
    parts: face
    in: drying
    description: A dolly peg, with a face. It is the mayor.
    replies:
      talk: The mayor has no comment at this time.
      erase: He was elected.
      draw: He has a chain of office already. It is the bit that looks like a rash.
  - id: flatiron
    words: iron flat hot cold
    parts: handle
    in: basket
    description:
      - Seven pounds of black iron.
      - if: done heat
        say: It is hot, and since nobody has drawn it cooling it will stay so.
        else: It is stone cold.
    replies:
      erase: Seven pounds is a great deal to rub out. You would be here until Thursday.
      draw: It is black, and so is the pencil. You may have done a masterpiece.
  - id: key
    words: brass small
    parts: tag
    in: hassock
    description: Small and brass. The tag says "P.O."
    replies:
      erase: Then the postmistress would have gone to church for nothing.
      draw: One more tooth and it would fit something else, and you have enough to do.
  - id: blotter
    words: blotting paper pink pad
    mentions: pond
    in: drawer
    description: Thick, pink and thirsty. It could drink a pond.
    replies:
      erase: It takes the eraser in its stride, and a little of the eraser.
      draw: It drinks the line as fast as you can pour it.
  - id: postcards
    words: cards card postcard mail post letters bundle
    parts: stamps stamp
    mentions: birthday cow
    in: pigeonholes
    description: >-
      Nineteen of them, one for each birthday since you left, stamped and addressed to the floor below his own. The
      first says "Dear M., I have been thinking about" and stops. The ninth says "Dear M., About the cow". The last
      says only "Dear".
    replies:
      erase: There is so little on them. It would be like robbing a poor box.
      draw: You could finish any of them for him. That has always been the temptation.
  - id: mirror
    words: glass looking shaving
    parts: reflection
    mentions: frown
    in: inn
    description: A shaving mirror. You have his frown, you notice, and are using it.
    replies:
      erase: The frown stays where it is. It is on your side of the glass.
      draw: You try a smile on it, at about the right height, and stand behind it. Not yet.
  - id: penknife
    words: knife blade pocketknife
    parts: handle bone
    mentions: leaf
    for: sharpen, cut, whittle, trim, shave
    in: shavings
    description: Bone handle, and a blade honed thin as a leaf. You were to be allowed it when you were eight.
    replies:
      erase: It would be the eraser that came off worse.
      draw: You could put your initials on it. You are over eight.
  - id: hook
    words: comma mark black curved shape punctuation
    parts: head tail ink something
    description:
      - Solid black ink, as long as your arm, with a round head and a curved tail. It would make a fine hook.
      - if: done reflect
        say: It looks, now you think of it, like punctuation.
        else: It does not seem to have been meant as one.
    replies:
      erase: It is solid ink, and somebody is missing it.
      draw: It is exactly the right shape. You only do not know for what.
  - id: contour
    words: line rope cord string loose
    parts: end length
    in: hill
    description: A good length of thin brown line, marked "50". It is strong, but too light to throw without something tied to the end.
    replies:
      erase: Fifty feet would go out of the world, and somebody's cellar would be upstairs.
      draw: It is all line already.
  - id: grapple
    words: grappling grapnel
    parts: hook line rope contour knot
    description: A hook on a line. It is asking to be thrown at something.
    replies:
      erase: You have only just got the knot right.
      draw: More prongs would be more professional, and it is not that sort of grapple.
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
      draw: It is finished. It was finished when you ran in with it.

puzzles:
  - id: unbar
    with: eraser
    on: cross
    verbs: erase, rub, only remove, only take out, correct, get rid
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
    verbs: draw, only join, only connect, make, build, mark, trace, join up
    if: done sharpen
    else: The pencil is too blunt. It leaves a grey smear that would not bear a duck.
    needs: You have nothing to draw with. Correctors are not issued with pencils, though one may have rolled somewhere near the Legend.
    say:
      - if: [not made archipelago, not made horse, not made wind, not made teatime, not made shopkeepers]
        say: You have not added anything to the world since you were seven, and your hand knows it.
        else: You have been practising, but not on anything that had to bear your weight, and your hand knows it.
      - >-
        The first line wobbles. The second is better. By the time you stand back there is a bridge, and you appear to
        have given it a flag.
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
    verbs: erase, rub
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
    verbs: erase, rub
    say: You have your hand halfway there. But it is not your mistake, and he is sitting right in front of you.
  - on: drawing
    with: eraser
    verbs: erase, rub
    say: It would come off. But it would still have been said. It is his mistake, and he should be the one.
  - on: gap
    with: eraser
    verbs: erase, rub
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
    verbs: erase
    say: It is not drawn on. It is in the paper itself.
  - on: water
    with: eraser
    verbs: erase
    say: It is ink, and several real towns downstream depend on it. For once, something needs adding.
  - on: inn-door
    with: key
    verbs: unlock
    say: There is no keyhole. This door is waiting for the bell.

report: Appendix to the report. Minor amendments, made at the Corrector's discretion.

# All of these wait for "use discretion". Recordings from before they existed hold lines such as "erase border", which
# did nothing then, and none holds that phrase, so they still play as they did.
changes:
  - id: discretion
    phrases: use/exercise/try discretion, use/exercise own discretion
    awaited: But a minor amendment is at your discretion, and you have never used it. Type "use discretion".
    say: >-
      You find it at the bottom of a pocket, still in its tissue paper. It fits. From now on you may erase things,
      and draw on them, for no better reason than that they would be the better for it. There will have to be an appendix.
    again: You are using it. It is surprising how little it wears.

  - id: gate
    on: border
    with: eraser
    verbs: erase
    if: made discretion
    else: A quarter of an inch would never be missed.
    say: >-
      You take out a quarter of an inch, beside the road. For a moment nothing happens. Then a little Survey Green
      noses through the gap, looks both ways, and lies down in the margin with a daisy on it.
    again: Any more and the whole county would be out.
    mentions: gap daisy tuft
    report: Border opened for a quarter of an inch. Some countryside has got out.

  - id: archipelago
    on: islands
    with: pencil
    verbs: draw
    phrases: draw/sketch/restore island/islands back
    if: made discretion
    else: There is room for all eleven, out here where nobody looks.
    needs: You know every inlet, and have nothing to draw them with.
    say: >-
      Great Sorrow, Little Sorrow, the Hen, the three Chickens, Doubtful, Less Doubtful, St. Olave, Not St. Olave, and
      the one with the goat. Your hand has kept them all. You put some sea round them, and they settle into it like feet.
    again: There were only eleven. A twelfth would be lying.
    mentions: sea goat
    report: Eleven islands found, in the margin. They had been there all along.

  - id: mill
    on: windmill
    with: eraser
    verbs: erase
    phrases: erase/delete disused, rub out disused
    if: made discretion
    else: Not the mill. But "(Disused)" would come off.
    say: >-
      You leave the mill, and take off "(Disused)". There is a creak. The sails go round once, as if asking whether
      anybody minds, and then far away in the south-east every windmill that it stands for starts up too.
    again: It is going too fast to get near.
    report: Windmill returned to use. Flour may be expected.

  - id: pardon
    on: label
    with: eraser
    verbs: erase
    if: made discretion
    else: The last one, "Error (Mine)", is only in red pencil, and has been gone over a good many times.
    say: >-
      You rub out "Error", which is your job. That leaves "(Mine)", standing by itself and looking at the village. You
      read it for a while. Then you rub that out too, since anyone can see it.
    again: The rest are true.
    report: One error removed from the legend, none having been found on the ground.

  - id: horse
    on: fields
    with: pencil
    verbs: draw
    phrases: draw/sketch horse/horses/mare/pony
    if: made discretion
    else: They are very empty. There would have been a horse, if somebody had lived to be asked.
    needs: There is room for a horse, and you have nothing to draw one with.
    say: >-
      You have never been able to do horses. You begin at the ears, because she always began at the ears, and somewhere
      about the shoulder you notice that you are humming, and that it is not a tune of yours. It has four legs. It is a
      real horse. It puts its head down and starts on the tint.
    again: You could not do it twice. You are not certain that you did it once.
    mentions: horse mare pony
    report: One horse added, after an original by Mrs. Askew.

  - id: wind
    on: washing
    with: pencil
    verbs: draw
    phrases: draw/sketch breeze/gust
    if: made discretion
    else: What it needs is the wind, and you believe you see how it could be done.
    needs: What it needs is the wind, and you have nothing to draw it with.
    say: >-
      It is a line that changes its mind at the end. That is all it ever was. You do three, and the shirt, which has
      been holding its arms out for thirty-one years, cracks like a flag and takes the dress by the sleeve.
    again: Any more would be a gale, and the mayor has to go out in it.
    mentions: curls breeze gust
    report: Wind supplied (westerly). The washing is expected to be dry by Tuesday.

  - id: teatime
    on: clock
    with: pencil
    verbs: draw
    if: made discretion
    else: You have done clocks since, and there is a good round space for one.
    needs: You have done clocks since, but you have nothing to draw one with.
    say: >-
      You draw round the hassock's biggest button, and get all twelve numbers in with only a little crowding after the
      nine. It remains to choose a time. You put ten past four, when you used to hear his key.
    again: One is enough. With two there would be arguments.
    report: Church provided with a clock. It is ten past four.

  - id: feature
    on: notice
    with: eraser
    verbs: erase
    phrases: erase/delete not, rub out not
    if: made discretion
    else: Only the first word is wrong.
    say: >-
      You take out "Not", and tidy the A into a capital. The ring stands a little straighter. By the time you have blown
      away the crumbs it has been given a star, as being worth a detour.
    again: The rest of it is the nicest thing that has ever been said about a village.
    mentions: star
    report: Tea Ring reclassified as a feature (one star).

  - id: shopkeepers
    on: shops
    with: pencil
    verbs: draw
    phrases: draw/sketch shopkeeper/shopkeepers/keepers/people
    if: made discretion
    else: The shopkeepers were going to be drawn after tea, and it is a good while after tea.
    needs: The shopkeepers were going to be drawn after tea, and you have nothing to draw them with.
    say: >-
      It is, by any reckoning, after tea. You do five, with aprons, and put their hands behind their backs. They look at
      one another's windows, and each is seen to realise that there may be competition.
    again: Five is enough. They are already not speaking.
    mentions: shopkeeper keepers people aprons
    report: Five shopkeepers appointed. They come in daily, and do not count as inhabitants.

  - id: collection
    on: poster
    with: eraser
    verbs: erase
    if: made discretion
    else: It would be a better poster if it stopped after "collected".
    say: >-
      You start from the far end, and take out the sender, the thinking, and how to put it. "Letters will be collected."
      Outside, something small and red draws up, and switches off its engine, and is prepared to wait.
    again: What is left is a promise, and you do not touch those.
    mentions: van engine
    report: Letters now collected whether or not the sender has thought how to put it.

  - id: no-height
    on: trig-point
    with: eraser
    verbs: erase
    phrases: erase/delete 300/number/figures, rub out 300/number/figures
    if: made discretion
    else: The pillar is concrete, but the "300" is only an opinion.
    say: >-
      The pillar is concrete, so you do the "300". With nothing to hold it down, the hill goes up a little, to where it
      has always felt it was. A cloud, which had been keeping above the legal limit, comes and sits by you.
    again: The rest is concrete.
    mentions: cloud
    report: Height of hill withdrawn. It is as high as it feels.

  - id: duck
    on: water
    with: pencil
    phrases: draw/sketch duck/ducks/duckling/bird
    if: [made discretion, done span]
    else:
      - { if: done span, say: The river is plainly meant to have one., else: The bridge first. A duck should have something to go under. }
    needs: You have nothing to draw one with.
    say: >-
      A duck is a 2 that has had its lunch. It goes under your bridge, turns round, and goes under it again, and you
      have never had a better review.
    again: It is the sort of duck that likes to be the only one.
    mentions: duck duckling bird
    report: Bridge tested by duck.

  - id: pressed-hard
    on: word
    with: pencil
    verbs: draw, trace
    if: made discretion
    else: It only wants going over by somebody who is sure.
    needs: It only wants going over, and you have nothing to do it with.
    say: >-
      He has set it out faintly, the way he used to, for you to go over. You keep your tongue between your teeth, and
      press so hard that it will show on Sheet 115. Behind the curtain, somebody sits down.
    again: It is as sure as pencil can be.
    report: One place name confirmed, on local authority.

# The sheet itself, and all that is drawn on it.
backdrop:
  - ink 30 -6 199 172, bare 31 -5 197 170, tint 31 -5 112 170, tint 143 32 85 133, fray 143 32 85 4
  - title 3 2, number 8 9, compass 9 24
  - tree 40 34, tree 50 44, tree 37 48, tree 70 6, tree 84 12, tree 104 2, tree 116 14, tree 130 60
  - tree 35 143, tree 50 148, tree 132 142, tree 166 146, tree 178 138, tree 208 148
  - { if: made mill, draw: turning-mill 195 138, else: windmill 196 140 }
  - tuft 58 30, tuft 96 20, tuft 42 154, tuft 132 36, tuft 134 84, tuft 156 138, tuft 190 156, tuft 212 60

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
  bold-word: |
    n.n..n..n...n.nnn
    n.n.n.n.nn.nn.n..
    nnn.n.n.n.n.n.nn.
    n.n.n.n.n...n.n..
    n.n..n..n...n.nnn
    .................
    RRRRRRRRRRRRRRRRR
  error: |
    r.rr.rrr
    ........
    .rrrr.r.
  leak: |
    ........11111
    .....11111111
    ...1111111211
    ..11w11111111
    .11wyw112.211
    .111w11122211
    11112111111..
    1111111111...
    .12121111....
    ..222111.....
    ...111.......
  islands: |
    .......55555555555...........
    ....55555555555555555555.....
    ..555GGG555555555GG5555555...
    .555GiiiG55GG555GiiG55ww555..
    .55GiiiiG5GiiG555GG55555555..
    5555GiiG555GG555555555GG5555.
    55555GG55555555555555GiiG555.
    555555555555ww55555555GG55555
    55ww5555GGG55555GG55555555555
    5555555GiiiG555GiG555555GG555
    55GG555GiwiiG555G555555GiG555
    5GiiG555GiiG55555555555GiG555
    55GG55555GG5555555GG5555G555.
    .555555555555ww55GiiG5555555.
    .555555GG555555555GG5555555..
    ..5555GiiG555GG5555555ww55...
    ...5555GG555GiiG555555555....
    .....55555555GG5555555.......
    ........55555555555..........
  turning-mill: |
    .s..n....
    s...nw...
    ....nw..s
    .ww.n....
    nnnnynnnn
    ...TnTww.
    s..wnT...
    ..TwnTT.s
    ..TTnTTs.
    ..TTnTT..
  horse: |
    ............n.n.
    ...........nTTT.
    ..........nTTnTT
    .........nTTTTTT
    .nnTTTTTTTTTT.TT
    n.TTTTTTTTTTT...
    n.TTTTTTTTTTT...
    n.TTTOOOOTTT....
    ..TT.T...T.T....
    ..T..T...T.T....
    ..T..T...T.T....
    ..n..n...n.n....
  gust: |
    .......CC.
    ......C..C
    .........C
    CCCCCCCCC.
  clock: |
    ..nnn..
    .nwwwn.
    nwwwrwn
    nwwnwwn
    nwwwnwn
    .nwwwn.
    ..nnn..
  star: |
    ....O....
    ...OyO...
    OOOOyOOOO
    OyyyyyyyO
    .OyyyyyO.
    ..OyyyO..
    .OyyOyyO.
    .OOO.OOO.
  keeper: |
    .T.
    .t.
    BwB
    BwB
    .w.
    n.n
  van: |
    RRRRRRRR....
    RrrrrrrRRRR.
    RryyrrrR55R.
    RrrrrrrRrrrR
    RRnnRRRRnnRR
    ..nn....nn..
  cloud: |
    .....sss......
    ..ssswwws.ss..
    .swwwwwwwswws.
    swwwwwwwwwwwws
    swwwwwwwwwwwws
    .ssssssssssss.
  duck: |
    ....OO..
    ...OynOo
    O..OyyO.
    OyOyyO..
    OyyyyyO.
    .OOOOO..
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
