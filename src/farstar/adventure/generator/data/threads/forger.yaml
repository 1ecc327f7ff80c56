theme: criminals
briefing: <port> is also awash with false money, and it seems to come from <gang>. The treasury's agent,
  <guest.full>, will pay <reward> each, in real notes, for the forger and the plates.
before: <second.full> pays <gang> in notes printed by <felon.full>, and keeps the real wages. None of them has
  noticed yet.
goal: Also arrest the forger, and seize the plates.
guest:
  role: an agent of the treasury
  motive: Has followed this forger across four worlds, and has come to admire the work.
  reaction: Holds everything up to the light, including the party's passes.
people:
  felon:
    role: a forger
    motive: To be recognised as an artist. Hides a tiny self-portrait in every note.
    reaction: Runs from the law, but will stop for a compliment.
room:
  name: Print workshop
  say: Banknotes hang drying from lines, like washing. A hand press stands among them, under the only good lamp
    in the place.
  note: <felon> works and sleeps here. The notes are worthless, and very beautiful.
lead:
  name: Bad money
  kind: puzzle
  say: A banknote is blowing along the ground, and then another. The ink comes off on your thumb.
  what: A pay packet has been dropped. Under a lens, the landscape on the notes is not the one on real money.
  checks:
    - approach: notice
      why: to see what has been changed
      success: It is the view from the forger's window.
      failure: It takes two hours to spot it.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: The view on the banknote
  text: 'The engraving shows <lair>, with a tiny figure waving from a workshop window. The packet is marked as wages:
    any of <gang> who saw this would want a word with <second>.'
payoff:
  name: The artist
  kind: obstacle
  say: Someone inky snatches two steel plates from the press, and holds them over a tub of acid. "One more
    step!"
  what: <felon> is in <@print>, and could not really bear to do it.
  checks:
    - approach: persuade
      why: to praise the work
      success: <felon> comes quietly, explaining the cross-hatching.
      failure: The plates slip. Saving them costs <hurt>, and <felon> is caught in the doorway.
