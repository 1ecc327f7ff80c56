shape: trek
themes: [explore, information, rescue]
climates: [jungle]
titles:
  - The Blank on the Chart
  - First Footprints
  - Nobody Lives Here
versions:
  - folk: the weavers
    body: knee-high, six-legged things the colour of slate
    craft: knotted cord
    speech: by tugging on a shared cord
  - folk: the lanterns
    body: tall, slow stilt-walkers with glowing throats
    craft: painted shell
    speech: in pulses of light
  - folk: the masons
    body: broad, eyeless burrowers with clever hands
    craft: drilled and fitted stone
    speech: by drumming on the ground
sites: [opening, snare, village, bridge, lair]
gang: the trappers
one: Trapper
robot: Capture robot
ranks:
  gang: Hung with nets and darts, with <badge> burned into a leather hat.
  robot: All arms, and every arm ends in something padded.
  beast: As its climate has it.
briefing: <patron.full> of the Charter Office has a blank on the map. The surveyor who went to fill it stopped
  answering a year ago, and nothing that flies over it comes back. Now <villain.full>, a dealer in rare animals,
  has filed for all of <region> as empty land. By the law of <state> the claim stands in <hours> hours, unless
  somebody lives there. The boat has brought you as far as boats go. Walk in, see who is at home, and get word
  out by the dealer's own transmitter. The dealer's staff, <gang>, will not be pleased.
before: 'The surveyor, <hermit.full>, found a people: <folk>, <body>, who talk <speech>. Having seen what an honest
  report did to another such world, <hermit.he> sent none. <villain.full> found them anyway, and has been selling
  them as pets.'
plan: Once the claim stands, <folk> are livestock. <villain> has orders for six hundred.
twist: It is the surveyor who has been shooting down the drones, to keep the secret. The silence that was meant
  to protect them is what will make them property.
goal: Cross <region>, and transmit proof that <folk> are a people before the claim stands.
obstacles: Bad water and no paths; snares; a surveyor who wants the party to go home; and a dealer who knows
  perfectly well that the stock can talk.
course: The party frees something from a snare, and is led to its village. There it must learn to say hello, and
  talk the surveyor round. At the station it can win by force, by the dealer's own records, or by letting one of
  <folk> speak.
countdown: The claim stands
deadline: The claim stands, and the first shipment lifts. An appeal will take years, and the pay is halved.
ally: hermit
faction: the rare animal trade
people:
  patron:
    role: a clerk of the Charter Office
    look: Has ink on every cuff, and has never been outdoors for so long.
    motive: Cannot sleep with a blank on the map.
    reaction: 'Waits with the boat. Knows the law by heart: a people is whoever asks a question.'
    temper: trader
  villain:
    role: a dealer in rare animals
    look: Wears a coat that you would rather not have recognised.
    motive: Has learned forty words of their language, all of them orders.
    reaction: Cultivated and curious. Regards the party as a species, and wonders what it would fetch.
    fights: scout
    attitude: hostile
  lieutenant:
    role: the chief trapper
    look: Is scarred all over by things that wanted to be let go.
    motive: Has lately begun to be thanked by the stock, and does not like it.
    reaction: Brutal from habit. Will not look at the cages.
    fights: thug
    temper: fighter
    attitude: hostile
  hermit:
    role: the missing surveyor
    look: Wears <craft>, and has a child of <folk> asleep on one foot.
    motive: To keep them from being found, by anyone, ever.
    reaction: Points a home-made rocket at the party, and asks it to have seen nothing.
    attitude: wary
rule:
  name: Learning to talk
  text: <folk> talk <speech>, and no <translator> knows how. Each scene spent among them earns one word, which
    the players choose. They may say anything that can be made from the words that they have.
rumours:
  - Leeches as long as a hand drop from the trees. Unless someone passes <check medicine>, the last in the line
    takes <hurt>.
  - The party's camp has been tidied in the night, and its boots set out in order of size.
  - A crashed drone hangs in the branches. It was brought down by a rocket made from a survey pole.
  - A vine, when cut, runs with a day's clean water for everyone. It has been cut before, and bandaged.
  - The damp has got into the stores, and a day's rations have grown fur.
  - A catalogue lies in the mud. It offers "an affectionate novelty, quite silent if kept apart from others".
ends:
  - text: <folk> have a word for people who come from the sky, and it is a very old word.
    thing: the old word for visitors
    answer: They were visited before, by <enemy>, who left something to be looked after. <backer> has it now,
      and here is what it is for.
  - text: Nineteen of <folk> were shipped before the party came, to one buyer.
    thing: the nineteen who were sold
    answer: <backer> bought them, and has had them working a code that no computer can break. They are here, and
      would like to go home.
strike:
  name: Beaters
  kind: obstacle
  say: Gongs start up on three sides of you, and everything in the forest begins to run. The fourth side is
    suspiciously quiet.
  what: <second> is driving the party into nets, like any other game.
  react: They want the party alive, and give up if the nets are cut.
  foes: [second, gang few]
  distance: 20
  checks:
    - approach: sneak
      why: to lie low and let the line walk over you
      success: They go by, and you may help yourselves to a day's water from their bearers.
      failure: You are flushed.
      peace: true
late:
  name: Lot one
  kind: excitement
  say: A cargo lifter climbs out of the trees ahead. All through the forest, <folk> stop what they are doing,
    and are silent.
  what: There are forty aboard. The rest are still in the pens, and the transmitter still works.
