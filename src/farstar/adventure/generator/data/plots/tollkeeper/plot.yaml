shape: pursuit
themes: [criminals, retrieve]
climates: [desert, temperate, volcanic]
titles:
  - The Tollkeeper
  - Seven Convoys
  - The Road to the Border
versions:
  - loot: medicine
    victims: the fever wards
  - loot: seed grain
    victims: the outlying farms
  - loot: heater cells
    victims: the mining camps
sites: [opening, diner, bridge, fair, lair]
gang: the road pirates
one: Road pirate
boss: the Tollkeeper
robot: Stolen escort robot
ranks:
  gang: Goggles, a long dust coat, and <badge> across the shoulders.
  robot: It still says POLICE on one side.
briefing: Seven convoys of <loot> have been robbed in <region> by <gang>, whose masked chief is called <boss>.
  This morning they took the eighth, which <victims> cannot do without, and the mask came off. It was Deputy
  <villain.full> of <law>, who shot <villain.his> own chief and drove away at the head of the convoy. A
  smuggler's ship lifts from the far end of the road in <hours> hours. <patron.full>, from a stretcher, swears
  you in. Bring back the load, and the deputy, alive.
before: 'Deputy <villain.full> was shot in the knee on duty, and the council would not pay the surgeon. <villain.he>
  began by selling one route. <villain.he> knows every trick that a posse can play, having taught most of them, and
  has a hostage at the wheel: <driver.full>, who recognised the limp.'
plan: <villain> will shed <gang> along the road, a few at a time, to slow the party, and lift off with the
  proceeds alone.
twist: <villain> has booked passage for one. Any of the gang who can be shown that will change sides.
goal: Catch the convoy before it is loaded, and take <villain.full> alive.
obstacles: A long start; a quarry who leaves somebody in trouble at every stop, knowing that the party will have
  to choose; and <second.full>, who is faster than anything else on the road.
course: Each stop has a delay that the deputy has arranged, and something to be gained by staying. The ticket at
  the diner is what turns the gang. At the landing ground the party can win by force, by grounding the ship, or
  by showing the ticket.
countdown: The smuggler lifts
deadline: The ship lifts with the deputy and half of the load. The rest can be brought home, for half pay.
ally: driver
faction: the smugglers of <region>
people:
  patron:
    role: a <lawman>
    look: Has a hole in one shoulder, and is more hurt by who made it.
    motive: Signed the letter that refused the surgeon.
    reaction: Stays on the radio, and knows how the deputy thinks.
    attitude: helpful
  villain:
    role: a deputy gone bad
    look: Limps, and still wears the badge, upside down.
    motive: Gave the law a leg, and means to be paid for it.
    reaction: Dry and unhurried. Chats to the party by radio, and gives it marks.
    fights: soldier
    attitude: hostile
  lieutenant:
    role: the gang's outrider
    look: Has not been seen off the <bike> for years, and may be unable to walk.
    motive: Worships the deputy, who once tore up a speeding ticket.
    reaction: Whoops. Takes any race that is offered.
    fights: pirate
    temper: fighter
    attitude: hostile
  driver:
    role: a convoy driver, and hostage
    look: Has a photograph of a <truck> where others keep their family.
    motive: To get the load there. It has never been late yet.
    reaction: Drives as slowly as can be got away with, and drops things out of the window.
    temper: joker
    attitude: helpful
rule:
  name: Flat out
  text: The driver may push the <car> on any stage, with <check agility>. Success saves an hour. A failure costs
    one, and <hurt> to everyone aboard.
rumours:
  - The radio crackles. "You took that bend too wide," says the deputy. "Six out of ten."
  - A box of <loot> lies in the road, with an arrow drawn on it by <driver>. It shows a short cut, which saves
    an hour.
  - The signposts have all been turned round. <check notice>, or lose an hour.
  - A road pirate is sitting on a milestone with no boots. He was told to wait here for his share.
  - A freight driver for <corp> has been run into the ditch. Pulling her out takes an hour, and she then blocks
    the road behind for anyone that the party names.
  - A wire has been strung across the road, and takes something off the bottom of the <car>. <check machine>
    mends it in half an hour, and a failure in two.
ends:
  - text: The deputy knew the route of the third convoy before it had been decided.
    thing: the third convoy's route
    answer: <backer> sits on the council, chose the routes, and voted against the surgeon on purpose, to make a
      thief. The minutes are here.
  - text: The smuggler's hold was already half full, of crates addressed to the party.
    thing: the crates with your names on
    answer: <backer> has been shipping arms under the party's names for a year, to have someone to blame. The
      dockets are here.
strike:
  name: Company
  kind: obstacle
  say: A dot in the mirror becomes three dots, and then a noise like a tin of wasps.
  what: <second> has doubled back, to put the party in the ditch.
  react: They break off when one crashes. <second> can be challenged to a straight race instead.
  foes: [second, gang few]
  distance: 80
  chase: highway
  rides: bike
  checks:
    - approach: agility
      difficulty: hard
      why: to win a race to the next milestone
      success: <second> salutes, and lets you go.
      failure: <second> laughs, and starts shooting.
      peace: true
late:
  name: Ten out of ten
  kind: excitement
  say: A spark goes up from the end of the road. "You did well," says the radio, growing fainter. "I have left
    you the driver."
  what: The gang are standing about on the landing ground, and are ready to talk.
