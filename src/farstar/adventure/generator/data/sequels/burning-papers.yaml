theme: loose-end
briefing: <guest.full> has been burgled, and only the notes on “<earlier>” were taken. <found> The burglars were
  <gang>, and <guest> will add <reward> each to know why they care.
before: <backer.full>, who has a share in <villain>'s scheme, is destroying everything that touches on <thing>.
  The last of it is at <lair>. <answer>
goal: Also learn the truth behind <thing>, before it is burned.
guest:
  role: an old acquaintance from “<earlier>”
  motive: Does not like to be burgled.
  reaction: Has made copies, and hidden them so well that they are lost.
  attitude: helpful
people:
  backer:
    role: a partner who is getting out
    motive: To have never been involved.
    reaction: Keeps feeding the stove all through any conversation.
room:
  name: Stove room
  say: Black flakes are drifting about like slow snow. Empty boxes are piled on one side of a stove, and one
    full box on the other.
  note: <backer> has been at it for three days, and has saved the worst for last.
lead:
  name: Ash on the wind
  kind: puzzle
  say: A scrap of burnt paper settles on your sleeve. It has your name on it.
  what: More are caught in every crack to windward.
  checks:
    - approach: science
      why: to read the charred pieces
      success: They fit together.
      failure: Most crumble, and it takes two hours to find enough.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: The burnt page
  text: '"...must never connect us with <thing>. I shall see to the rest myself, at <lair>."'
payoff:
  name: The last box
  kind: obstacle
  say: Someone grey with ash looks at you, and tips the whole box into the stove.
  what: What can be pulled out tells the story. <answer>
  checks:
    - approach: endure
      why: to reach into the fire
      success: You save the page that matters.
      failure: You save it, and take <hurt>.
