theme: mad-scientist
briefing: It has also rained on the same field outside <port> for ninety days, and nowhere else. The farmer,
  <guest.full>, will give <reward> each to whoever makes it stop.
before: 'Doctor <savant.full>, who rents a loft at <lair>, has learned to steer the weather. The farmer once laughed
  at <savant.him>. The field is only practice: a great many people have laughed.'
goal: Also stop Doctor <savant>'s weather engine.
guest:
  role: a farmer
  look: Drips, even indoors.
  motive: To see the sun on that field once more.
  reaction: Cannot remember laughing at anybody.
people:
  savant:
    role: a slighted meteorologist
    look: Carries an umbrella, furled, like a sceptre.
    motive: Was once wrong about a picnic, in public.
    reaction: Forgives anyone who asks for a forecast and believes it.
    title: Doctor
room:
  name: Cloud loft
  say: It is drizzling in here. Brass vanes turn under a skylight, and a small black cloud is tied to the desk.
  note: A list on the wall has four hundred names, with a kind of weather against each.
lead:
  name: A personal cloud
  kind: excitement
  say: A cloud the size of a mattress comes over the horizon, against the wind, and stops above you. It clears
    its throat.
  what: <savant> is trying it out on strangers. A kite at its heart does the steering.
  checks:
    - approach: science
      why: to earth it before it strikes
      success: It rains itself out, and drops the kite.
      failure: It strikes, for <hurt>, and drops the kite.
      wins: [thread]
      anyway: [thread]
clue:
  name: The label on the kite
  text: '"Grudge 1 of 400. If found, return to the loft at <lair>. Next: <port>, hail, the size of anvils."'
payoff:
  name: Outlook unsettled
  kind: puzzle
  say: '"Go on," says someone under an umbrella, with one hand on a lever. "Say that it looks like being a nice day."'
  what: The engine cannot be stopped while it has a target. It could be given its own address.
  checks:
    - approach: machine
      why: to turn the vanes inward
      success: A very small hurricane takes the engine to pieces.
      failure: It does, and takes you round the room twice, for <hurt>.
