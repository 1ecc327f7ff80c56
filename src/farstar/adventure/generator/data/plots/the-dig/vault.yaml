names:
  - Under the hill
  - The First Gallery
purpose: To explore what nobody has seen for nine thousand years, and learn to use it.
look: The door is a metre thick, and has been pushed open from the inside. The passage beyond lights up a few
  steps ahead of you, like a good host.
inhabitants: Nobody, though the place seems glad of company.
features: Nothing here can be scratched, and nothing here means the party any harm. The players may name each
  room.
onward: [opening]
map: laboratory
rooms:
  - name: Hall of hands
    say: The walls are covered with handprints, of a kind with two thumbs. Near the floor are some very small
      ones.
    note: They are the builders' signatures. The first picture shows them hiding here from something long.
  - name: Star room
    say: The ceiling is the night sky, a little out of date. One star is ringed in red, and a thin line is
      creeping from it.
    note: The line is the scout ship's course. The second picture shows the hill, with a line going the other
      way.
  - name: Well of charge
    say: A shaft goes down for ever, full of slow blue light. One of the six bars across it has slipped.
    note: The gun has one shot left, and it is leaking.
  - name: Seat
    say: There is one chair, made for somebody with a tail. It turns to face you.
    note: The third picture is on the arm, and is simply a hand.
events:
  - id: pictures
    name: Upside down
    kind: puzzle
    room: hall
    say: '"I only wondered," says the student, "whether we might all have been reading it from the wrong end."'
    what: The doctor has published the pictures as a harvest festival. <student> has seen that they are
      instructions.
    checks:
      - approach: science
        why: to read them the other way
        success: It is a gun, and this is the drill.
        failure: It takes two hours to be sure.
        wins: [drill]
        anyway: [drill]
        hours: 2
  - id: bar
    name: The slipped bar
    kind: obstacle
    room: well
    say: Blue light is dribbling over the edge, and where it touches the floor it hisses.
    what: The bar must be knocked home, by a small charge in just the right place.
    checks:
      - approach: explosives
        why: to seat it
        success: The hum steadies, and the gun will fire twice.
        failure: 'It seats, and spits: <hurt>.'
clues:
  drill:
    name: The harvest festival
    text: The hill is a weapon, and it was built for the very thing that is behind the ridge. Somebody must sit
      in the chair, look at the enemy, and mean it.
