theme: explore
briefing: The game warden, <guest.full>, wants to know where the paper moths go. Every year a million of them
  cross <port>, and none has ever been seen to land. The answer is worth <reward> each.
before: The moths have wintered in one warm hollow for ten thousand years. It is now part of <lair>, and <gang>
  have bricked up the way in.
goal: Also find where the paper moths go.
guest:
  role: a game warden
  look: Wears a hat with a net, and a net with a hat.
  motive: The flocks are half what they were, and nobody else has counted.
  reaction: Hands out very small numbered labels.
room:
  name: Warm hollow
  say: The walls are covered in what looks like old white wallpaper. Then all of it breathes.
  note: These are the ones that were shut in last year. A new brick wall closes a crack in the roof.
lead:
  name: Snow, going sideways
  kind: excitement
  say: The light goes white. Moths as big as letters are pouring past at head height, and some are coming back
    the other way.
  what: Those that return are exhausted, and have brick dust on their wings.
  checks:
    - approach: track
      why: to follow the stream through the blizzard
      success: You take a bearing.
      failure: You take it after two hours of walking in a ring.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: The line of flight
  text: The moths fly straight to <lair>, beat against something there, and turn back to die.
payoff:
  name: Open the roof
  kind: puzzle
  say: Through the new bricks comes a sound like soft, steady rain. It is a million moths, knocking.
  what: With the wall down, the place fills with wings for ten minutes, and nobody can see more than two metres.
  checks:
    - approach: explosives
      why: to drop the wall and not the roof
      success: It falls outward, at a moment of the party's choosing.
      failure: It falls inward, for <hurt>, and at once.
