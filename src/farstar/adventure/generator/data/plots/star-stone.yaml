theme: retrieve
titles: [The <item>, Lot Thirteen, Do Not Keep Warm]
versions:
  - item: Founder's Opal
    jewel: a milky stone as big as a head
    mother: a winged thing as long as a train
  - item: Ember of Peace
    jewel: a red globe that two warring towns swore their truce on
    mother: an armoured burrower as wide as a street
  - item: Pilgrim's Pearl
    jewel: a silver ball that sings when it is touched
    mother: a floating bell of jelly as tall as a tower
gang: the ushers
one: Usher
boss: the Auctioneer
robot: Porter robot
briefing: 'For ninety years the <item>, <jewel>, has lain in the ice vault of <port>. Two nights ago it was replaced
  by a painted melon and an invitation: someone called <boss> will sell it in <hours> hours to bidders from six
  worlds. Its keeper, <patron.full>, wants it back before it leaves <planet>. <patron.he> can give you only one piece
  of advice, handed down from keeper to keeper without a reason: keep it cold.'
before: <villain.full>, once the most trusted valuer in twenty systems, was ruined for calling a rich man's treasure a
  fake. As <boss>, <villain.he> now steals real ones. <villain.he> took the <item> with the help of some armed toughs,
  <gang>, and has put it under hot lamps to bring out the colour.
plan: <villain> will sell it to the man who ruined <villain.him>, and then tell the police where to find him.
twist: The <item> is an egg, and the warmth has woken it. It has begun to call, and its mother, <mother>, is on her
  way.
goal: Recover the <item> before it is sold, and get it to the ice vault or to its mother.
deadline: the hammer falls just as the mother arrives. The egg can be dug out of the ruins for half pay.
countdown: The auction begins
late:
  name: Going, going
  kind: excitement
  say: The ground rises under you like a slow wave, and passes on. Some time afterwards comes a long, far sound of
    falling masonry.
  what: She has left a ridge that runs straight to <lair>. The bidders are fleeing, and she is circling the ruins,
    still searching.
people:
  patron:
    role: keeper of the <item>
    motive: Is the fifth keeper of the family, and the first to lose it.
    reaction: Mortified. Told the truth, <patron.he> wants it given back to its mother, and pays in full.
  villain:
    role: a disgraced valuer
    motive: Revenge on one collector, and to be known to have been right.
    reaction: Exquisitely rude. Cannot bear to be wrong about an object, or to see one damaged.
  scholar:
    role: a naturalist
    motive: Has said for thirty years that the great beasts are not extinct, only waiting.
    reaction: Overjoyed, and no use at all in danger.
rule:
  name: The mother
  text: Every ten hours the party feels her pass, nearer each time. She ignores anyone who is not holding the <item>,
    and no weapon here can hurt her. Whoever carries it must keep it cold, or pass <check sneak> each hour; on a
    failure it calls, and she arrives in ten minutes. Set down in the open, it is gently taken.
signs:
  - 'A cold box has been thrown away, with a note: "<boss> says the frost spoils the colour."'
  - One of the thieves has asked for a transfer, because "it moved".
  - Something enormous has passed this way, in a dead straight line. It went through a hill.
  - Every radio here picks up a thin, regular piping. Far away, something much deeper answers.
rumours:
  - A bidder's limousine is stuck. For a tow, its owner parts with an invitation for two.
  - The ground shakes, the light dims, and for a minute every animal is silent.
end:
  text: The first keeper's diary says that there were three stones in the nest.
  thing: the diary of the three stones
  answer: <backer> has the second stone, and has borrowed against it to pay for all this. It is here, in a freezer
    whose motor is failing.
opening:
  names: [The Ice Vault at <port>, The Keeper's House at <port>]
  marks: [a melon on a velvet cushion, a door a metre thick and white with frost]
  look: Steps lead down into bitter cold, and to <mark>. The vault was built before the town's first house.
  features: The founders' carving over the door shows a stone, a fire crossed out, and something very large.
  events:
    - name: The invitation
      kind: puzzle
      say: The card is thick and cream, and embossed with <badge>. It gives a time, but where the place should be is a
        blank.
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
  clues:
    near:
      name: The under-keeper's confession
      text: '"I was to collect the rest of my money from <second> at <to>. It''s <to.way>. I was to wait by
        <to.the-mark>."'
    far:
      name: The hidden writing
      text: '"Bidders with questions as to provenance may apply at <to>, <to.way>. Kindly wait by <to.the-mark>."'
secret:
  names: [The Founders' Dig, The Great Hollow]
  marks:
    - a crater lined with glassy scales
    - a ruined camp flattened in a single stroke
  lure: where the <item> was found and <boss> sent for its history
  look: Beyond <mark>, a tunnel slopes into the ground. Its walls are polished, and the rubble at its mouth was thrown
    out from inside.
  inhabitants: <scholar>, who was hired to write the catalogue and was not believed.
  features: The mother slept here for ninety years, and left two days ago.
  map: cave
  rooms:
    Tunnel mouth: <scholar>'s tent.
    Founders' camp: Ninety-year-old tools, dropped in a hurry.
    Moulting gallery: A shed skin, which fills it.
    Sleeping chamber: Still warm. The roof is unsafe.
    Nest: Three hollows, each the size of the <item>.
  events:
    - name: Three hollows
      kind: puzzle
      say: '"Go on," says the naturalist, hopping from foot to foot. "Look at the shape. I want to hear somebody else
        say it."'
      what: Old shell lies in <@nest>, of the same stuff as the <item>. Players who say "egg" need no roll.
      checks:
        - approach: science
          why: to work out what lived here
          success: <scholar> embraces you, and tells you everything.
          failure: <scholar> explains, for two hours.
          wins: [truth, near, back]
          anyway: [truth, near]
    - name: She turns over
      kind: excitement
      say: A note too low to hear comes up through your boots. Far away she has answered the call, and the roof has
        heard it too.
      what: The roof of <@sleeping> is about to fall. <scholar> has gone back for a notebook.
      timer:
        name: The roof falls
        amount: 3
        text: Anyone still in <@sleeping> takes <harm>, and has to be dug out.
      checks:
        - approach: agility
          why: to drag the naturalist clear
          success: You save the notebook too. It tells how to hum the egg quiet, for <bonus> to carry it.
          failure: You both get out, with <hurt>.
  clues:
    truth:
      name: The rejected catalogue entry
      text: '"Lot 13. A living egg. The parent is <mother>, and will come when it calls." Across this <boss> has
        written, "Nonsense. I am never wrong. <villain.full>." A strong light behind it would prove the matter, even
        at <lair>.'
    near:
      name: The mother's trail
      text: It runs straight towards <to>, <to.way>. <scholar> delivered the catalogue there, and remembers <to.mark>.
lair:
  names: [The Hotel Splendide, The Winter Casino]
  marks: [a glass dome blazing with lamps, a row of private yachts on a ruined lawn]
  lure: where the sale is to be held
  look: A resort that failed years ago has been opened for one night. Music drifts out past <mark>. The drinks keep
    shivering in their glasses.
  features: Evening dress passes without question. Each bidder has a bodyguard, who protects only that bidder.
  back: the laundry lift, which rises to <@galley>
  map: laboratory
  rooms:
    Foyer: Weapons are checked with the coats.
    Lounge: Six bidders, all under false names.
    Galley: A large ice box on a trolley.
    Power room: The switch for the lamps.
    Vault: Twelve other stolen treasures, worth <reward> each in finder's fees.
    Saleroom: The <item> under hot lamps, the robot, and <villain>.
  events:
    - name: Going, going
      kind: obstacle
      say: '"Late bidders," says the figure on the rostrum. "And in those boots." Behind the rostrum, the great jewel
        rocks slightly on its stand.'
      what: The bidders in <@saleroom> dive for cover at the first shot.
      react: <villain> surrenders at once if the <item> is in danger of a scratch.
      foes: [villain, gang few]
      gives: [goal]
    - name: The melon trick
      kind: puzzle
      say: The lamps are so bright that nobody can look at the stand for long. On the buffet is a bowl of large
        melons.
      what: Cutting the lamps in <@power> gives ten seconds of darkness. The robot notices only a change in weight.
      foes: [robot]
      checks:
        - approach: sneak
          why: to make the exchange
          success: The melon fetches a record price.
          failure: You have the <item>, and the robot has your ankle.
          wins: [goal]
          anyway: [goal]
    - name: By lamplight
      kind: boon
      needs: truth
      say: With the lamp behind it, the jewel turns clear. Something curled up inside opens one eye.
      what: <villain> would sooner lose the sale than sell a thing under a wrong description.
      checks:
        - approach: persuade
          difficulty: easy
          why: to let <villain.him> make the discovery
          success: <villain> withdraws the lot, and carries it outside personally.
          failure: The bidding doubles. In the uproar the roof comes off, for <hurt> each, and the egg rolls to your
            feet.
          wins: [goal]
          anyway: [goal]
