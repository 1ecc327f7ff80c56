theme: mad-scientist
briefing: The carrier <guest.full> shows you a matchbox with a live cow in it. There are forty more, and
  <guest.he> offers <reward> each to have them put back as they were.
before: Doctor <savant.full> has solved the cost of freight, and shrinks stolen goods for <gang> at <lair>.
  Nobody has mentioned that it wears off, all at once, after a month.
goal: Also get the cure from Doctor <savant>, before the month is up.
guest:
  role: a livestock carrier
  look: Walks very carefully, and checks chairs before sitting.
  motive: The herd is due at market, by weight.
  reaction: Lends the party a magnifying glass.
people:
  savant:
    role: a physicist of packing
    look: Has a whole laboratory in one waistcoat pocket.
    motive: To post a city.
    reaction: Is vague about the second half of the experiment.
    title: Doctor
room:
  name: Packing room
  say: A lens as big as a cartwheel points at a table. On shelves all round are toy <truck>s, toy safes and one
    toy guard, who is waving.
  note: All of it will be full size by the end of the week, in this room.
lead:
  name: Some assembly required
  kind: excitement
  say: A dropped pillbox at your feet creaks, bulges, and begins to turn into a combine harvester.
  what: It is the first thing that was shrunk, and its month is up.
  checks:
    - approach: agility
      why: to get out from under it
      success: It finishes with a small ping. A label hangs from the wheel.
      failure: You are lifted into a tree, for <hurt>, next to a label.
      wins: [thread]
      anyway: [thread]
clue:
  name: The packing label
  text: '"Reduced by Doctor <savant> at <lair>. To restore gently, reverse the lens. Do not store in a mouth."'
payoff:
  name: This way up
  kind: puzzle
  say: The lens swings round to face you. "Hold still," says a voice. "You will go much further."
  what: The lens comes out of its ring, and works backwards as a cure.
  checks:
    - approach: lock
      why: to undo the ring while it warms up
      success: You have the lens, and <savant> has nothing to bargain with.
      failure: "You have it, and one arm is a baby's until tomorrow: <penalty> to hit."
