names:
  - The grain depot
  - The Farmers' Co-operative
purpose: To make ready, and to hold.
look: A concrete wall, built to keep out rats, runs round a yard full of people and hens. Everyone has brought
  something sharp, and nobody knows where to stand.
inhabitants: <patron>, and two hundred farmers.
features: The farmers will carry, dig and cheer, but cannot fight. The wall is hard cover.
onward: [school, scrapyard, lair]
map: fort
rooms:
  - name: Yard
    say: Carts and children are parked anyhow. The gate is a fine one, and its motor walked off with the rest.
    note: Every attack comes here first.
  - name: Weigh office
    say: There is a desk, a window with a view of the road, and a radio that keeps clearing its throat.
    note: It is <model>, who may say anything that is a safety notice.
  - name: Machine shed
    say: Oily patches show where the robots used to stand. One is still here, having no legs.
    note: It is an old seed drill, and it can hear the others.
  - name: Seed store
    say: The old and the sick have been bedded down on sacks. Somebody is coughing in a way that you do not
      like.
    note: Three who escaped from the villages are here, with crushed ribs.
  - name: Silo
    say: The air is thick and golden. A notice says NO NAKED LIGHTS, in letters a metre high.
    note: It is the last refuge, and has one door.
things:
  - id: drill
    kind: robot
    name: The legless seed drill
    room: machine
    look: It has been trying to crawl to the professor, and is ashamed.
    model: maintenance
    broken: minor
    mission: Go home and be improved
  - id: guns
    kind: container
    name: The co-operative's gun cupboard
    room: weigh
    look: The key is with a member who has been put to bed.
    goods: {rifle: 1, ammunition: 3}
events:
  - id: gate
    name: Barring the gate
    kind: puzzle
    room: yard
    say: It weighs four tonnes, and is standing wide open.
    what: A job, against the first attack. It can be wound shut with a cart axle and enough rope.
    checks:
      - approach: machine
        why: to rig a winch
        success: It closes with a boom, and everyone feels better.
        failure: "It closes, on somebody's foot: <hurt>."
  - id: notices
    name: A safety notice
    kind: puzzle
    room: weigh
    say: '"It would be very dangerous," says a young voice, "to go along the dry canal. One might come out right inside
      the works, where nobody is watching."'
    what: A job. <model> cannot answer questions, but can warn against things. The players must work out how to
      ask.
    checks:
      - approach: empathy
        why: to hear what it is trying to say
        success: It warns you against everything that you need to know.
        failure: It takes two hours more to catch on.
        wins: [canal]
        anyway: [canal]
        hours: 2
  - id: ribs
    name: Held too tightly
    kind: boon
    room: seed
    say: '"They kept saying that it would not hurt," one of them whispers.'
    what: A job, against the second attack. These three have seen how the robots climb.
    checks:
      - approach: medicine
        why: to get them fit to talk
        success: They show you where to grease the wall.
        failure: They can only point.
  - id: dust
    name: Flour power
    kind: puzzle
    room: silo
    say: An old hand shows you the crater where the last silo was. "One spark," he says, fondly.
    what: A job, against the last attack. Grain dust, blown into the gateway, goes off like <explosive>.
    checks:
      - approach: explosives
        why: to get the mixture right
        success: It is ready, on a string.
        failure: The trial takes off your eyebrows, for <hurt>, and there is no more fuse.
  - id: wall
    name: Up and over
    kind: obstacle
    room: yard
    say: They are making a staircase, out of each other. It has a handrail.
    what: This is the second attack. <second> directs it from the top, with a loudhailer.
    react: They withdraw if <second> is put out of the fight, since it is then unsupervised.
    foes: [second, robot few]
    distance: 20
clues:
  canal:
    name: What would be dangerous
    text: The dry canal leads into <lair>, unseen. It would be most unwise to go to the nursery there, and quite
      fatal to ask the professor what <model> wants.
    to: [lair]
