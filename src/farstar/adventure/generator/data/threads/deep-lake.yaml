theme: explore
briefing: The well-sinker <guest.full> has a question of <guest.his> own. Every well in the district rises and
  falls twice a day, like a tide, and there is <reward> each for whoever finds the sea.
before: There is an ocean under <region>, in the dark. <gang> broke into its roof at <lair>, and use it as a
  rubbish chute.
goal: Also find the buried sea, and bring back a bottle of it.
guest:
  role: a well-sinker
  look: Is damp to the armpits, and listens to the ground while you talk.
  motive: To be the first to sail on it.
  reaction: Has already built the boat.
room:
  name: Sump
  say: A square hole has been cut in the floor. Cold air comes up it, smelling of salt, and from a long way down
    comes the sound of surf.
  note: It is forty metres to a black beach. Something down there has been stacking the gang's rubbish by
    colour.
lead:
  name: A fish out of nowhere
  kind: puzzle
  say: A crack in the ground sighs, spouts, and drops a white, eyeless fish at your feet. It has a bottle top on
    its tail.
  what: The bottle top has been tied on, with a knot.
  checks:
    - approach: science
      why: to work out where the water has been
      success: It has come from under <lair>, in an hour.
      failure: It takes two hours, and another fish.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: The white fish
  text: It lives in deep salt water, and was last near the drains of <lair>. Whoever tied the knot has at least
    seven fingers.
payoff:
  name: The shore
  kind: boon
  say: Your lamp shows waves, going out for ever. At the water's edge is a neat pile of tins, and on top of it,
    for you, a pearl.
  what: They would like the rubbish to stop. The pearl is worth <reward>, and the party may name the sea.
  checks:
    - approach: strength
      why: to climb back up
      success: You bring the bottle and the pearl.
      failure: It takes an hour, and the skin of your hands.
      hours: 1
