shape: trail
themes: [retrieve, criminals, information, explore]
sites: [opening, secret, lair]
titles:
  - The <item>
  - Lot Thirteen
  - Do Not Keep Warm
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
  by a painted melon and an invitation: someone called <boss> will sell it in <hours> hours to bidders from six worlds.
  Its keeper, <patron.full>, wants it back before it leaves <planet>. <patron.he> can give you only one piece of advice,
  handed down from keeper to keeper without a reason: keep it cold.'
before: <villain.full>, once the most trusted valuer in twenty systems, was ruined for calling a rich man's
  treasure a fake. As <boss>, <villain.he> now steals real ones. <villain.he> took the <item> with the help of
  some armed toughs, <gang>, and has put it under hot lamps to bring out the colour.
plan: <villain> will sell it to the man who ruined <villain.him>, and then tell <law> where to find him.
twist: The <item> is an egg, and the warmth has woken it. It has begun to call, and its mother, <mother>, is on
  her way.
goal: Recover the <item> before it is sold, and get it to the ice vault or to its mother.
deadline: The hammer falls just as the mother arrives. The egg can be dug out of the ruins for half pay.
countdown: The auction begins
late:
  name: The mother arrives
  kind: excitement
  say: The ground rises under you like a slow wave, and passes on. Some time afterwards comes a long, far sound
    of falling masonry.
  what: She has left a ridge that runs straight to <lair>. The bidders are fleeing, and she is circling the
    ruins, still searching.
people:
  patron:
    role: keeper of the <item>
    look: Wears five coats, one from each keeper.
    motive: Is the fifth keeper of the family, and the first to lose it.
    reaction: Mortified. Told the truth, <patron.he> wants it given back to its mother, and pays in full.
  villain:
    role: a disgraced valuer
    look: Looks at you through a jeweller's glass, and sighs.
    motive: Revenge on one collector, and to be known to have been right.
    reaction: Exquisitely rude. Cannot bear to be wrong about an object, or to see one damaged.
    fights: pirate
    temper: trader
  scholar:
    role: a naturalist
    look: Is hung with nets, jars and a very large tape measure.
    motive: Has said for thirty years that the great beasts are not extinct, only waiting.
    reaction: Overjoyed, and no use at all in danger.
    temper: joker
    attitude: friendly
rule:
  name: The mother
  text: Every ten hours the party feels her pass, nearer each time. She ignores anyone who is not holding the
    <item>, and no weapon here can hurt her. Whoever carries it must keep it cold, or pass <check sneak> each
    hour; on a failure it calls, and she arrives in ten minutes. Set down in the open, it is gently taken.
signs:
  - 'A cold box has been thrown away, with a note: "<boss> says the frost spoils the colour."'
  - One of the thieves has asked for a transfer, because "it moved".
  - Something enormous has passed this way, in a dead straight line. It went through a hill.
  - Every radio here picks up a thin, regular piping. Far away, something much deeper answers.
rumours:
  - A bidder's gilded <car> is stuck. For a tow, its owner parts with an invitation for two.
  - The ground shakes, the light dims, and for a minute every animal is silent.
  - A buyer from <corp> offers the party <reward> each to lose the trail, and double to find it first.
  - A farm has been cut neatly in half by a ridge of fresh earth. The family is having lunch on both sides of
    it.
  - A <lawman> is sitting in a ditch beside a flattened <car>, and would like somebody else to write the report.
  - A stallholder is selling copies of the <item>. They are melons.
ends:
  - text: The first keeper's diary says that there were three stones in the nest.
    thing: the diary of the three stones
    answer: <backer> has the second stone, and has borrowed against it to pay for all this. It is here, in a
      freezer whose motor is failing.
  - text: One bidder never raised a hand, and left by <flyer> a minute before anyone else knew that there was a
      reason to.
    thing: the silent bidder's card
    answer: The silent bidder was <backer>, who has known for years what the stones are, and has been mapping
      the mothers. The map is here.
robot_model: heavy-duty
ally: scholar
faction: the collectors of six worlds
ranks:
  gang: White gloves, a tailcoat, and a bulge under the tailcoat. The buttons bear <badge>.
  robot: Padded all over, so as not to chip anything. It apologises as it grips.
obstacles: <gang>, under <second.full>; a thief who is never wrong; and something as big as a street, coming the
  same way.
course: The vault gives the first lead, and the trail runs by way of the founders' dig to the saleroom. At the
  dig the party learns what the jewel is. It can win by force, by a swap, or by letting <villain> see the truth.
strike:
  name: A valuation
  kind: obstacle
  say: 'Four figures in white gloves are standing across the way. One reads from a card. "Lot one: some interfering
    persons. Poor condition. No reserve."'
  what: <boss> has sent them to break something of the party's, as a criticism. They begin with the <crawler>.
  react: They are vain of their gloves, and will not fight in mud.
  foes: [gang few]
  distance: 12
  checks:
    - approach: command
      why: to outclass them
      success: They take you for bidders, and apologise.
      failure: They take off their gloves.
      peace: true
back:
  name: With the tablecloths
  kind: boon
  say: A hatch in the wall breathes out steam and starch. Inside is a lift, just big enough for one person and a
    great deal of linen.
  what: It rises to <@galley>, behind <second>. The waiters there are hired by the night, and do not know each
    other.
  checks:
    - approach: sneak
      difficulty: easy
      why: to come out looking like staff
      success: Someone hands you a tray. The party has surprise in its first fight.
      failure: 'You come out wearing a tablecloth: <villain> is warned.'
clues:
  the-back-way:
    name: The laundry lift
    text: Nobody guards the laundry at <lair>, and its lift goes up to the galley.
  the-password:
    name: What bidders say
    text: Asked their business at <lair>, bidders answer, "Only looking." It gives <bonus> on any check to get
      past <second> or an usher.
