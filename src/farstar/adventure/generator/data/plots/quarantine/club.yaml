suspect: colonel
names:
  - The smoking room
  - The colonel's corner
purpose: To question the old soldier.
look: Leather chairs stand about like cattle. In the biggest, someone is refighting a battle with the cruets.
inhabitants: <colonel>, and a barman who has heard it.
features: The colonel may be interrupted only by buying a round.
onward: [bureau, suite]
events:
  - id: grenade
    name: A souvenir
    kind: excitement
    say: '"And then I took one of these," says the colonel, producing it, "and pulled this. Oh."'
    what: It is live. What the colonel does next shows whether <colonel.he> was ever a soldier.
    guilty: For one second <colonel> moves like a professional, and then remembers to dither.
    checks:
      - approach: explosives
        why: to get the pin back
        success: <colonel> needs a drink, and talks.
        failure: It goes into the piano, for <hurt>. <colonel> talks.
        wins: [story]
        anyway: [story]
clues:
  story:
    name: The colonel's account
    text: '"I was in the catering corps. The cane does not even open, look. I was in the galley all last night, showing
      the chef how to do an omelette. It is the only place where I am happy." The chef agrees.'
    guilty: "\"Just an old fool, you see. Never near the fighting. Slept like a log, alone. No, you may not see the
      cane.\" The spoons on the table have all crept towards one of the colonel's pockets. One kit bag went to <lair>."
