title: Locked Out
plot: Three rooms and a cat. The example from the guide to writing stories.
intro: You stepped out for the milk, and the door stepped shut behind you.

rooms:
  - id: yard
    name: Back Yard
    symbol: y
    at: [0, 1]
    description: A mat lies crooked before the back door. The shed is east.
    exits:
      north: { to: kitchen, door: door }
      east: shed
    features:
      - id: door
        name: back door
        words: green lock keyhole
        door: locked
        description: Green, with a keyhole.
      - id: mat
        words: doormat
        description: There is a lump under the mat.
        parts: lump
    scenery:
      shed: It leans to the east.

  - id: shed
    name: Shed
    symbol: s
    at: [1, 1]
    description: There is just room for you and a crate.
    exits: { west: yard }
    features:
      - id: crate
        words: box
        container: closed
        description: The milkman uses it when it rains.

  - id: kitchen
    name: Kitchen
    symbol: k
    at: [0, 0]
    description: The cat sits with her back to you.
    exits:
      south: { to: yard, door: door }
    features:
      - id: cat
        description:
          - She shut that door on purpose.
          - { if: carrying milk, say: She is prepared to forgive you. }
        replies:
          touch, talk: She is not receiving visitors.

items:
  - id: key
    words: spare
    in: mat
    description: The spare key.
  - id: milk
    words: bottle pint
    in: crate
    description: A pint, still cold.

puzzles:
  - id: get-in
    with: key
    on: door
    verbs: unlock, open, turn
    say: The key turns.
    do: unlock door
    hints:
      - Where does everybody keep a spare key?
      - Search the mat, take the key and unlock the door.
  - id: make-peace
    with: milk
    on: cat
    verbs: pour, show
    say: She drinks, and allows you to go on living here.
    do: [remove milk, win]
    hints:
      - What did you go out for?
      - Open the crate in the shed, and give the milk to the cat.
