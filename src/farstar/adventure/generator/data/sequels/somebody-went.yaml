theme: unfollowed
briefing: 'Somebody else followed the lead that you let drop in “<earlier>”. It was “<old>”: <old.text> A student,
  <captive.full>, found your copy, went to look, and was last seen being helped into a <truck> by <gang>.'
before: The lead ran on further than the party knew, to a store that <gang> were using. <captive.full> walked in
  on them, and is being kept at <lair> until somebody decides what to do.
goal: Also bring back <captive.full>.
people:
  captive:
    role: a student of the party's career
    look: Wears a home-made copy of one of the party's hats.
    motive: To finish something that the party left undone.
    reaction: Is thrilled to be rescued by the real thing, and has notes on how it might have been done better.
room:
  name: Box room
  say: A mattress lies among the boxes. The wall above it is covered with a diagram of your last adventure.
  note: <captive> has worked out two things about it that the party never did.
lead:
  name: In your footsteps
  kind: puzzle
  say: Someone has been here before you, and has left small, neat arrows, each with a footnote.
  what: The arrows stop at a set of tyre marks.
  checks:
    - approach: track
      why: to go on from the last arrow
      success: You find a page that was pushed out through a crack.
      failure: You find it after two hours.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: A page of notes
  text: '"Conclusion: the lead was good. Am being taken to <lair>. Further research is needed."'
payoff:
  name: Further research
  kind: boon
  say: '"Eleven days," says the prisoner, checking a chart. "I had you down for nine."'
  what: <captive> has timed every guard, which gives <bonus> on the party's next two checks here.
  checks:
    - approach: lock
      why: to open the door
      success: It opens, and <captive> gives you a mark out of ten.
      failure: 'It sticks, and has to be forced: <villain> is warned.'
