shape: pursuit
themes: [retrieve, rescue, criminals]
climates: [desert, ice, volcanic]
titles:
  - The Heart of <town>
  - Forty Tonnes, Hot
  - Running on Reserve
versions:
  - town: Dome Seven
    need: air
  - town: Deepwell
    need: water
  - town: Lantern
    need: heat
sites: [opening, weigh, pass, convent, lair]
gang: the repossessors
one: Repossessor
robot: Towing robot
robot_model: heavy-duty
ranks:
  gang: A hard hat with <badge> on it, and a court order in a plastic sleeve.
  robot: It is mostly hook.
briefing: The settlement of <town> gets its <need> from one old reactor core. Last night <gang> unbolted it,
  loaded it on a forty-wheeled <truck>, and left a receipt. They say that the town missed a payment to <rival>,
  and the town says that it did not. Nine hundred people are living on the reserve. The town's engineer,
  <patron.full>, says that the core can still be brought back in time if it is caught within <hours> hours,
  before it is cut up at the far side of <region>. <patron.he> also says that it should on no account be bumped.
before: The payment was made. <villain.full>, who collects debts for <rival>, kept it, as with a dozen other
  towns too small to be missed. This time there is a buyer for the core, who wants what is in it for a bomb.
plan: <villain> will have the core cut open, sell the fuel, and report that the town was found abandoned.
twist: The core was not shut down properly, and is getting hotter. The crew of the load have not been told why
  they feel so ill, and the town's apprentice, <stowaway.full>, is hidden inside the casing, keeping it from
  going off.
goal: Catch the core before it is cut open, and bring it back whole.
obstacles: A night's start; papers that look legal; a load that cannot be shot at; and a collector who has
  emptied twelve towns, and sleeps well.
course: The load is slow, but the road behind it is wrecked. The weigh station shows that the debt was paid, and
  the pass that the core is sick and has somebody in it. At the yard the party can win by force, by the crane,
  or by telling the crew the truth.
countdown: The core is cut open
deadline: The casing is cut, and the core is spoiled. Its fuel can still be kept from the buyer, and the town
  got out, for half pay.
ally: stowaway
faction: <rival>
people:
  patron:
    role: the town's engineer
    look: Keeps glancing at a gauge that is no longer there.
    motive: Has nursed that core for thirty years, and calls it Mabel.
    reaction: Stays to eke out the reserve, and reads the party the figure every hour.
    attitude: helpful
  villain:
    role: a collector of debts
    look: Wears a lead-lined overcoat, and has not said why.
    motive: Thinks that people who live in such places have only themselves to blame.
    reaction: Quotes the clause, and then fires. Never raises a voice or leaves a witness.
    fights: soldier
    temper: trader
    attitude: hostile
  lieutenant:
    role: the boss of the haulage crew
    look: Is big, grey-faced and sweating, and has to keep sitting down.
    motive: Has never dropped a load, or asked what was in one.
    reaction: Honest, by the standards of the trade. Believes in the paperwork.
    fights: thug
    temper: fighter
    attitude: wary
  stowaway:
    role: the engineer's apprentice
    look: Is sixteen, sunburned on the inside, and holding a valve shut with a belt.
    motive: Was asleep in the casing, where it is warm, and has been too busy since to get out.
    reaction: Talks in knocks.
    young: true
    attitude: helpful
rule:
  name: Do not bump it
  text: Any shot that misses a target within 4 metres of the core hits the core on a 1 in 1d10, and so does any
    crash. The first hit makes it whistle. The second does <harm> to everyone within 20 metres. Do not tell the
    players what the third does.
rumours:
  - <patron> reads out the reserve. The school has been put to bed, to use less.
  - The load has gone through a village that was narrower than it was. Picking a way takes an hour, or <check
    agility>.
  - A strip of dead grass runs beside the road, on the side where the casing is cracked.
  - You pass a town with nobody in it. There is a hole where its core was, and a receipt.
  - A <lawman> has seen the papers, and they are in order. The <lawman> is not happy about it, and will come if
    given a reason.
  - A wheel as tall as a house is lying in the road. They have thirty-nine left, and the party gains an hour.
ends:
  - text: The buyer's deposit was paid in new notes, in the wrappers of <fleet>.
    thing: the buyer's banknotes
    answer: <backer> is a quartermaster, and has been building a private deterrent out of small towns. It is
      nearly finished, and it is here.
  - text: Of the twelve emptied towns, one still answers the radio.
    thing: the town that still answers
    answer: <backer> has moved into it, with everyone who wanted to be thought dead. The new census is here.
strike:
  name: Obstructing a bailiff
  kind: obstacle
  say: A tow <truck> is coming the other way, on your side of the road, swinging its hook.
  what: <villain> has made out an order for the party's <car>, and has sent some people to serve it.
  react: They want the vehicle, and lose interest if it is wrecked or they are.
  foes: [gang few]
  distance: 70
  chase: open
  rides: truck
  checks:
    - approach: reason
      why: to spot the flaw in the order, and shout it
      success: They pull over to read it.
      failure: It is watertight.
      peace: true
late:
  name: Scrap value
  kind: excitement
  say: A blue flash lights the sky ahead. On the radio the engineer says, "Oh, Mabel," and then, "Right. I shall
    need forty buses."
  what: <stowaway> got out in time, and is hiding in the yard. The buyer comes at dawn.
