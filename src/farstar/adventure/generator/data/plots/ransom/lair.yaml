names:
  - The Merry Widow
  - The Finders Keepers
purpose: To reach the brig, and bring the hostage out.
look: She squats in the middle of a painted circle, black and patched, with frost on her tanks. One lamp burns
  over one door.
inhabitants: <villain>, <second>, the rest of <gang>, the <robot> and <heir>.
features: The doors are airtight, and any of them can be sealed from the bridge.
map: ship
rooms:
  - name: Airlock
    say: Somebody has painted WIPE YOUR FEET over a row of bullet holes. A stool stands by the inner door.
    note: One of <gang> sits here, and expects only the ransom.
  - name: Cargo hold
    say: Other people's luggage is piled to the roof, with the labels still on. A space has been swept, just the
      size of the ransom.
    note: There are forty-one suitcases. None of the owners came home.
  - name: Captain's cabin
    say: It is as neat as a nun's. There is a bed, a safe, and a little stand for rings.
    note: The signed plan is in the safe.
  - name: Bridge
    say: The seats are patched with tape. The countdown has been chalked on the windscreen, and is being kept up
      to date.
    note: <second> is here, sitting in the captain's chair while nobody is looking.
  - name: Ladder well
    say: Rungs go down into a smell of oil and cabbage. The third is brighter than the others.
    note: The third rung is a switch.
  - name: Engine room
    say: The pumps stand in a row like cattle. Something has been strapped to the main fuel line, and has a bow
      tied on it.
    note: The captain carries the trigger, and will use it if cornered.
    below: stairs
  - name: Bilge
    say: Black water slops under a grating. Names have been scratched on the wall, each with a date.
    note: A drain hatch here opens only from inside, and is a way out for one at a time.
    below: stairs
  - name: Brig
    say: Behind the bars are a bunk and a bucket. Someone in evening dress is sitting with their back to you.
    note: The <robot> stands outside, holding the supper tray.
    below: stairs
things:
  - id: rung
    kind: alarm
    name: The third rung
    room: ladder
    look: A wire runs from it, behind the pipes.
    sets_off: [villain-warned, jailer]
  - id: safe
    kind: container
    name: The captain's safe
    room: captain
    look: It has been stolen at least twice, and has three makers' plates.
    level: 2
    strength: safe
    money: 5
    gives: [paper]
  - id: helm
    kind: computer
    name: The ship's computer
    room: bridge
    look: It has been told that it is a hospital ship.
    security: 1
    controls: [rung, bars]
    files:
      - name: Orders for departure
        text: Ransom aboard. Lift. At 200 km, clean out the brig.
  - id: charge
    kind: charge
    name: The scuttling charge
    room: engine
    look: There is enough <explosive> to move the landing field.
    level: 2
    reveals: The trigger in the captain's pocket is now a lighter.
  - id: bars
    kind: lock
    name: The brig door
    room: brig
    look: It has been opened from inside with a spoon, and shut again.
    level: 1
  - id: jailer
    kind: robot
    name: The <robot>
    room: brig
    look: It has a tray in two hands, and a truncheon in the others.
    model: security
    level: 2
    mission: See that the passenger has everything, and stays
events:
  - id: mate
    name: The captain's chair
    kind: obstacle
    room: bridge
    say: '"Four of you, or thereabouts," says someone in the big chair, without turning round. "One has a stone in
      a boot."'
    what: <second> has not yet rung the alarm, and is waiting to hear an offer.
    react: Promised the ship, <second> takes the crew for a drink.
    foes: [second, gang few]
    distance: 6
    checks:
      - approach: persuade
        why: to talk about promotion
        success: <second> finds something to do outside.
        failure: <second> has heard better, and rings.
        peace: true
  - id: hostage
    name: I am not coming
    kind: puzzle
    room: brig
    say: '"Go away," says the back. "Tell them that I was very brave, and you were too late."'
    what: <heir> comes at once if the paper is burned in front of <heir.him>, or on hearing what is planned for
      200 km.
    checks:
      - approach: empathy
        why: to find what <heir> needs to hear
        success: <heir> gets up, and asks for something to hit people with.
        failure: <heir> has to be carried, and it takes two hours to get that far.
        hours: 2
    gives: [captain]
  - id: captain
    name: One threat
    kind: obstacle
    room: ladder
    say: Somebody is sitting on the top rung, turning a ring. In the other hand is a small box with a button. "I
      shall count three," says the captain. "I do not usually get to two."
    what: If the charge has been seen to, the button only clicks. If not, it starts a fuse of twenty turns.
    react: <villain> fights to the end, and aims at the hostage when it is near.
    foes: [villain, gang few]
    distance: 6
    gives: [goal]
  - id: drain
    name: By the drain
    kind: boon
    room: bilge
    needs: [paper]
    say: With the paper in ashes, the hostage is a different person, and points out a hatch under the water.
    what: It comes out beneath the ship, three metres from the painted line and the <lawman> beyond it.
    checks:
      - approach: endure
        difficulty: easy
        why: to hold your breath
        success: Everyone is outside before the captain knows.
        failure: Everyone is out, half drowned, and the ship lifts with the captain in her.
        wins: [goal]
        anyway: [goal]
clues:
  paper:
    name: The signed plan
    text: Four pages, with a diagram and a budget. It is the only evidence against <heir>, and it burns well.
