shape: trail
themes: [information, criminals, retrieve, rescue]
sites: [opening, secret, lair]
titles:
  - The Last Hour of the <ship>
  - Pilot Error
  - All Hands
versions:
  - ship: Marigold
    cargo: reactor cores
    dummy: gravel
  - ship: Patient Heron
    cargo: vaccine
    dummy: tap water
  - ship: Long Dividend
    cargo: platinum wire
    dummy: scrap iron
gang: the salvagers
one: Salvager
robot: Cutting robot
briefing: The freighter <ship> came down somewhere in <region> with a hold full of <cargo>. Her owner,
  <villain.full>, says that the pilot, <pilot.full>, was drunk, and died for it. The inquiry closes in <hours>
  hours. <patron.full>, who flew with <pilot> for twelve years, does not believe a word, and has sold
  <patron.his> house to hire you. Find out why the ship fell, and bring back something that the inquiry cannot
  ignore.
before: <villain.full> was a month from ruin. <villain.he> sold the <cargo> in secret, loaded the <ship> with
  <dummy>, and had a charge fixed to her fuel line. <villain.he> then won the contract to clear the wreck, and
  sent <gang> to find the flight recorder.
plan: When the inquiry closes, <villain> collects the insurance and melts the evidence.
twist: <pilot> landed the ship, and is alive. <pilot.he> is hiding in the wreck, sure that <patron>, who missed
  that one flight, planted the charge.
goal: 'Bring the inquiry proof of why the <ship> fell: the recorder, the true manifest or a confession.'
deadline: The inquiry blames <pilot>, and <villain> is paid. Proof that comes later clears the name, but
  <villain> has left the planet and the pay is halved.
countdown: The inquiry closes
late:
  name: The verdict
  kind: excitement
  say: The radio gives the verdict between the weather and the freight prices. It is pilot error. A moment later
    <patron> calls, and for a long time says nothing at all.
  what: <patron> has nothing left to sell, and asks the party to go on anyway. The proof is still at <lair>.
people:
  patron:
    role: the engineer of the <ship>
    look: Wears a black armband over a boiler suit, and has not changed either.
    motive: <patron.he> missed the flight through a sudden fever, and feels <patron.he> should have been aboard.
    reaction: Blunt and sleepless. <patron.he> does not know that the fever came in a drink from <villain>.
    attitude: helpful
  villain:
    role: a shipowner
    look: Is dressed in beautiful mourning, and holds your hand a little too long.
    fights: leader
    motive: The line has been in the family for four generations, and will not end with <villain.him>.
    reaction: Gracious and sorrowful. Offers double the party's pay before offering violence.
    temper: trader
  pilot:
    role: the pilot, believed dead
    look: Is grey with hunger and dust, and flinches at kindness.
    motive: To live long enough to learn who did it.
    reaction: Has a splinted leg and a flare pistol. Trusts nobody sent by <patron>.
    attitude: wary
    temper: fighter
rule:
  name: Weight of evidence
  text: 'Step the counter of evidence for each thing that the party can show: the fuel line, a sample of the <dummy>,
    the living pilot, the recorder, the true manifest. Each piece after the first gives <bonus> to sway anyone about
    the case, at most twice over.'
signs:
  - A case stencilled "<ship>, <cargo>" has been thrown aside. Its seals are whole, and it holds <dummy>.
  - An order from <second> offers a month's wages for "the limping one". All the crew are supposed to be dead.
  - The salvage contract, left in a <truck> door, is dated two days before the crash.
  - A strip of flight suit has been used as a bandage, and not long ago.
rumours:
  - A hull plate from the <ship> stands upright in the ground. It has been blown outwards.
  - <villain> calls, all sympathy, and offers each of the party <reward> to go home.
  - A <lawman> on a <bike> takes the party's names, and says unofficially that the inquiry was fixed last week.
  - A family is roofing its barn with cargo lids from the <ship>. Each is stamped FRAGILE, and has plainly held
    <dummy>.
  - An assessor from <corp>, which insured the ship, is lost and out of water. For a lift, the assessor explains
    what a confession would be worth.
  - A ship's cat in a tiny life jacket walks out of nowhere, and gets into the <crawler>.
ends:
  - text: The real cargo of the <ship> went to a buyer entered in the books only as Halcyon.
    thing: the Halcyon entry
    answer: <backer> is Halcyon, and sold that cargo on to pay for all this. The account book here names three
      more wrecks.
  - text: Nine of the crew are named on the memorial, but the <ship> drew rations for ten.
    thing: the tenth ration card
    answer: The tenth was <backer>'s courier, who left by lifeboat an hour before the charge went off. The
      lifeboat's log is here.
timers:
  - id: story-counter
    name: Pieces of evidence
    amount: 3
    unit: times
    text: The case is past arguing with. The insurers add <reward> to each share.
robot_model: heavy-duty
ally: pilot
faction: <corp>
ranks:
  gang: Scorched overalls, a cutting mask pushed up, and <badge> on the back.
  robot: A yellow frame on tracks, with a torch where its face should be.
obstacles: <gang>, under <second.full>; a frightened witness; and a shipowner who has already murdered a crew,
  and has nothing more to lose.
course: The wake gives the first lead, and the trail runs by way of the wreck to the furnace. At the wreck the
  party learns that the pilot is alive, and that the ship was murdered. It can win by force, by the books, or by
  bringing <villain> face to face with the dead.
strike:
  name: The same again
  kind: obstacle
  say: A breakdown <truck> pulls alongside, and the driver points helpfully at your undercarriage. Something is
    clamped to it, and blinking.
  what: It is the twin of the charge that brought down the <ship>. The salvagers have come to see it work, and
    to pick over what is left.
  react: They keep their distance until the bang, and drive off if there is none.
  foes: [gang few]
  distance: 30
  checks:
    - approach: explosives
      why: to get it off the fuel line
      success: It comes away whole, with the yard's stamp on it. That is evidence.
      failure: It goes off in the air, for <hurt>, and the salvagers close in.
      peace: true
back:
  name: Up with the scrap
  kind: boon
  say: A belt as wide as a road climbs into the dark, carrying pieces of the <ship>. Nobody watches what goes
    in. They only weigh what comes out.
  what: The conveyor tips out in <@sorting>, well behind <second>. There is a magnet halfway.
  checks:
    - approach: strength
      difficulty: easy
      why: to hold on to your weapons under the magnet
      success: The party arrives unseen, and has surprise in its first fight.
      failure: 'A gun goes up with a clang, and has to be climbed for: <villain> is warned.'
clues:
  the-back-way:
    name: The scrap conveyor
    text: Anything that lies still on the conveyor at <lair> is carried over the fence and into the sorting bay.
      Mind the magnet.
  the-password:
    name: The weighbridge call
    text: Drivers at <lair> shout "Dead weight!" and are waved through. It gives <bonus> on any check to get
      past <second> or a guard.
