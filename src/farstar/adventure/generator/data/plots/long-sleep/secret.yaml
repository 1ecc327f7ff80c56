names:
  - The Old Observatory
  - Warning Station One
marks:
  - a white dome split like an egg
  - a ring of sirens on poles
lure: where the doctor's <gauge> stands, though only <second> goes there now
look: Dust has drifted against the door, below <mark>. Inside, a pen is scratching steadily across a roll of
  paper.
inhabitants: <aide>, asleep in a cupboard, and a nursing robot.
features: A landline carries the readings to the doctor, who has not come to look for a year.
map: laboratory
events:
  - name: The end of the world, on a loop
    kind: puzzle
    say: The pen draws a line that climbs towards catastrophe. The instrument that drives it has its dust cover
      on.
    what: A tape player is hidden under the floor of <@instrument>. Following the wires by hand finds it in the
      end.
    checks:
      - approach: machine
        why: to find what really moves the pen
        success: You have the tape, and the line to the doctor.
        failure: 'You have both, but the pen jumps: <villain> is warned.'
        wins: [truth, near]
        anyway: [truth, near]
    room: instrument
  - name: Visiting hours
    kind: obstacle
    say: '"The patient is resting," says the robot, and raises a syringe. "You look tired too."'
    what: The robot guards <aide> in <@cold>. The sleep is shallow, and ends when the repeater is switched off.
    react: It gives way to anyone who behaves like a doctor.
    foes: [robot]
    checks:
      - approach: robot
        why: to discharge the patient
        success: <aide> wakes, and draws you a plan.
        failure: The robot tries to put everyone to bed.
        wins: [back]
        peace: true
    room: cold
    distance: 4
clues:
  truth:
    name: The tape
    text: The warning of <doom> is a forty-day recording, labelled in <second>'s writing. With the cover off,
      the <gauge> shows nothing at all. The doctor, at <lair>, would believe these two charts side by side.
  near:
    name: The landline
    text: The wire runs to <to>, <to.way>. The lineman's diagram ends at <to.mark>.
rooms:
  - name: Lobby
    say: A visitors' book lies open on a stand. It has one name in it, three hundred times.
    note: The name is <second>'s. The last entry is in another hand, and says HEL.
  - name: Records office
    say: A year of charts is pinned round the walls, climbing steadily. From the door they look like wallpaper.
    note: That is because the same forty days repeat.
  - name: Quarters
    say: Supper for one is on the table, with the fork still standing in it.
    note: It is <aide>'s, and three weeks old. A diary stops at "must ask <second> about this".
  - name: Cold store
    say: Between the frozen peas and the frozen milk, someone has been put away on a shelf.
    note: It is <aide>, asleep beside a small repeater.
  - name: Instrument room
    say: The <gauge> fills the dome, under a sheet. A pen scratches away beside it.
    note: The pen has nothing to do with the instrument.
things:
  - id: stores
    kind: container
    name: The station's stores
    room: quarters
    look: Nobody has signed for anything in a year.
    unlocked: true
    goods: {stimulant: 2, food: 1}
