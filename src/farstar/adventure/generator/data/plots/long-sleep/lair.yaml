names:
  - The Hushworks
  - Evenfall Sanatorium
marks:
  - a great horn aimed at the horizon
  - a tower sheathed in ice
lure: where the doctor is building the transmitter
look: Nothing moves or sings for a kilometre around <mark>. Empty <truck>s are parked behind, out of sight of
  the windows.
features: 'The floors are iced: anyone who runs must pass <check agility> or fall. The orderlies wear rattling earphones.'
map: laboratory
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
    foes: [villain, robot few]
    gives: [goal]
    room: control
    distance: 10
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
        peace: true
    room: generator
    distance: 6
  - name: Two charts
    kind: boon
    needs: [truth]
    say: The doctor lays one chart over the other, and holds them to the light. "Then nobody is going to die?"
    what: <villain> must accept having frozen forty-nine people for nothing.
    checks:
      - approach: empathy
        difficulty: easy
        why: to see what <villain.he> cannot bear, and say it gently
        success: <villain> plays the waking signal, and asks to be arrested.
        failure: <villain> hands over the spool, and steps into the beam. Nothing will wake <villain.him>.
        wins: [goal]
        anyway: [goal]
    room: control
rooms:
  - name: Reception
    say: Rows of felt slippers wait by the door, under a sign that says HUSH.
    note: Slippers give <bonus> to sneak, and no grip at all.
  - name: Guard room
    say: It is the only noisy place here. A dozen pairs of earphones are rattling on their hooks.
    note: Whoever wears a pair is proof against the lullaby, and deaf.
  - name: Ward
    say: Thirty sleepers lie in two rows, white with frost. Each has a fresh flower on the pillow.
    note: Six of the flowers are black. The doctor knows which will not wake.
  - name: Generator room
    say: Pumps thud under a skin of ice. Every few minutes one of them gulps, and the floor shakes.
    note: The <robot> tends them. A charge of <explosive> is taped behind the largest.
  - name: Study
    say: Every surface is covered with the same sum, done again and again in the hope of another answer.
    note: The waking signal is on a spool marked "Morning", in the doctor's slipper.
  - name: Control room
    say: A horn as big as a house goes up through the roof. At its foot is one hard chair.
    note: <villain> has made no bed for <villain.him>self.
things:
  - id: charge
    kind: charge
    name: The steward's insurance
    room: generator
    look: It is set for the day after the looting, when the doctor will be the only witness.
    reveals: The timer is labelled in <second>'s writing. The doctor would find that interesting.
  - id: desk
    kind: computer
    name: The doctor's computer
    room: study
    look: Its screen saver is a list of the dead of another colony.
    level: 1
    security: 1
    files:
      - name: For whoever wakes first
        text: I am sorry about the one in five. I have put myself down as the first of them.
inhabitants: <villain.full>, <second.full>, the rest of <gang>, and the <robot>.
