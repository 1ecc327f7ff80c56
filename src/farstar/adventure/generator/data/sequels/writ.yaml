theme: crossed
briefing: You have not been forgiven by <old> for “<earlier>”. A lawyer named <guest.full> has been asking for
  you at every hotel in <port>.
before: The party is being sued on behalf of <old>, for everything that it owns. The evidence has been made up
  by a forger who works for <gang>, at <lair>.
goal: Also find the proof that the case against the party is forged.
guest:
  role: a lawyer for <old>
  look: Is grey all over, and arrives without seeming to have approached.
  motive: Has never lost, and has never knowingly used a false paper.
  reaction: Perfectly polite. Drops the case at once if shown the truth.
  temper: trader
  attitude: wary
room:
  name: Copying room
  say: Your own signatures are pinned all over the walls, hundreds of them, getting better from left to right.
  note: The practice sheets would end the case.
lead:
  name: You are served
  kind: obstacle
  say: Somebody whom you took for a post hands you an envelope. "I am to put a seal on your weapons," the post
    says. "It will not take long."
  what: <guest> has a writ, and a confession that the party is supposed to have signed.
  checks:
    - approach: reason
      why: to find the flaw in the writ
      success: It is for the wrong planet. <guest> bows, and leaves you a copy.
      failure: The arguing takes two hours, and you are left a copy.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: Your confession
  text: The signatures are better than your own. The paper has a watermark of <badge>, and a delivery stamp from
    <lair>.
payoff:
  name: Practice makes perfect
  kind: boon
  say: A clerk looks up from signing your name, and tries to eat the page.
  what: With the sheets in hand, the party can make <old> pay costs of <reward> each.
  checks:
    - approach: agility
      why: to save the page
      success: It is only a little damp.
      failure: 'There are plenty more, but the clerk yells: <villain> is warned.'
