theme: loose-end
briefing: You were recommended for this by <guest.full>, who has not forgotten how “<earlier>” ended. <found>
  <guest> believes that the answer lies with <gang>, and will add <reward> each for it.
before: "This follows from “<earlier>”, where the party came upon <thing>. <backer.full> put up the money for <villain>'s
  scheme, and keeps a private office at <lair>. What the party can learn in it: <answer>"
goal: Also learn the truth behind <thing>.
guest:
  role: an old acquaintance from “<earlier>”
  motive: Cannot let the matter of <thing> rest.
  reaction: Greets the party as friends, and vouches for them to anyone.
  attitude: helpful
people:
  backer:
    role: the money behind <villain>
    motive: To profit by other people's causes, and never to be seen doing it.
    reaction: Bland and unarmed. Denies everything, offers a bribe of <reward> each, and then comes quietly.
room:
  name: Private office
  say: The carpet starts at this door. There is a desk with nothing on it, and a packed bag beside the desk.
  note: <backer> is here, and so is the truth behind <thing>.
lead:
  name: An old acquaintance
  kind: puzzle
  say: Pinned up where <gang> would see it is a picture of you, taken during your last job.
  what: <backer> knows that the party found <thing>, and is afraid of what they may make of it.
  checks:
    - approach: notice
      why: to find the order that came with it
      success: It is tucked behind the picture.
      failure: It turns up after two hours' search.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: An order about the party
  text: '"These people know about <thing>. On no account are they to reach my private office at <lair>."'
payoff:
  name: The loose end tied
  kind: boon
  say: You have seen something like this before, and now you see what it meant.
  what: <backer> has the proof. <answer>
