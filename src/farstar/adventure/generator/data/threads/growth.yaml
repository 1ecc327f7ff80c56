theme: mad-scientist
briefing: Something else is wrong. A red creeper is spreading across <region>, a kilometre a day, and it eats
  metal. The farm adviser, <guest.full>, offers <reward> each to have it stopped at the root.
before: Doctor <savant.full> rents a room at <lair>, and pays <second.full> to ask no questions. The doctor has
  bred a creeper to rid <planet> of machines, and it is about to seed.
goal: Also destroy Doctor <savant>'s creeper before it seeds.
guest:
  role: the farm adviser of <port>
  motive: Recognises the grafting, having been the doctor's student.
  reaction: Warns the party never to park on anything red.
people:
  savant:
    title: Doctor
    role: a botanist who hates machines
    motive: To give <planet> back its silence.
    reaction: Serene, barefoot, and armed with a wooden rake.
room:
  name: Hydroponics lab
  say: The walls are wood, the hinges are leather, and everything else is red leaves. They rustle, though there
    is no draught.
  note: The mother plant fills the far end. Any metal that is put down here is gone in ten minutes.
lead:
  name: Red weed
  kind: excitement
  say: You have stood still for five minutes, and red tendrils are already through your bootlaces. The eyelets
    are dissolving.
  what: The creeper shrinks from the place where someone spilled the lunch salt. A wooden label is tied to its
    stem.
  checks:
    - approach: strength
      why: to tear free
      success: It lets go, with a sound like a kiss.
      failure: It takes two hours, and the creeper eats one metal item.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: The plant label
  text: '"Runner 12, from the mother plant at <lair>. Seeds this week. Keep away from salt. Doctor <savant>." Every
    runner dies if the mother does.'
payoff:
  name: The mother plant
  kind: puzzle
  say: A pod the size of a barrel creaks overhead. Every tendril in the room turns towards your belt buckle.
  what: Salt in the feed tank of <@hydroponics> kills it in a minute. Leaving all metal at the door gives
    <bonus>.
  checks:
    - approach: agility
      why: to reach the tank
      success: It withers, and <savant> sits down among the leaves.
      failure: You get there, with <hurt> and without your weapon.
