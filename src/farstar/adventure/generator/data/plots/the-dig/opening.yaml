names:
  - The camp at <site>
  - The dig house
purpose: To make ready, and to hold.
look: Huts stand round a yard, inside a wall made of nine thousand years of other people's rubbish, neatly
  bagged. Behind rises a hill that is just too regular.
inhabitants: <patron>, <student>, and eighteen diggers.
features: The diggers can move earth faster than any army, so long as they are allowed to sieve it.
onward: [vault, outcamp, lair]
map: fort
rooms:
  - name: Yard
    say: String runs everywhere, at shin height, dividing the ground into squares. Each square has a number.
    note: 'The squares make it easy to call a shot: <bonus> for anyone who has a digger spotting.'
  - name: Finds hut
    say: Ten thousand bits of pot are laid out on trestles. In the middle is a cushion, with a dent in it.
    note: The night guard is on the floor, where the thief left him.
  - name: Generator hut
    say: An old dynamo is thumping away. Six floodlights are stacked beside it, for night work.
    note: The fuel will last the night, or the lights will, but not both without some cleverness.
  - name: Radio tent
    say: The set is giving out a noise like a wet finger on glass. It makes it hard to remember what you came in
      for.
    note: Whoever listens for a minute must pass <check reason>, or start for the ridge.
  - name: Dig house
    say: There is a long table, with one leg propped on a priceless urn. The sponsor's portrait has been turned
      to the wall.
    note: It is the last refuge. The tunnel into the hill starts in its cellar.
things:
  - id: jam
    kind: computer
    name: The jammed radio
    room: radio
    look: It has a direction finder, which nobody has thought to look at.
    level: 1
    files:
      - name: Bearing
        text: The noise comes from just behind the ridge. It drops whenever an attack goes out, as though nobody
          were left at home.
        to: [ridge]
  - id: blasting
    kind: container
    name: The blasting box
    room: generator
    look: The doctor has never allowed it to be opened.
    goods: {explosive: 2, ammunition: 2}
events:
  - id: trenches
    name: Trench Ten
    kind: puzzle
    room: yard
    say: '"We could have a ditch right round by teatime," says the foreman. "If the doctor will let us go through
      the mosaic."'
    what: A job, against the first attack. <patron> has to be brought to agree.
    checks:
      - approach: empathy
        why: to ask what the mosaic's makers would have wanted
        success: <patron> takes the first spadeful.
        failure: The ditch goes round it, and has a gap.
  - id: guard
    name: The night guard
    kind: boon
    room: finds
    say: His eyes are open, and he is saying, "Of course, help yourself," over and over.
    what: A job. He was not hit, but talked to. Brought round, he can say by what.
    checks:
      - approach: medicine
        why: to bring him out of it
        success: He screams, and is then very helpful.
        failure: It takes two hours more.
        wins: [ridge]
        anyway: [ridge]
        hours: 2
  - id: lights
    name: Night work
    kind: puzzle
    room: generator
    say: The floodlights were made to show up very faint scratches, and will take the skin off your nose.
    what: A job, against the last attack. The clients cannot bear a strong light.
    checks:
      - approach: machine
        why: to run all six at once
        success: The ridge jumps out as if at noon.
        failure: You get two, and a shock for <hurt>.
  - id: below
    name: From underneath
    kind: obstacle
    room: yard
    say: Square nineteen bulges, and falls in. Something comes up out of it, turning.
    what: This is the second attack. A charge dropped down the hole as it opens takes one off it.
    foes: [robot few]
    distance: 8
    checks:
      - approach: robot
        difficulty: hard
        why: to find what it steers by
        success: It goes back down, and on down.
        failure: It steers by you.
        peace: true
clues:
  ridge:
    name: What is behind the ridge
    text: It is a ship of <enemy>, and the sponsor walked into it carrying the relic. It is nearly empty
      whenever there is an attack.
    to: [lair]
