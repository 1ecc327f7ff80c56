names:
  - The <corp> Works
  - Number Four Plant
purpose: To get in, get the <item>, and get out.
look: Flags and fairy lights have been hung all over a building that was designed to keep people out. Under the
  music there is a hum that you feel in your fillings.
inhabitants: <villain>, <second>, a night shift of <gang>, and the <robot>.
features: The lift wants a pass, or a technician. Caterers and bandsmen go anywhere on the upper floor.
map: building
rooms:
  - name: Staff entrance
    say: A rack of time cards hangs beside a clock. The guard's chair is empty, and still turning.
    note: It has been left empty on purpose. One card has been punched every day for a dead man.
  - name: Banquet hall
    say: Nine hundred gilt chairs face a plinth with a cloth over it. The emergency exits have been hidden
      behind flowers.
    note: The plinth is empty. The exits are chained, and the chains are new.
  - name: Long passage
    say: Portraits of directors go by on both sides, each fatter than the last. At the far end is a small red
      light.
    note: The camera is meant to get a good picture of the party.
  - name: Director's office
    say: The shelves are bare, and the desk has a label on it for the removers. Only the computer is still
      plugged in.
    note: A ticket for tonight's <liner> is in the blotter, one way.
  - name: Guard post
    say: Twelve screens show twelve empty rooms. A kettle and a rack of rifles are both within reach of the
      chair.
    note: <second> is here, disliking the new orders. The lift is behind the desk.
  - name: Lift lobby
    say: It is colder down here, and the hum has a beat in it. A yellow line on the floor says NO FURTHER
      WITHOUT BADGE.
    note: Film badges hang on a board. All have turned black.
    below: lift
  - name: Proving shop
    say: Things that have been crushed, frozen and boiled are set out on shelves, with labels. Something large
      is standing very still among them.
    note: It is the <robot>, which tests whatever crosses the floor.
    below: lift
  - name: Test cell
    say: Behind glass a hand thick, the <item> sits on a stool. It <symptom>.
    note: The dead man's outline can still be seen on the wall.
    below: lift
things:
  - id: camera
    kind: alarm
    name: The passage camera
    room: long
    look: It is a much better camera than the others.
    camera: true
    hidden: false
    sets_off: [villain-warned]
  - id: desk
    kind: computer
    name: The director's computer
    room: director
    look: It has been wiped, all but the things that are still to do.
    security: 1
    controls: [camera, door]
    files:
      - name: Test report 88
        text: Fails between 170 and 171 hours. Lethal to 60 metres. Started last Tuesday, for the unveiling.
        to: [proof]
      - name: Statement to the press
        text: We mourn our guests, and our brave chief of security. The saboteurs are seen in this film.
        to: [proof]
  - id: door
    kind: lock
    name: The door of the test cell
    room: test
    look: It would do for a bank. The wall beside it was put up in a hurry.
    level: 3
    strength: vault
  - id: tester
    kind: robot
    name: The <robot>
    room: proving
    look: It has a hammer, a blowlamp and a clipboard.
    model: heavy-duty
    mission: Test everything in this room to destruction
  - id: petty
    kind: container
    name: The bonus envelopes
    room: director
    look: They are addressed to the night shift, and have been steamed open.
    money: 3
  - id: van
    kind: vehicle
    name: The caterer's <car>
    room: staff
    look: It is parked across the door, and smells of pies.
    model: car
    unlocked: true
events:
  - id: chief
    name: Forty keys
    kind: obstacle
    room: guard post
    say: '"I was told to let you get as far as the lift," says someone behind a levelled rifle. "I have been wondering
      why."'
    what: <second> would rather ask than shoot. Either file from the office settles it, and then <second.he>
      unchains the exits.
    react: <second> fights to hold the lift, and takes prisoners.
    foes: [second, gang few]
    distance: 8
    checks:
      - approach: persuade
        difficulty: hard
        why: to be believed without proof
        success: <second> gives you ten minutes, and a key.
        failure: <second> is sorry, and sounds it.
        peace: true
  - id: cell
    name: Cold first
    kind: puzzle
    room: test
    say: The stool is beginning to smoke. There are two leads, a flask of coolant, and a bolt that has been
      welded so that nobody can do this.
    what: The weld must be cut with a very small charge, or very patiently.
    checks:
      - approach: explosives
        why: to crack the weld and nothing else
        success: It comes free, and goes quiet.
        failure: It comes free, still running, and does <hurt>.
    gives: [director]
  - id: director
    name: Exactly on time
    kind: obstacle
    room: test
    say: '"Thank you, that will do nicely," says a voice from the doorway. "If you would just hold it a little higher,
      for the camera."'
    what: <villain> has come to make sure that the saboteurs die at the scene, and has brought the guards who do
      not ask questions.
    react: <villain> will not fire towards the <item>, and makes for the roof when wounded.
    foes: [villain, gang few]
    distance: 10
    gives: [goal, getaway]
  - id: showing
    name: A change of programme
    kind: boon
    room: banquet
    needs: [proof]
    say: The first guests are taking their seats. There is a microphone on the plinth, and a projector, ready
      loaded.
    what: With the report on the screen, the hall empties itself and the guards bring up the <item> on a
      trolley.
    checks:
      - approach: command
        difficulty: easy
        why: to be heard over the band
        success: <villain> is stopped at the <flyer> by the buyers.
        failure: It works, but <villain> is away over the rooftops.
        wins: [goal]
        anyway: [goal]
  - id: getaway
    name: The delivery road
    kind: excitement
    say: The gate is coming down, and behind you engines are starting, one after another.
    what: The last of the guards give chase as far as the town. A party that has turned <second> is waved
      through.
    foes: [gang few]
    distance: 60
    chase: streets
    rides: bike
    checks:
      - approach: machine
        why: to get the caterer's <car> through the gate before it shuts
        success: It shuts on the pursuit.
        failure: It takes off the roof, and they are right behind.
        peace: true
clues:
  proof:
    name: What the director knows
    text: The <item> will fail ten minutes after the signing, and <villain> has written the obituaries. The
      chief of security is among them.
