theme: explore
briefing: A schoolteacher, <guest.full>, believes that somebody landed on <planet> a century before the history
  books say. There is <reward> each, out of a life's savings, for proof.
before: A lifeboat did come down, with one person in it, who lived here alone for fifty years. Part of <lair> is
  built round it, and <gang> keep their beer there.
goal: Also find proof of the first landing.
guest:
  role: a schoolteacher
  look: Has chalk in every fold.
  motive: Was marked wrong for saying so at the age of nine.
  reaction: Gives the party a reading list.
room:
  name: Old lifeboat
  say: The wall here is curved, riveted and far older than the rest. Every hand's breadth of it is scratched
    with tiny marks, in fives.
  note: There are twenty thousand. The log is behind the beer.
lead:
  name: An orchard in a row
  kind: puzzle
  say: Nine dead fruit trees stand in a straight line. They are of no kind that grows on <planet>, and each is
    as thick as a barrel.
  what: They were planted as an arrow. A plate has been swallowed by the bark of the first.
  checks:
    - approach: science
      why: to count the rings
      success: They are a century too old, and your drill strikes metal.
      failure: It takes two hours to cut down to the plate.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: The plate in the tree
  text: '"If anyone comes, follow the trees. I have kept a diary, and some jam." The line points to <lair>.'
payoff:
  name: Fifty years of weather
  kind: boon
  say: The last page says, "Fine again. Saw a light moving among the stars. Have put the kettle on."
  what: The date is that of the first survey, which did not land. The diary maps every cave and gully near here,
    for <bonus> on the party's next check.
  checks:
    - approach: lock
      why: to free the log from its case
      success: It comes out whole.
      failure: Only the last page can be saved, for half the fee.
