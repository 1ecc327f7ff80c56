extra: true
names:
  - The Slide Rule
  - The Five O'Clock Whistle
purpose: To learn the guards' habits from the guards.
look: The whole night shift is here, drinking up before work. There is a dartboard with the director's face on
  it, worn quite through.
inhabitants: <local>, and twenty of <gang>, off duty.
features: Strangers are stood one drink and watched during the second.
onward: [cottage, lair]
people:
  local:
    role: the oldest guard at the works
    look: Has a stool with a brass plate on it.
    motive: Retires in nine days, and wants nothing whatever to happen.
    reaction: Tells the same three stories, of which one is useful.
    temper: joker
events:
  - id: darts
    name: Nearest the nose
    kind: excitement
    say: Somebody puts three darts in your hand. "Loser buys," says the room.
    what: A good loser is better liked than a winner. Either way the talk turns to the new orders, which nobody
      understands.
    checks:
      - approach: agility
        why: to lose by exactly one
        success: You are everybody's friend, and <local> moves up to make room.
        failure: You win, and it costs <tip> in drinks to be forgiven.
        wins: [orders]
        anyway: [orders]
clues:
  orders:
    name: The new orders
    text: "\"We're to leave the staff door unwatched tonight, and stay out of the long passage. But anyone who gets
      down to the cell isn't to come up again. Now what sort of a way is that to guard a place?\""
    to: [lair]
