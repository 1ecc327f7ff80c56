theme: retrieve
briefing: Before you start, <guest.full> of the town museum catches your sleeve. <gang> are thought to have
  taken the Landing Bell, from the first ship to reach <planet>. There is <reward> each for bringing it home.
before: <second.full> stole the Landing Bell as a sideline, to sell to a collector, and has not told <villain>.
goal: Also bring back the Landing Bell.
guest:
  role: keeper of the town museum
  motive: The bell has been rung for every birth in <port>, and a baby is due.
  reaction: Apologetic and tireless. Supplies a photograph, and a padded bag.
room:
  name: Locked store
  say: Drums and cans are stacked three high. All are filthy but one, which has been wiped clean and marked
    GREASE.
  note: The clean drum holds the Landing Bell, packed in rags.
lead:
  name: The collector's agent
  kind: puzzle
  say: A well-dressed stranger is waiting by a hired <car>. "You're late. Have you brought the bell?"
  what: The agent has mistaken the party for <gang>, and knows where the goods are kept.
  checks:
    - approach: persuade
      why: to play along
      success: The agent hands over <second>'s letter, and a deposit of <tip>.
      failure: The agent bolts, dropping the letter, and <villain> is warned.
      wins: [thread]
      anyway: [thread]
clue:
  name: An offer of sale
  text: "\"One ship's bell, twelve kilos, sweet tone. It is at <lair>, in a drum marked Grease. Not a word to <boss>.\""
payoff:
  name: Twelve kilos of bronze
  kind: obstacle
  say: Under the rags, the bell gleams. It gives a soft note when you so much as breathe on it.
  what: The bell is in <@locked store>. Rung on purpose, it draws every guard to the spot, which has its uses.
  checks:
    - approach: sneak
      why: to carry it out in silence
      success: Not a sound.
      failure: It rings once, and <villain> is warned.
