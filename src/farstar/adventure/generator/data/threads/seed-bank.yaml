theme: retrieve
briefing: The gardener <guest.full> has lost a flask to <gang>, who took it for the flask. It held the last
  forty seeds of a tree from a world that is gone, and there is <reward> each for as many as are left.
before: The flask is in the mess at <lair>. Nobody there knows what the seeds are, but they have turned out to
  be good for scoring at cards.
goal: Also bring back the forty seeds.
guest:
  role: a gardener
  look: Has soil in every crease, and a hole dug ready.
  motive: Promised a grandparent to see one in flower.
  reaction: Describes the seeds at such length that the party could draw them.
room:
  name: Mess
  say: A card table stands under a low lamp, with four chairs pushed back. At each place is a little heap of
    striped brown counters.
  note: There are thirty-nine. The last is under the short leg of the table.
lead:
  name: One green leaf
  kind: puzzle
  say: In a boot print, something has come up that is like no other plant you have seen. It has one leaf, which
    is following you.
  what: One of <gang> had it in a turn-up. It can be potted, and makes forty-one.
  checks:
    - approach: track
      why: to follow the boots back
      success: They go straight home.
      failure: 'They go by way of every bar: two hours.'
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: The boot prints
  text: 'They come from <lair>. A torn score card lies beside them: "Owes 12 beans."'
payoff:
  name: Playing for beans
  kind: obstacle
  say: Footsteps are coming back along the passage, and someone is saying, "Nobody touch my beans."
  what: The party can sweep the table and hide, or sit down and win them.
  checks:
    - approach: reason
      why: to win the lot in three hands
      success: The players take it well, and forget to ask who you are.
      failure: 'You get them by turning the table over: <villain> is warned.'
