theme: loose-end
briefing: <guest.full> has had an unsigned letter about “<earlier>”. <found> The writer knows the answer, is
  somewhere among <gang>, and wants to sell. <guest> will add <reward> each to get it for nothing.
before: '<backer.full> tried to cheat <villain>, and is now locked up at <lair> with one thing left to trade: the
  truth behind <thing>. <answer>'
goal: Also learn the truth behind <thing>.
guest:
  role: an old acquaintance from “<earlier>”
  motive: Would sooner hire the party than pay a blackmailer.
  reaction: Has corrected the letter's spelling.
  attitude: helpful
people:
  backer:
    role: a financier, fallen on hard times
    motive: To be got out, in exchange for as little as possible.
    reaction: Confesses in instalments, one for each door that is opened.
room:
  name: Lumber room
  say: Broken furniture has been arranged into a sort of office, with a bucket for a chair.
  note: <backer> has been kept here for a month, and has been bribing the cleaner to post letters.
lead:
  name: The second letter
  kind: boon
  say: A cleaner sidles up, looks both ways, and asks whether you are the people who were going to pay.
  what: The cleaner has been promised a yacht.
  checks:
    - approach: persuade
      why: to get the letter on credit
      success: It is handed over, with a sigh.
      failure: It costs <tip>.
      wins: [thread]
      anyway: [thread]
clue:
  name: The price comes down
  text: '"Never mind the money. I will tell you all about <thing> if you get me out of the lumber room at <lair>."'
payoff:
  name: In instalments
  kind: puzzle
  say: '"You took your time," says a voice through the keyhole. "I shall tell you the first third now."'
  what: The whole of it comes out once <backer> is outside. <answer>
  checks:
    - approach: lock
      why: to open the door quietly
      success: <backer> follows, talking.
      failure: 'It has to be kicked in: <villain> is warned.'
