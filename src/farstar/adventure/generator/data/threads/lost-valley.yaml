theme: explore
briefing: There is a side job. <guest.full> of the Survey will add <reward> each to learn what makes compasses
  swing in these parts.
before: There is a vault beneath <lair> that is far older than the colony. <gang> draw free power from it, and
  have not asked how.
goal: Also find what pulls the compasses.
guest:
  role: a mapmaker of the Survey
  motive: Is too old for the field, and wants one discovery to bear <guest.his> name.
  reaction: Calls at all hours to ask what the party can see.
room:
  name: Ancient vault
  say: The floor changes under your feet to something black, seamless and very old. Jump leads have been clipped
    to a pillar, and run out under the door.
  note: It was here long before any known people. Nothing that the party carries will scratch it.
lead:
  name: The standing stone
  kind: puzzle
  say: Your compass turns slowly round, and points at a black pillar that is on no map. It is warm.
  what: The pillar is one of a ring, and is carved with a plan of the rest. The party may name it.
  checks:
    - approach: science
      why: to read the carving
      success: It is a map, and a set of instructions.
      failure: It takes two hours and a rubbing to make sense of it.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: The carving
  text: Twelve pillars stand in a ring, and its centre is under <lair>. A hand is shown pressing three marks,
    and all the pillars going dark.
payoff:
  name: The heart of the ring
  kind: boon
  say: The wall lights up under your hand, and shows the whole of <planet>, with rings like this one on every
    continent.
  what: "Pressing the three marks in <@ancient> cuts the power to <lair>: the party's next two checks there are at
    <bonus>. A picture of the wall earns <guest>'s fee."
