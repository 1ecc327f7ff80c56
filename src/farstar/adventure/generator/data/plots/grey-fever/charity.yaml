suspect: giver
names:
  - The Helping Hand
  - The Sunrise Dispensary
purpose: To question the giver of the tonic.
look: A queue goes round the block, holding spoons. Over the door is a portrait of the founder, twice life size,
  looking humble.
inhabitants: <giver>, and volunteers who would die for <giver.him>.
features: A hard word to the founder in public brings the whole queue down on the party.
onward: [waterworks, bakery]
events:
  - id: books
    name: A look at the books
    kind: puzzle
    say: '"Ask me anything," says the founder, and moves a little, so as to be sitting on a ledger.'
    what: The ledger shows that half of the gifts go into <giver>'s pocket. Faced with it, <giver> gives in and
      answers.
    guilty: <giver> confesses to the money a little too gladly, and keeps one arm behind <giver.his> back.
    checks:
      - approach: sneak
        why: to get the ledger
        success: <giver> goes grey, and shuts the door.
        failure: You are seen, and it takes two hours to get past the volunteers.
        wins: [story]
        anyway: [story]
        hours: 2
clues:
  story:
    name: The founder's account
    text: '"Very well, it is coloured water. There has been nothing in it since the spring, not even syrup. Test it.
      And last night I was with my accountant, and we were both crying." The accountant agrees.'
    guilty: '"I have borrowed a little, I admit it. But the tonic is the finest that can be made, and I mix in the
      syrup myself. Last night I was alone, at prayer." One cuff has been newly mended.'
