names:
  - Hairpin Pass
  - The Devil's Staircase
purpose: To clear the road, and help those who were left on it.
look: The road climbs a cliff in eleven bends. At the ninth, somebody has drilled a row of holes in the
  overhang, and three people are lying in its shade.
inhabitants: Three of the haulage crew, and the <robot>.
features: The way round is three hours. The sick can be left, and will probably be found.
onward: [convent, lair]
events:
  - id: overhang
    name: Falling rocks
    kind: obstacle
    say: A robot is standing at the bend, with a wire in its hook. It has been told to pull when it sees a
      <car>.
    what: It has not been told anything about people on foot, or that the sick are underneath.
    foes: [robot]
    distance: 30
    checks:
      - approach: robot
        why: to relieve it of the wire
        success: It hands it over, and asks for a signature.
        failure: It takes you for a <car>.
        peace: true
  - id: crew
    name: Something we ate
    kind: boon
    say: They rode next to the load. They think that it was the sandwiches.
    what: Staying takes an hour. It is radiation, and they will live if it is treated now.
    checks:
      - approach: medicine
        why: to treat them
        success: They tell you about the knocking.
        failure: It takes an hour more, and they tell you.
        wins: [knocks]
        anyway: [knocks]
        hours: 1
things:
  - id: holes
    kind: charge
    name: The charges in the overhang
    look: There are six, on one wire.
    level: 1
    reveals: The road is safe for the way back, when the party will have forty tonnes behind it.
clues:
  knocks:
    name: The knocking
    text: "\"There's something alive in it. It knocks, in code. It says TOO HOT, and WATER, and lately it says MUM.
      The boss in the lead coat told us it was the metal cooling.\""
    to: [lair]
