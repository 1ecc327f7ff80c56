names:
  - The Ice Vault at <port>
  - The Keeper's House at <port>
marks:
  - a melon on a velvet cushion
  - a door a metre thick and white with frost
look: Steps lead down into bitter cold, and to <mark>. The vault was built before the town's first house.
features: The founders' carving over the door shows a stone, a fire crossed out, and something very large.
events:
  - name: The invitation
    kind: puzzle
    say: The card is thick and cream, and embossed with <badge>. It gives a time, but where the place should be
      is a blank.
    what: '"Warmest regards", it ends. The ink shows when heated, and gives an address.'
    checks:
      - approach: reason
        why: to take the hint
        success: Brown letters rise out of the card.
        failure: The card catches fire, and you read only "black tie".
        wins: [far]
  - name: The inside man
    kind: excitement
    say: The under-keeper sees the card in your hand, backs out of the vault, and starts to swing the door shut.
    what: The under-keeper was paid to leave it unlocked, and has panicked. There is nowhere to run to, and a
      confession follows.
    checks:
      - approach: strength
        why: to stop the door
        success: It stops, and the under-keeper bursts into tears.
        failure: The party is shut in for two hours, and each takes <hurt> from the cold.
        wins: [near]
        anyway: [near]
        hours: 2
  - id: frost
    name: Two nights in the cold
    kind: boon
    say: The night watch was found behind the door, blue and smiling, and has still not stopped shivering.
    what: The thieves used a <gas>, and left the watch to freeze.
    checks:
      - approach: medicine
        why: to bring the watch round
        success: '"It squeaked when they lifted it." The town gives the party an ice box, for <bonus> to carry the
          <item>.'
        failure: The watch will live, and will talk next week.
clues:
  near:
    name: The under-keeper's confession
    text: "\"I was to collect the rest of my money from <second> at <to>. It's <to.way>. I was to wait by <to.the-mark>.\""
  far:
    name: The hidden writing
    text: '"Bidders with questions as to provenance may apply at <to>, <to.way>. Kindly wait by <to.the-mark>."'
things:
  - id: register
    kind: computer
    name: The vault's register
    look: It has recorded the temperature every minute for ninety years, and has only now had anything to say.
    level: 1
    files:
      - name: Exceptions
        text: 'One power cut, sixty years ago, for eleven minutes. Weight of exhibit before: 9.00 kg. After: 9.02
          kg.'
inhabitants: <patron>, and the townsfolk.
