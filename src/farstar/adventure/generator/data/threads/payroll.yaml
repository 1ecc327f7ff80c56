theme: retrieve
briefing: The dockers of <port> have a request too. Their strike fund, twelve years of pennies in a red iron
  box, went missing on the night that <gang> passed through. Their treasurer, <guest.full>, offers <reward> each
  for it.
before: <second.full> took the dockers' box on impulse, cannot open it, and has hidden it from the others.
goal: Also bring back the dockers' red box, unopened.
guest:
  role: treasurer of the dockers' union
  motive: Fell asleep on watch, and is suspected of the theft.
  reaction: Wears the key on a string, and will not part with it.
room:
  name: Boiler room
  say: It is very hot. Broken drill bits crunch underfoot, and a corner of something red shows in the fuel
    bunker.
  note: <second> comes here every night to try another way of opening the box.
lead:
  name: The locksmith
  kind: boon
  say: Someone with singed eyebrows and a bag of broken drills is sitting on a toolbox, and asks whether you
    have any water.
  what: <second> hired this locksmith to open the box, and did not pay for the failure.
  checks:
    - approach: persuade
      difficulty: easy
      why: to get the story
      success: The locksmith tells it with relish.
      failure: The story costs <tip>, and a two-hour detour.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: The locksmith's grievance
  text: "\"It's at <lair>, in the fuel bunker of the boiler room. Lift it level. There's a dye bomb in it, and a hooter.\""
payoff:
  name: The red box
  kind: obstacle
  say: It weighs as much as a child, and something inside it clicks whenever it tilts.
  what: The box is in <@boiler>. Two carriers give <bonus>.
  checks:
    - approach: strength
      why: to carry it out level
      success: It does not so much as click.
      failure: 'It hoots, and dyes the carrier purple for a month: <villain> is warned.'
