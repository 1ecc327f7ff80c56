names:
  - The Hotel Splendide
  - The Winter Casino
marks:
  - a glass dome blazing with lamps
  - a row of private yachts on a ruined lawn
lure: where the sale is to be held
look: A resort that failed years ago has been opened for one night. Music drifts out past <mark>. The drinks
  keep shivering in their glasses.
features: Evening dress passes without question. Each bidder has a bodyguard, who protects only that bidder.
map: building
events:
  - name: Going, going
    kind: obstacle
    say: '"Late bidders," says the figure on the rostrum. "And in those boots." Behind the rostrum, the great jewel
      rocks slightly on its stand.'
    what: The bidders in <@saleroom> dive for cover at the first shot.
    react: <villain> surrenders at once if the <item> is in danger of a scratch.
    foes: [villain, gang few]
    gives: [goal]
    room: saleroom
    distance: 12
  - name: The melon trick
    kind: puzzle
    say: The lamps are so bright that nobody can look at the stand for long. On the buffet is a bowl of large
      melons.
    what: Cutting the lamps in <@power> gives ten seconds of darkness. The robot notices only a change in
      weight.
    foes: [robot]
    checks:
      - approach: sneak
        why: to make the exchange
        success: The melon fetches a record price.
        failure: You have the <item>, and the robot has your ankle.
        wins: [goal]
        anyway: [goal]
        peace: true
    room: saleroom
    distance: 4
  - name: By lamplight
    kind: boon
    needs: [truth]
    say: With the lamp behind it, the jewel turns clear. Something curled up inside opens one eye.
    what: <villain> would sooner lose the sale than sell a thing under a wrong description.
    checks:
      - approach: empathy
        difficulty: easy
        why: to let <villain.him> make the discovery
        success: <villain> withdraws the lot, and carries it outside personally.
        failure: The bidding doubles. In the uproar the roof comes off, for <hurt> each, and the egg rolls to
          your feet.
        wins: [goal]
        anyway: [goal]
    room: saleroom
  - id: porter
    name: Mind the goods
    kind: puzzle
    room: foyer
    say: The porter robot holds out a padded hand. "Anything for the sale, sir, madam or other?"
    what: It carries whatever has a lot number, wherever the label says.
    checks:
      - approach: robot
        why: to have yourselves entered as lots
        success: It carries the party tenderly past every guard.
        failure: 'It values you at nothing, loudly: <villain> is warned.'
rooms:
  - name: Foyer
    say: A chandelier has been hung from a roof with holes in it. The cloakroom has more rifles than coats.
    note: Weapons are checked here. Anything smaller than a <gun> can be kept back.
  - name: Lounge
    say: Six very rich people are ignoring each other, under false names and real diamonds.
    note: Two are from <corp> and <rival>, and each has orders only to outbid the other.
  - name: Galley
    say: Cooks are shouting at a soufflé that keeps falling. A large ice box stands by on a trolley.
    note: The ice box would take the <item>, and keeps it quiet for five hours.
  - name: Power room
    say: A hired generator is roaring under the load. One fat cable is labelled LAMPS.
    note: Pulling it darkens the saleroom for ten seconds, until the spare cuts in.
  - name: Vault
    say: Twelve small things stand on twelve cushions, and you have seen every one of them on a reward poster.
    note: Their owners will pay for them, in the end.
  - name: Saleroom
    say: Gilt chairs face a rostrum. Beside it, under lamps hot enough to cook by, is the <item>.
    note: <villain> is on the rostrum, and the <robot> beside the stand.
things:
  - id: door
    kind: lock
    name: The vault door
    room: vault
    look: It came with the building, and is the best thing in it.
    level: 2
    strength: safe
  - id: lots
    kind: container
    name: Lots one to twelve
    room: vault
    look: Each would go in a pocket.
    unlocked: true
    money: 6
inhabitants: <villain.full>, <second.full>, the rest of <gang>, and the <robot>.
