theme: retrieve
briefing: An old soldier, <guest.full>, stops you in the street. One of <gang> won <guest.his> medal at cards,
  with five aces. It was given for fighting <enemy>, and <guest.he> has <reward> each put by for a funeral that
  can wait.
before: <second.full> took the medal from the winner, wears it in private, and has begun to tell the story as
  <second.his> own.
goal: Also bring back <guest>'s medal.
guest:
  role: an old soldier
  look: Stands to attention when thinking.
  motive: It has the names of the rest of the platoon on the back.
  reaction: Is ashamed to ask, and asks.
room:
  name: Dressing room
  say: A long mirror faces a tailor's dummy in a uniform that has never been rained on.
  note: The medal is on the dummy. <second> practises speeches here.
lead:
  name: Five aces
  kind: boon
  say: One of <gang> is playing patience alone, and cheating.
  what: This is the winner, who is sore at having lost the prize to a superior.
  checks:
    - approach: notice
      why: to catch the fifth ace
      success: The cheat is impressed, and talks shop.
      failure: It costs <tip> in lost hands to get the story.
      wins: [thread]
      anyway: [thread]
clue:
  name: The cheat's complaint
  text: "\"<second> took it off me. It's on a dummy at <lair>, with a bell on the ribbon. Talks to it, too.\""
payoff:
  name: For valour
  kind: puzzle
  say: The medal hangs on a chest of stuffed canvas. A tiny bell has been sewn behind the ribbon.
  what: Whoever reads the names on the back aloud to <second> has <bonus> to make <second.him> back down.
  checks:
    - approach: sneak
      why: to unpin it in silence
      success: It is heavier than it looks.
      failure: 'It tinkles: <villain> is warned.'
