names:
  - The wreck of the <ship>
marks:
  - a furrow two kilometres long
  - a tail fin standing like a gravestone
lure: where the ship came down and the night shift refuses to work
look: You see <mark>, and then the ship, on her belly and nearly whole. Someone set her down beautifully.
inhabitants: <pilot>, whose raids on their lunches have convinced <gang> that the wreck is haunted.
features: The deck slopes, and fuel has pooled in <@engine>. A shot fired there does <harm> to everyone in the
  room.
map: ship
events:
  - name: The fuel line
    kind: puzzle
    say: The pipe has opened like a flower. Something small and blackened is still clamped beside the hole.
    what: The charge in <@engine> had two parts, and only one went off. The clamp is stamped with the name of
      <villain>'s yard.
    checks:
      - approach: explosives
        why: to lift the clamp off safely
        success: 'It comes away whole: fine evidence.'
        failure: It pops for <hurt>, and the stamp is lost.
    room: engine
  - name: The ghost
    kind: obstacle
    say: A deck plate lifts, and a flare pistol comes out. "Who sent you? And think hard, because the floor is
      wet with fuel."
    what: <pilot> believes that <patron> planted the charge. The sold house, the clamp, or <patron>'s voice on
      the radio each give <bonus>.
    react: Convinced, <pilot> remembers who bought <patron> that last drink.
    checks:
      - approach: empathy
        why: to talk the pistol down
        success: <pilot> weeps, and tells everything.
        failure: 'The flare goes off: <hurt> to the nearest, and the smoke means <villain> is warned. <pilot> talks
          once dragged clear.'
        wins: [truth, near, back]
        anyway: [truth, near]
    room: engine
  - id: leg
    name: A bad set
    kind: boon
    room: engine
    say: The splint is made from a chair, and the leg inside it is the wrong colour.
    what: <pilot> cannot travel like this, and has been too frightened to say so.
    checks:
      - approach: medicine
        why: to save the leg
        success: <pilot> can walk into the inquiry, which counts as evidence.
        failure: It takes two hours, and <pilot> must be carried.
        hours: 2
clues:
  truth:
    name: The pilot's statement
    text: "\"She handled light, so I opened a case. I called <villain> to say the cargo was wrong. <villain.he> said,
      'I am so sorry,' and then the line blew. It is all on the recorder.\" <pilot> will say so to <villain>'s face,
      at <lair>."
  near:
    name: Where the recorder went
    text: <pilot> watched them cut it out. "It's armoured, so they need the big furnace at <to>, <to.way>.
      You'll see <to.the-mark>."
rooms:
  - name: Airlock
    say: The outer door has been cut away. Just inside, at ankle height, someone has strung a line of knives and
      forks.
    note: If the cutlery rings, <pilot> knows that the party is aboard, and moans down the air ducts.
  - name: Cargo hold
    say: Two hundred cases are still lashed in their rows, every seal unbroken. One has split, and what has run
      out of it is not <cargo>.
    note: Every case holds <dummy>. A sample counts as evidence.
  - name: Galley
    say: Everything has slid to the low side but one cup, which has been washed and stood on a cloth.
    note: It is still wet. Nine lunch boxes, each with <badge>, are stacked neatly under the sink.
  - name: Bridge
    say: The windows are starred but whole. Under the desk, four cut bolts show where something was taken.
    note: That was the recorder. The pilot's straps were unbuckled, not torn.
  - name: Engine room
    say: The reek of fuel makes your eyes run. It lies in a long pool down one side, and shivers when you walk.
    note: <pilot> lives under the deck plates, on the dry side.
things:
  - id: prints
    kind: tracks
    name: One boot and a crutch
    room: galley
    look: The prints go to and fro in the spilled flour, and always end at a wall.
    reveals: They lead to a loose deck plate in the engine room.
  - id: locker
    kind: container
    name: The purser's locker
    room: bridge
    look: The salvagers have tried it with a crowbar, and given up.
    goods: {stimulant: 2, gun: 1}
    money: 1
