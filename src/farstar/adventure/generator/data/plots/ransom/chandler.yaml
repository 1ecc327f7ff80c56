extra: true
names:
  - Fieldside Stores
  - The ship chandler's
purpose: To find a way aboard that is not the front door.
look: Everything that a ship could want hangs from the ceiling. A pallet by the door is being loaded with beer
  and air filters.
inhabitants: <local>, who has not been paid.
features: The pallet goes aboard at dusk, and is not searched below the second layer.
onward: [squat, lair]
people:
  local:
    role: a ship chandler
    look: Chalks every debt on the wall, and has had to start on the ceiling.
    motive: Would like once to be paid by a pirate.
    reaction: Takes no sides, for a fee.
    temper: trader
events:
  - id: pallet
    name: This side up
    kind: boon
    say: '"I could not possibly let you hide in that crate," says the chandler. "Or the one next to it, which has
      air holes."'
    what: The price is the ship's account, to be collected from the captain's safe.
    checks:
      - approach: persuade
        why: to come to terms
        success: <local> throws in the delivery note.
        failure: <local> wants <tip> down.
        wins: [note]
        anyway: [note]
things:
  - id: shelf
    kind: container
    name: Goods on approval
    look: The chandler has turned to look at the wall.
    unlocked: true
    goods: {grenade: 2, tools: 1}
clues:
  note:
    name: The delivery note
    text: Stores go straight to the cargo hold of <lair>, past the airlock watch. The pumps run for ten minutes
      on the hour, and nobody aboard can hear a thing.
    to: [lair]
