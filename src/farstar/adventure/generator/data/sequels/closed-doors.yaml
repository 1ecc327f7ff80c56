theme: crossed
briefing: You will get little help on this job. Since “<earlier>”, word has gone round from <old> that anyone
  who serves you will regret it.
before: An agent of <old>, <guest.full>, is travelling a day ahead of the party, buying up whatever it will need
  and selling its route to <gang>.
guest:
  role: an agent of <old>
  look: Is followed by a cart of things that you were about to buy.
  motive: Is paid by the day, and is in no hurry for the party to fail.
  reaction: Cheerful and frank. Has nothing against the party personally.
  attitude: wary
lead:
  name: Sold out
  kind: puzzle
  say: Everything that you might want here has a ticket on it that says SOLD. The buyer is sitting on the heap,
    and raises a glass to you.
  what: Until <guest> is dealt with, everything costs the party double. <guest>'s expenses would not bear
    looking into.
  checks:
    - approach: computer
      why: to get a look at the expense account
      success: <guest> sees reason, hands over the heap, and sends <gang> a false route. That rubs out a
        warning.
      failure: '<guest> notices, and makes a call: <villain> is warned.'
