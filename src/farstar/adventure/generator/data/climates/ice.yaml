supplies: counted
beasts: [drift stalker, icejaw, frost skater]
beast: White-pelted and silent, and drawn to anything warm.
rules:
  - name: The cold
    text: After each hour outside a vehicle or shelter, a character must pass <check endure> or be at <penalty>
      on all checks until warmed. <gang> feel it too, and will surrender to anyone who holds the stove.
  - name: Tracks in the snow
    text: Snow keeps a trail for ten hours. Checks to follow anyone are at <bonus>. If the party does not hide
      its own trail on leaving a fight, <villain> is warned.
attack:
  name: Something warm
  kind: excitement
  say: You stop to knock ice from the tracks. When you look up, one of the snowdrifts is closer than it was.
  what: The heat of the engine has drawn the <beast>. A flare or a hot power cell, well thrown, draws it off.
  checks:
    - approach: agility
      why: to throw a decoy far enough
      success: It bounds after the warmth.
      failure: The decoy falls short, and it comes on.
      peace: true
  foes: [beast]
  distance: 30
rows:
  - A snow bridge drops the nose of the vehicle into a crevasse. Winching out takes [[1d3]] hours.
  - 'The aurora bounces a radio call from far away: <second>, complaining about <boss>.'
  - A hot spring steams among the rocks. An hour's rest here is as good as five.
  - Whiteout. Stop for two hours, or pass <check notice> to keep the track.
terrain_events:
  - name: Rotten snow
    terrains: [snow]
    text: The crust rings hollow. <check notice> finds a way round. On a failure the vehicle drops on its
      side, and a day's rations slide into the blue.
  - name: The cairn
    terrains: [hills, mountains]
    text: A flag on a cairn marks some old survey's depot. It holds two days' food for everyone, and a note
      asking them to leave what they can.
