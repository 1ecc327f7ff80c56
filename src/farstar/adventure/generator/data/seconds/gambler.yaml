role: a card sharp
motive: Owes more than any honest job could pay, to people who collect in fingers.
reaction: Charming, and always counting the exits. Cannot refuse a bet.
habit: a pack of cards forever moving in one hand
lever:
  name: The bought debt
  text: <second> owes a fortune to a casino that burned down last month, with all its books. The collector has
    kept the news quiet, and pockets the repayments.
gate:
  name: Cut for it
  kind: obstacle
  say: A table has been set up across the entrance. Someone is dealing patience on it, next to a pistol.
    "Visitors! Do you play?"
  what: "<second> offers one hand: passage into <lair> against the party's weapons. <second.he> cheats, and is oddly
    honest when caught."
  react: The guards have side bets, and shoot only if the table goes over.
  checks:
    - approach: notice
      why: to catch the card in the sleeve
      success: <second> laughs, and gives you ten minutes' start.
      failure: The party loses, and must fight or go in with only what it can hide.
      peace: true
  foes: [second, gang few]
  distance: 4
turn:
  name: All debts paid
  kind: boon
  say: The cards stop moving. "Burned down," says the gambler. "Last month. Say that again, slowly."
  what: <second> throws the party the keys, takes the cash box and the best <truck>, and is gone.
  needs: [the-lever]
fights: pirate
temper: joker
attitude: wary
