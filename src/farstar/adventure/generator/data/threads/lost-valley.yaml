theme: explore
briefing: Nobody has charted the country that you will cross. <guest.full> of the Survey will add <reward> each for a
  map, and would dearly like to know what makes compasses swing out there.
before: There is a vault beneath <lair> that is far older than the colony. <gang> draw free power from it, and have
  not asked how.
goal: Also chart the route, and find what pulls the compasses.
guest:
  role: a mapmaker of the Survey
  motive: Is too old for the field, and wants one discovery to bear <guest.his> name.
  reaction: Calls at all hours to ask what the party can see.
room:
  Ancient vault: Seamless black walls, older than any known people. Jump leads run from a pillar to the rest of the
    site.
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
clue:
  name: The carving
  text: Twelve pillars stand in a ring, and its centre is under <lair>. A hand is shown pressing three marks, and all
    the pillars going dark.
payoff:
  name: The heart of the ring
  kind: boon
  say: The wall lights up under your hand, and shows the whole of <planet>, with rings like this one on every
    continent.
  what: 'Pressing the three marks in <@ancient> cuts the power to <lair>: the party''s next two checks there are at
    <bonus>. A picture of the wall earns <guest>''s fee.'
