theme: saved
briefing: You have not heard from <old.full> since “<earlier>”, until today. The note says, "Have taken a job
  with <gang>. Do not recognise me."
before: <old.full> heard that the party would be sent against <gang>, and got there first, as a storekeeper at
  <lair>. <second.full> has begun to wonder.
goal: Also get <old.full> safely out.
room:
  name: Stores
  say: Everything on the shelves is beautifully labelled, and all the labels are wrong.
  note: <old> has been issuing the gang with blank ammunition and left boots.
lead:
  name: We have never met
  kind: boon
  say: One of <gang> bumps into you, swears at you at length, and stamps off. It was <old>. There is something
    in your pocket.
  what: Another of the gang is watching, and it must look right.
  checks:
    - approach: persuade
      why: to swear back convincingly
      success: The watcher grins, and looks away.
      failure: 'You are too polite: <villain> is warned.'
      wins: [thread]
      anyway: [thread]
clue:
  name: The note in your pocket
  text: '"Stores, at <lair>. Ask for a left boot. I have seen to their ammunition. Please hurry, as they are going
    to have a stocktaking."'
payoff:
  name: A left boot
  kind: boon
  say: The storekeeper does not look up. "Size?" And then, very quietly, "Oh, thank goodness."
  what: In the party's next fight here, the first shot of each of <gang> does nothing.
  checks:
    - approach: sneak
      why: to get <old> out unseen
      success: <old> leaves in a laundry basket.
      failure: <old> has to stay with the party to the end.
