theme: escaped
briefing: You have also had a message from <old.full>, of all people, who slipped through your fingers in
  “<earlier>”. It says, "I have made a mistake. Please come and arrest me."
before: <old.full> ran to <villain> for shelter, saw what was planned, and drew the line. <old> is now shut up
  at <lair>, and is to take the blame for everything.
goal: Also bring in <old.full>, who is willing.
room:
  name: Lock-up
  say: A steel cupboard has had air holes punched in it. A typed confession is taped to the door, with a space
    for a signature.
  note: <old> is inside, and has not signed.
lead:
  name: A known hand
  kind: puzzle
  say: A wanted poster has been put up for what is going on here. It is dated next week, and the face on it is
    one that you know.
  what: <gang> have had them printed early. The printer's bill is stuck to the back.
  checks:
    - approach: reason
      why: to see what it means
      success: Somebody is being kept to be found.
      failure: It dawns on you two hours later.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: Next week's poster
  text: '"<old.full>, sole author of the late outrage, found dead at <lair>." The ink is dry.'
payoff:
  name: Strange company
  kind: boon
  say: '"I never thought I should be glad to see you," says the cupboard.'
  what: Given a weapon, <old> fights beside the party until this is over. Whether <old> then keeps the bargain
    depends on how the party has behaved.
  checks:
    - approach: lock
      why: to open the cupboard
      success: <old> unfolds, and holds out both wrists.
      failure: 'It falls over with a boom: <villain> is warned.'
