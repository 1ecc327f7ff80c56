theme: escaped
briefing: One thing more. <old.full>, who got away from you in “<earlier>”, has been seen with <gang>, and has
  been asking when you are expected.
before: <old.full> came to <villain> with nothing but a complete knowledge of how the party fights, and has been
  given a room at <lair> and a free hand.
goal: Also settle with <old.full>.
room:
  name: Map room
  say: One wall is covered with pictures of you. Threads join them, and there are notes on which way each of you
    ducks.
  note: <old> has the first shot in any fight here, unless the party does something that it has never done
    before.
lead:
  name: Just as you like it
  kind: puzzle
  say: A meal has been laid out where you were bound to pass. There is a place for each of you, with your
    favourite drink at it.
  what: It is not poisoned. <old> only wants the party to know how well it is known.
  checks:
    - approach: empathy
      why: to see what the gesture gives away
      success: <old> is lonely, and frightened of <villain>. It is worth <bonus> when they meet.
      failure: It spoils everyone's appetite.
      wins: [thread]
      anyway: [thread]
clue:
  name: The place card
  text: '"So glad that you could come. I am at <lair>, and this time I have had leisure to prepare. <old>."'
payoff:
  name: Where were we?
  kind: obstacle
  say: A chair turns round. "You have all got older," says a voice that you know.
  what: <old> has rehearsed this, and would like to get to the end of the speech.
  react: <old> does not run a second time.
  foes: [old]
  distance: 8
  checks:
    - approach: persuade
      difficulty: hard
      why: to offer a way out
      success: <old> takes it, and tells you where <villain> is weakest.
      failure: The speech ends, and the shooting starts.
      peace: true
