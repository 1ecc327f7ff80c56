theme: unfollowed
briefing: 'You never did look into “<old>”, during “<earlier>”: <old.text> It seems that <gang> did, and that they
  came away with a load under a sheet.'
before: Where that lead ended there was a cache, which nobody was left to guard. <gang> have armed themselves
  from it, and keep what is left at <lair>.
goal: Also take back what the party left lying about.
room:
  name: Magazine
  say: Crates are stacked here with markings that you last saw on another job. Somebody has written THANK YOU on
    one.
  note: There is enough to refill every weapon, and to bring down this end of the building.
lead:
  name: Second-hand
  kind: puzzle
  say: A wrapper blows against your leg. You have seen the maker's mark before, and not in friendly hands.
  what: <gang> have been practising here with their windfall. It is old stock, and was badly stored.
  checks:
    - approach: explosives
      why: to judge a dud that they left
      success: One in three will not fire, and you can tell which.
      failure: 'It was not a dud: <hurt>.'
      wins: [thread]
      anyway: [thread]
clue:
  name: The range card
  text: '"New stuff from the old cache. Rest is in the magazine at <lair>. Do not stack near the stove."'
payoff:
  name: Better late
  kind: obstacle
  say: A stove is glowing in the corner. The crates have been stacked near it.
  what: The party can spoil the lot, or set it off when it pleases. Either way, one of <gang> is missing from
    each fight that follows.
  checks:
    - approach: explosives
      why: to rig it
      success: It waits for your word.
      failure: 'It does not wait: <hurt> to all, and <villain> is warned.'
