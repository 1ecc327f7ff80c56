names:
  - The Founders' Dig
  - The Great Hollow
marks:
  - a crater lined with glassy scales
  - a ruined camp flattened in a single stroke
lure: where the <item> was found and <boss> sent for its history
look: Beyond <mark>, a tunnel slopes into the ground. Its walls are polished, and the rubble at its mouth was
  thrown out from inside.
inhabitants: <scholar>, who was hired to write the catalogue and was not believed.
features: The mother slept here for ninety years, and left two days ago.
map: cave
events:
  - name: Three hollows
    kind: puzzle
    say: '"Go on," says the naturalist, hopping from foot to foot. "Look at the shape. I want to hear somebody else
      say it."'
    what: Old shell lies in <@nest>, of the same stuff as the <item>. Players who say "egg" need no roll.
    checks:
      - approach: science
        why: to work out what lived here
        success: <scholar> embraces you, and tells you everything.
        failure: <scholar> explains, for two hours.
        wins: [truth, near, back]
        anyway: [truth, near]
        hours: 2
    room: nest
  - name: She turns over
    kind: excitement
    say: A note too low to hear comes up through your boots. Far away she has answered the call, and the roof
      has heard it too.
    what: The roof of <@sleeping> is about to fall. <scholar> has gone back for a notebook.
    timer:
      name: The roof falls
      amount: 3
      text: Anyone still in <@sleeping> takes <harm>, and has to be dug out.
    checks:
      - approach: agility
        why: to drag the naturalist clear
        success: You save the notebook too. It tells how to hum the egg quiet, for <bonus> to carry it.
        failure: You both get out, with <hurt>.
    room: sleeping
  - id: crate
    name: The founders' crate
    kind: obstacle
    room: founders
    say: Beads of something oily stand on the old sticks. Every time the ground hums, they run together.
    what: It will go off at her next call, and close the way out.
    checks:
      - approach: explosives
        why: to make it safe
        success: Two sticks are still good, and the party may have them.
        failure: 'It is carried out at a run, and thrown: <hurt> to the thrower.'
clues:
  truth:
    name: The rejected catalogue entry
    text: '"Lot 13. A living egg. The parent is <mother>, and will come when it calls." Across this <boss> has written,
      "Nonsense. I am never wrong. <villain.full>." A strong light behind it would prove the matter, even at <lair>.'
  near:
    name: The mother's trail
    text: It runs straight towards <to>, <to.way>. <scholar> delivered the catalogue there, and remembers
      <to.mark>.
rooms:
  - name: Tunnel mouth
    say: A small tent has been pitched in a hole that would take a <liner>. A kettle is on.
    note: <scholar> lives here, among forty rejected papers.
  - name: Founders' camp
    say: Picks and lamps lie where they were dropped ninety years ago. So does one boot.
    note: The founders ran. A crate of their <explosive> has been sweating ever since.
  - name: Moulting gallery
    say: What you took for the wall is hanging in folds. It is a skin, and you are walking down one leg of it.
    note: A piece as big as a coat is worth <tip>, and she will not harm whoever wears it.
  - name: Sleeping chamber
    say: The floor is a single smooth bowl, and it is warm. Grit trickles from the roof.
    note: She lay here until the egg called. The roof is unsafe.
  - name: Nest
    say: Three hollows have been licked into the rock, side by side. All are empty.
    note: Each is the size of the <item>.
