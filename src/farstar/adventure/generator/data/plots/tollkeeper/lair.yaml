names:
  - The smugglers' landing ground
  - Dry Lake Field
purpose: To stop the loading, and take the deputy.
look: A rusty ship stands on a dry lake, with steam coming from her. The convoy is drawn up beneath, and a line
  of people is passing boxes.
inhabitants: <villain>, <driver>, and what is left of <gang>.
features: The smuggler's crew take no side, and will lift early if the ship is hit.
map: ship
rooms:
  - name: Cargo ramp
    say: Boxes of <loot> are going up a belt. The gang's own bags have been put in a neat pile, to one side.
    note: They are not going to be loaded.
  - name: Main hold
    say: It is half full. Somebody has been handcuffed to a ring bolt, and is criticising the stowage.
    note: It is <driver>.
  - name: Engine room
    say: The engineer is asleep with both feet on the main valve.
    note: Without that valve the ship goes nowhere.
  - name: Passenger cabin
    say: There is one bunk. On it are a brochure for a clinic, and a picture of an artificial knee.
    note: The proceeds of seven convoys are under the mattress.
  - name: Bridge
    say: The pilot is reading a comic. The other chair has been turned to face the door.
    note: <villain> is in it, with the bad leg up.
things:
  - id: cuffs
    kind: lock
    name: The hold door
    room: main
    look: It has been fastened with a pair of police handcuffs.
    level: 1
  - id: valve
    kind: machinery
    name: The main valve
    room: engine
    look: It is held in by one pin.
    gives: [goal]
    reveals: The ship sighs, and settles. The smuggler's crew hand over the load and the passenger, to get the
      pin back.
  - id: mattress
    kind: container
    name: The mattress
    room: passenger
    look: It crackles.
    unlocked: true
    money: 6
events:
  - id: deputy
    name: Final marks
    kind: obstacle
    room: bridge
    say: '"Eight out of ten," says the deputy. "You should have come in by the engine room." The gun has been pointing
      at you all along.'
    what: <villain> cannot run, and has picked this chair for its field of fire.
    react: <villain> is trying to be killed, and gives up if <patron> says sorry over the radio.
    foes: [villain, gang few]
    distance: 8
    gives: [goal]
  - id: mutiny
    name: Fourteen into one
    kind: boon
    room: cargo
    needs: [diner-ticket]
    say: The line of boxes stops. The ticket goes from hand to hand, and those who can read it tell the others.
    what: The difficulty is to keep the deputy alive.
    checks:
      - approach: empathy
        why: to turn them without starting a lynching
        success: They bring <villain> down the ramp, and start putting the boxes back.
        failure: They do it, but you take <hurt> getting between.
        wins: [goal]
        anyway: [goal]
