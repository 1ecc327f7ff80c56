shape: trek
themes: [explore, information]
climates: [desert, volcanic, temperate]
titles:
  - Landfall
  - The Promised Valley
  - Good Land Going Cheap
versions:
  - peril: a flood of meltwater
    cycle: eleven years
    trace: a line of driftwood forty metres up the cliff
    herald: The springs have turned milky, and the burrowing things are moving uphill.
  - peril: a hatching of stone locusts
    cycle: seventeen years
    trace: a layer of bones, every one gnawed hollow
    herald: The ground is warm, and ticks faintly at night.
  - peril: a tide of choking gas
    cycle: nine years
    trace: a ring of dead trees, all ending at the same height
    herald: The ponds fizz, and a match will not burn near the ground.
sites: [opening, valley, cave, stair, lair]
gang: the company wardens
one: Company warden
robot: Boundary robot
ranks:
  gang: A wide hat with <badge> on the band, and a new rifle.
  robot: A striped pole on three legs, which reads out the by-laws.
briefing: In <hours> hours the colony ship Perseverance lands two thousand settlers in the valley of Fairmeadow,
  in <region>. She can land only once. They bought it unseen from <villain.full> of <corp>, on the strength of a
  glowing survey. Their agent, <patron.full>, wondered why such good land has no trees more than <cycle> old,
  and hired you to fly over and look. Ten minutes ago <gang> shot you down. The radio is scrap, and the only
  other one is at the landing beacon, on the far side.
before: Every <cycle>, Fairmeadow is wiped clean by <peril>. The surveyor, <hermit.full>, said so.
  <villain.full> had already spent the settlers' money, and so rewrote the report, marooned its author, and set
  <gang> to keep visitors out.
plan: The last instalment is paid on touchdown. <villain> will light the beacon, wait a month for the money to
  clear, and be gone.
twist: <villain> believes that the settlers have three years in which to find out and move, and has miscounted.
  It is due this week. There is safe land on the plateau, which <villain> has kept for a private estate.
goal: Cross Fairmeadow on foot, learn what is wrong with it, and turn the Perseverance towards safe ground.
obstacles: Thirst and distance; a hurt patron to carry; <second.full>, who is following the party's tracks; and
  the valley itself.
course: The party salvages what it can carry, and walks. The valley shows that something is wrong, and the
  surveyor says what and when. At the beacon it can win by force, by moving the beam, or by showing <villain>
  the sum.
countdown: The Perseverance lands
deadline: She lands in the valley. Two thousand people must now be marched out of it, and the pay is halved.
ally: hermit
faction: <corp>
people:
  patron:
    role: the settlers' agent
    look: Carries the deeds in a biscuit tin, and will not put it down.
    motive: Talked every one of the two thousand into coming.
    reaction: Never complains, which is how the party may miss that the leg is bad.
    attitude: helpful
  villain:
    role: a land agent
    look: Is tanned, hearty, and wears a flower that does not grow here.
    motive: Has sold the same view four times, and this is to be the last.
    reaction: Friendly while there is a sale in it. Is a dead shot, and has used a <flyer> for practice.
    fights: scout
    temper: trader
    attitude: wary
  lieutenant:
    role: the head warden
    look: Chews a straw, and reads the ground like a newspaper.
    motive: Is paid by the trespasser.
    reaction: Patient. Prefers to let the country do the work, and to spoil the water.
    fights: scout
    temper: fighter
    attitude: hostile
  hermit:
    role: a marooned surveyor
    look: Is dressed in map linen, and has worn a pencil down to the size of a tooth.
    motive: To have the report read by somebody.
    reaction: Has forgotten how to take turns in talking.
    attitude: friendly
rule:
  name: Charting
  text: An hour's work and <check science> charts a place, and a failure takes a second hour. Whoever charts it
    may name it, and earns the party <tip> each. With two charts, any check to convince someone of the danger is
    at <bonus>.
rumours:
  - A signboard stands quite alone, and says SITE OF THE OPERA HOUSE.
  - A warden's <flyer> goes over, low. The party must lie still for an hour, or <villain> is warned.
  - A cooking pot is lodged in the top of a rock as high as a house. It is of a pattern that has not been made
    for <cycle>.
  - A strap breaks, and a day's water for one goes down a crack.
  - A new star has appeared, and is brighter each night. It is the Perseverance, braking.
  - A hollow holds clean water, a day's worth for everyone, and a great many small animals that are too tired to
    run.
ends:
  - text: The cooking pots in the valley are of three different ages.
    thing: the oldest cooking pot
    answer: Fairmeadow has been sold twice before, by <backer>, and nobody was left to complain. The passenger
      lists are here.
  - text: The beacon had been set to guide in a second ship, a month later, with no name.
    thing: the second ship
    answer: It is <backer>'s salvage ship, booked in advance to collect what two thousand people would leave.
      The contract is dated.
strike:
  name: The poisoned spring
  kind: obstacle
  say: The water hole ahead has a dead animal in it, which has been tied to a stake. Something flashes on the
    ridge.
  what: <second> has got in front, and waits with the sun behind. The wardens' own canteens hold two days' water
    for the party.
  react: They shoot at water bottles first, and draw off when one of them falls.
  foes: [second, gang few]
  distance: 60
  checks:
    - approach: track
      why: to find where they left their packs
      success: You take their water, and they have to go home.
      failure: You are caught in the open.
      peace: true
late:
  name: A perfect landing
  kind: excitement
  say: The sky splits from end to end, and something the size of a town settles into the valley behind you. Very
    faintly, a band is playing.
  what: <herald> The beacon's radio can still tell them which way to run.
