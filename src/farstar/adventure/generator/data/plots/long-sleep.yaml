theme: mad-scientist
titles: [The Long Sleep, Lullaby for <port>, Wake Me in a Century]
versions:
  - doom: a killing flare
    gauge: solar telescope
  - doom: a plague in the soil
    gauge: culture counter
  - doom: a swarm of comets
    gauge: deep-sky radar
gang: the orderlies
one: Orderly
robot: Nursing robot
seconds: [gambler, clerk, mechanic]
briefing: 'Three farms in <region> have been found with everyone in them asleep, cold to the touch and impossible to
  wake. This morning every radio in <port> carried the voice of Doctor <villain.full>: "Do not be afraid. In <hours>
  hours you will all be safe. Please lie down somewhere comfortable." The town''s physician, <patron.full>, was once
  the doctor''s pupil. <patron.he> wants the thing stopped, and the way to wake the sleepers found.'
before: Doctor <villain.full> once gave a warning too late, and a colony died. Now <villain.his> <gauge> foretells
  <doom>, and the council has laughed at <villain.him>. <villain.he> has built a transmitter that puts living things
  into cold sleep, and tried it on three farms. <villain.his> steward, <second.full>, has hired <gang> to help.
plan: <villain> will put all <port> to sleep for a hundred years. One sleeper in five will never wake, which
  <villain.he> thinks a fair price.
twist: There is no danger. <second> has rigged the <gauge>, and has trucks waiting to strip the sleeping town.
goal: Stop the transmitter before it reaches <port>, and get the signal that wakes the sleepers.
deadline: <port> falls asleep, and the looting starts. The waking signal still works, but some never wake, and the pay
  is halved.
countdown: The town is put to sleep
late:
  name: Good night
  kind: excitement
  say: <patron> is on the radio, giving you the news. "There is a sort of humming," <patron.he> says. "It is really
    rather..." The channel stays open. Someone is snoring.
  what: The beam is aimed at <port>, and misses the party. It comes from <lair>, and any radio now gives the bearing.
people:
  patron:
    role: physician of <port>
    motive: To wake nineteen patients, and to save <patron.his> old teacher from being shot.
    reaction: Practical and short of time. Begs the party to talk before they fire.
  villain:
    title: Doctor
    role: a physicist of cold sleep
    fights: scientist
    motive: Never again to be too late.
    reaction: Gentle, and quite deaf to argument. Calls everyone "my dear". Respects only data.
  aide:
    role: the doctor's assistant
    motive: Noticed that the readings repeat, and made the mistake of telling <second>.
    reaction: Wakes in the middle of a sentence, and finishes it.
rule:
  name: The lullaby
  text: 'The transmitter is tested every five hours. Anyone in <region> must then pass <check endure> or be drowsy, at
    <penalty> on all checks for an hour. Inside <lair> the test comes every ten minutes. Loud, irregular noise gives
    <bonus>, as the party may notice: the one farm hand who stayed awake was practising the drums.'
signs:
  - Birds lie asleep on the ground, furred with frost. Someone has tucked a cloth over them.
  - <second> has hired twelve empty trucks for the day after the town is to fall asleep.
  - A street plan of <port> has the bank and the jeweller's ringed. It is not in the doctor's writing.
  - Two printouts from the <gauge>, dated a month apart, match in every wiggle.
rumours:
  - A truck idles across the track, with its driver asleep at the wheel and frost on the glass.
  - The doctor comes on the radio to read the town a bedtime story, and weeps before the end.
end:
  text: One sleeper in the doctor's ward is on no list, and wears a uniform two hundred years old.
  thing: the nameless sleeper's identity disc
  answer: The sleeper guarded a military cache, which <backer> found first and has been spending. The other half of
    the disc is here, with the sleeper's name.
opening:
  names: [<port> Infirmary, The cold ward at <port>]
  marks: [nineteen beds white with frost, a row of monitors that beep once a minute]
  look: Your breath smokes in a ward with <mark>. In the corner is a humming metal post, dug up from one of the farms.
  features: The post is a repeater. It is stamped with <badge>, and nobody has dared to open it.
  events:
    - name: The post wakes up
      kind: excitement
      say: The hum drops to a note that you feel in your teeth. A nurse yawns, and folds to the floor. Your own knees
        are very far away.
      what: The repeater has caught a test signal. Someone must cross the ward and tear out its cell. A delivery label
        is inside the lid.
      checks:
        - approach: endure
          why: to stay awake for ten more steps
          success: It dies, and the nurse stirs.
          failure: You fall on it, which works. Everyone sleeps for two hours.
          wins: [near]
          anyway: [near]
    - name: The pupil's letters
      kind: puzzle
      say: The physician hands over a bundle. "One a month, all about <doom>. I stopped opening them."
      what: The warnings began just after <villain> took on <second>. Nobody else's instruments show anything. The
        last letter has an invitation hidden in its equations.
      checks:
        - approach: reason
          why: to solve the teacher's last exercise
          success: The answer is a map reference.
          failure: It will not come out, but <patron> recalls that the doctor never could resist checking a result.
          wins: [far]
  clues:
    near:
      name: The label in the lid
      text: '"Post 14 of 60. Return empty case to <to>, <to.way>. Leave it by <to.the-mark>."'
    far:
      name: The last exercise
      text: The answer is <to>, <to.way>. A postscript says, "Come to <to.the-mark>, my dear, and my people will bring
        you on. I have kept you a bed."
secret:
  names: [The Old Observatory, Warning Station One]
  marks: [a white dome split like an egg, a ring of sirens on poles]
  lure: where the doctor's <gauge> stands, though only <second> goes there now
  look: Dust has drifted against the door, below <mark>. Inside, a pen is scratching steadily across a roll of paper.
  inhabitants: <aide>, asleep in a cupboard, and a nursing robot.
  features: A landline carries the readings to the doctor, who has not come to look for a year.
  map: laboratory
  rooms:
    Lobby: A visitors' book, with one name in it over and over.
    Records office: A year of charts. The same forty days repeat.
    Quarters: Two beds. Supper for one was never eaten.
    Cold store: <aide>, asleep beside a small repeater.
    Instrument room: The <gauge>, with its cover still on.
  events:
    - name: The end of the world, on a loop
      kind: puzzle
      say: The pen draws a line that climbs towards catastrophe. The instrument that drives it has its dust cover on.
      what: A tape player is hidden under the floor of <@instrument>. Following the wires by hand finds it in the end.
      checks:
        - approach: machine
          why: to find what really moves the pen
          success: You have the tape, and the line to the doctor.
          failure: 'You have both, but the pen jumps: <villain> is warned.'
          wins: [truth, near]
          anyway: [truth, near]
    - name: Visiting hours
      kind: obstacle
      say: '"The patient is resting," says the robot, and raises a syringe. "You look tired too."'
      what: The robot guards <aide> in <@cold>. The sleep is shallow, and ends when the repeater is switched off.
      react: It gives way to anyone who behaves like a doctor.
      foes: [robot]
      checks:
        - approach: command
          why: to discharge the patient
          success: <aide> wakes, and draws you a plan.
          failure: The robot tries to put everyone to bed.
          wins: [back]
  clues:
    truth:
      name: The tape
      text: The warning of <doom> is a forty-day recording, labelled in <second>'s writing. With the cover off, the
        <gauge> shows nothing at all. The doctor, at <lair>, would believe these two charts side by side.
    near:
      name: The landline
      text: The wire runs to <to>, <to.way>. The lineman's diagram ends at <to.mark>.
lair:
  names: [The Hushworks, Evenfall Sanatorium]
  marks: [a great horn aimed at the horizon, a tower sheathed in ice]
  lure: where the doctor is building the transmitter
  look: Nothing moves or sings for a kilometre around <mark>. Empty trucks are parked behind, out of sight of the
    windows.
  features: 'The floors are iced: anyone who runs must pass <check agility> or fall. The orderlies wear rattling
    earphones.'
  back: a coolant drain, which leads to <@generator>
  map: laboratory
  rooms:
    Reception: Slippers are provided.
    Guard room: Spare earphones, which are proof against the lullaby.
    Ward: Thirty sleepers, each with a flower.
    Generator room: The coolant pumps, tended by the robot.
    Study: The waking signal, on a spool marked "Morning".
    Control room: The transmitter and <villain>, who has no bed for <villain.him>self.
  events:
    - name: Lights out
      kind: obstacle
      say: An old figure in a cardigan looks up from the dials. "Oh, my dears. You should be lying down."
      what: In <@control>, <villain> is starting the transmitter early. Step its counter for each round that
        <villain.he> is left undisturbed. The waking signal is in <@study>.
      timer:
        name: The transmitter warms up
        amount: 5
        unit: times
        text: The transmitter starts, and <port> falls asleep as if the deadline had passed.
        stopped_by: [goal]
      react: <gang> fight for their loot. <villain> fights only to get back to the dials.
      foes: [villain, gang few]
      gives: [goal]
    - name: Good morning
      kind: puzzle
      say: Two spools would fit this machine. The one that is threaded is marked "Night".
      what: The signal passes through an amplifier in <@generator>. With the spool from <@study> in its place, the
        doctor's own transmitter wakes everyone and burns out.
      foes: [robot]
      checks:
        - approach: machine
          why: to change the spools while it runs
          success: Thirty sleepers sit up and ask for breakfast.
          failure: It works, with a flash that does <hurt> and brings the robot.
          wins: [goal]
          anyway: [goal]
    - name: Two charts
      kind: boon
      needs: truth
      say: The doctor lays one chart over the other, and holds them to the light. "Then nobody is going to die?"
      what: <villain> must accept having frozen forty-nine people for nothing.
      checks:
        - approach: reason
          difficulty: easy
          why: to answer every objection
          success: <villain> plays the waking signal, and asks to be arrested.
          failure: <villain> hands over the spool, and steps into the beam. Nothing will wake <villain.him>.
          wins: [goal]
          anyway: [goal]
