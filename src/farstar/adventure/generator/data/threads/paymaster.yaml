theme: information
briefing: There is a second job. Someone in <port> is shielding <gang>, and the auditor <guest.full> will pay
  <reward> each for the name, in writing.
before: <second.full> has been paying Councillor <mole.full> to lose every complaint about <gang>, and has kept
  the receipts.
goal: Also bring <guest> written proof of who shields <gang>.
guest:
  role: the colony's auditor
  motive: Has had three inquiries closed from above, and will not have a fourth.
  reaction: Meets in laundries and lifts. Wants documents, not stories.
people:
  mole:
    role: a councillor of <port>
    motive: Took one small gift, and has never since been able to stop.
    reaction: Calls the party to wish them luck, and to ask where they are.
room:
  name: File archive
  say: Shelves of box files run from wall to wall, with titles such as Gravel, Gravel (Further) and Drains.
  note: Only one has no dust on it.
lead:
  name: The courier
  kind: excitement
  say: A rider in town clothes sees you, turns too sharply, and makes off with a satchel flapping.
  what: The courier carries the monthly bribe, and does not know for whom.
  checks:
    - approach: agility
      why: to head the rider off
      success: You have the satchel, with <tip> in it and a note.
      failure: The rider escapes, and <villain> is warned, but the note is left on a fence.
      wins: [thread]
      anyway: [thread]
clue:
  name: The note with the bribe
  text: '"To our friend on the council. Do not think of stopping. Your receipts are safe at <lair>, filed under Drains."
    It is signed <second>.'
payoff:
  name: Filed under Drains
  kind: puzzle
  say: The file is there, in a glass-fronted cabinet. So is a small bottle, wired to the door and poised above
    it.
  what: The acid in <@file archive> spills if the cabinet is opened from the front. The receipts name
    <mole.full>.
  checks:
    - approach: lock
      why: to open it without spilling
      success: The whole file is yours, and <guest>'s fee.
      failure: You save one page, which earns half the fee, and take <hurt>.
