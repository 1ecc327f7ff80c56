theme: crossed
briefing: Be careful. You made an enemy of <old> in “<earlier>”, and a price has been put on you that is almost
  flattering.
before: The price for crossing <old> is a good one, and <gang> mean to earn it, as a sideline.
  The contract is pinned up at <lair>.
lead:
  name: An account to settle
  kind: obstacle
  say: Several people with guns step out, and one with a receipt book. "With the compliments of <old>," says
    that one. "Would you mind standing closer together?"
  what: They are paid on proof, and a good enough photograph would do.
  react: They are in it for the money, and stop when it is not worth it.
  foes: [gang few]
  distance: 15
  checks:
    - approach: persuade
      why: to offer to pose as corpses
      success: 'They take the picture, and split the fee with you: <tip> each.'
      failure: They prefer the real thing.
      peace: true
