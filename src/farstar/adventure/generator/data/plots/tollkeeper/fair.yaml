extra: true
names:
  - The stock fair
  - Market day at Crossways
purpose: To get through a crowd that has been bought.
look: The road runs into a town square, and does not come out. There are pens, stalls and a band, and everybody
  is waving new banknotes.
inhabitants: <local>, and two thousand people who have been told that the party are tax inspectors.
features: The deputy threw a sack of money from the cab. Going round takes two hours.
onward: [lair]
people:
  local:
    role: the auctioneer
    look: Speaks at four hundred words a minute, even when asleep.
    motive: Has a sister among <victims>.
    reaction: Can move the crowd anywhere, given a reason.
events:
  - id: crowd
    name: No hurry
    kind: puzzle
    say: A cart is backed slowly in front of you. Then another. Somebody begins, with great care, to unload a
      single hen.
    what: They do not know what was in the convoy.
    checks:
      - approach: persuade
        why: to tell them
        success: A lane opens, and six farmers follow you with guns. They take one foe off the last fight.
        failure: It takes two hours to get through.
        hours: 2
