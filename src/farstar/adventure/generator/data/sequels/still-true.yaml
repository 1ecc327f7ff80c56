theme: unfollowed
briefing: 'Going through your pockets, you find something from “<earlier>” that you never followed up. It is headed
  “<old>”, and reads: <old.text> On the back, unnoticed until now, is <badge>.'
before: Had the party followed “<old>”, it would have met a courier of <gang>, who were already at work. The
  courier waited, gave up, and took the parcel back to <lair>.
goal: Also find out what “<old>” would have led to.
room:
  name: Post room
  say: Pigeonholes cover one wall. All are empty but one, which holds a parcel that has been readdressed many
    times.
  note: It was meant for the party's last enemy, from this one.
lead:
  name: Still waiting
  kind: boon
  say: A weather-beaten courier looks at the paper in your hand, and then at you. "Now you come," the courier
    says.
  what: The courier takes whoever holds that paper for the customer, and was docked a month's pay over it.
  checks:
    - approach: persuade
      why: to apologise
      success: You get a collection slip, and a good deal of gossip.
      failure: You get the slip, for <tip>.
      wins: [thread]
      anyway: [thread]
clue:
  name: The collection slip
  text: '"We tried to deliver. Your parcel is being held at <lair>. Bring this slip." It will get one person past
    one guard.'
payoff:
  name: Sign here
  kind: boon
  say: The parcel is heavy, and has been dropped more than once.
  what: It holds <reward> for each of the party, and a letter in which <villain> explains the whole plan to a
    colleague.
  checks:
    - approach: explosives
      why: to open it the right way up
      success: The dye bomb stays quiet.
      failure: Half of the money turns purple.
