theme: information
titles: [The Last Hour of the <ship>, Pilot Error, All Hands]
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
briefing: The freighter <ship> came down somewhere in <region> with a hold full of <cargo>. Her owner, <villain.full>,
  says that the pilot, <pilot.full>, was drunk, and died for it. The inquiry closes in <hours> hours. <patron.full>,
  who flew with <pilot> for twelve years, does not believe a word, and has sold <patron.his> house to hire you. Find
  out why the ship fell, and bring back something that the inquiry cannot ignore.
before: <villain.full> was a month from ruin. <villain.he> sold the <cargo> in secret, loaded the <ship> with <dummy>,
  and had a charge fixed to her fuel line. <villain.he> then won the contract to clear the wreck, and sent <gang> to
  find the flight recorder.
plan: When the inquiry closes, <villain> collects the insurance and melts the evidence.
twist: <pilot> landed the ship, and is alive. <pilot.he> is hiding in the wreck, sure that <patron>, who missed that
  one flight, planted the charge.
goal: 'Bring the inquiry proof of why the <ship> fell: the recorder, the true manifest or a confession.'
deadline: the inquiry blames <pilot>, and <villain> is paid. Proof that comes later clears the name, but <villain> has
  left the planet and the pay is halved.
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
    motive: <patron.he> missed the flight through a sudden fever, and feels <patron.he> should have been aboard.
    reaction: Blunt and sleepless. <patron.he> does not know that the fever came in a drink from <villain>.
  villain:
    role: a shipowner
    fights: guard
    motive: The line has been in the family for four generations, and will not end with <villain.him>.
    reaction: Gracious and sorrowful. Offers double the party's pay before offering violence.
  pilot:
    role: the pilot, believed dead
    motive: To live long enough to learn who did it.
    reaction: Has a splinted leg and a flare pistol. Trusts nobody sent by <patron>.
rule:
  name: Weight of evidence
  text: 'Step the counter of evidence for each thing that the party can show: the fuel line, a sample of the <dummy>,
    the living pilot, the recorder, the true manifest. Each piece after the first gives <bonus> to sway anyone about
    the case, at most twice over.'
counter:
  name: Pieces of evidence
  amount: 3
  unit: times
  text: The case is past arguing with. The insurers add <reward> to each share.
signs:
  - A case stencilled "<ship>, <cargo>" has been thrown aside. Its seals are whole, and it holds <dummy>.
  - An order from <second> offers a month's wages for "the limping one". All the crew are supposed to be dead.
  - The salvage contract, left in a truck door, is dated two days before the crash.
  - A strip of flight suit has been used as a bandage, and not long ago.
rumours:
  - A hull plate from the <ship> stands upright in the ground. It has been blown outwards.
  - <villain> calls, all sympathy, and offers each of the party <reward> to go home.
end:
  text: The real cargo of the <ship> went to a buyer entered in the books only as Halcyon.
  thing: the Halcyon entry
  answer: <backer> is Halcyon, and sold that cargo on to pay for all this. The account book here names three more
    wrecks.
opening:
  names: [The Pilots' Rest at <port>, Hangar Four at <port>]
  marks: [a row of caps nailed up for dead pilots, a wreath on an empty chair]
  look: The crews are holding a wake, beneath <mark>. Nobody will say the pilot's name. Two strangers by the door are
    not drinking.
  features: The strangers wear <badge>. The tower's radar plot has been wiped, but a weather station printed its own.
  events:
    - name: Uninvited mourners
      kind: excitement
      say: One of the strangers knocks over a table. In the uproar the other snatches the engineer's bag and runs for
        the yard.
      what: The bag holds <patron>'s service notes, which show that the ship was sound. The thieves belong to <gang>,
        and run rather than fight.
      checks:
        - approach: agility
          why: to bring the thief down
          success: The bag is saved, and the thief's jacket comes off in your hands.
          failure: The bag is gone and <villain> is warned, but a slip of paper flutters down.
          wins: [near]
          anyway: [near]
    - name: The weather trace
      kind: puzzle
      say: The weather clerk unrolls a metre of paper. "That spike is no thunder. And this scribble afterwards is
        somebody's radio."
      what: The trace shows a bang at high altitude, then nine minutes of controlled glide. No drunk flew that. The
        scribble is <gang>, already in position.
      checks:
        - approach: reason
          why: to take a bearing from the scribble
          success: It gives a place.
          failure: It takes two hours to learn only that they were waiting.
          wins: [far]
  clues:
    near:
      name: A salvager's orders
      text: '"Get the engineer''s notes. Then report to <to>, <to.way>. Turn off at <to.the-mark>." It is signed
        <second.full>.'
    far:
      name: A bearing on the radio
      text: Someone called "she's down" a minute before she was. The bearing points to <to>, <to.way>. The clerk has
        flown over the spot, and remembers <to.mark>.
secret:
  names: [The wreck of the <ship>]
  marks: [a furrow two kilometres long, a tail fin standing like a gravestone]
  lure: where the ship came down and the night shift refuses to work
  look: You see <mark>, and then the ship, on her belly and nearly whole. Someone set her down beautifully.
  inhabitants: <pilot>, whose raids on their lunches have convinced <gang> that the wreck is haunted.
  features: The deck slopes, and fuel has pooled in <@engine>. A shot fired there does <harm> to everyone in the room.
  map: ship
  rooms:
    Airlock: Cut open from outside. A tripwire of cutlery is strung across it.
    Cargo hold: Two hundred sealed cases of <dummy>.
    Galley: One cup is still wet.
    Bridge: The recorder has been cut from its bracket. The straps were unbuckled, not torn.
    Engine room: The burst fuel line. <pilot> lives under the deck plates.
  events:
    - name: The fuel line
      kind: puzzle
      say: The pipe has opened like a flower. Something small and blackened is still clamped beside the hole.
      what: The charge in <@engine> had two parts, and only one went off. The clamp is stamped with the name of
        <villain>'s yard.
      checks:
        - approach: explosives
          why: to lift the clamp off safely
          success: 'It comes away whole: fine evidence.'
          failure: It pops for <hurt>, and the stamp is lost.
    - name: The ghost
      kind: obstacle
      say: A deck plate lifts, and a flare pistol comes out. "Who sent you? And think hard, because the floor is wet
        with fuel."
      what: <pilot> believes that <patron> planted the charge. The sold house, the clamp, or <patron>'s voice on the
        radio each give <bonus>.
      react: Convinced, <pilot> remembers who bought <patron> that last drink.
      checks:
        - approach: persuade
          why: to talk the pistol down
          success: <pilot> weeps, and tells everything.
          failure: 'The flare goes off: <hurt> to the nearest, and the smoke means <villain> is warned. <pilot> talks
            once dragged clear.'
          wins: [truth, near, back]
          anyway: [truth, near]
  clues:
    truth:
      name: The pilot's statement
      text: '"She handled light, so I opened a case. I called <villain> to say the cargo was wrong. <villain.he> said,
        ''I am so sorry,'' and then the line blew. It is all on the recorder." <pilot> will say so to <villain>''s
        face, at <lair>.'
    near:
      name: Where the recorder went
      text: <pilot> watched them cut it out. "It's armoured, so they need the big furnace at <to>, <to.way>. You'll
        see <to.the-mark>."
lair:
  names: [The Breaker's Yard, Cinder Wharf]
  marks: [a gate made from two rocket nozzles, a red chimney that smokes all night]
  lure: where every scrap of the ship is taken to be melted
  look: Dead ships lie in rows behind <mark>. The ground trembles with the draught of a furnace coming up to heat.
  features: The din of the furnace covers any noise short of a grenade.
  back: a scrap conveyor, which tips out in <@sorting>
  map: outpost
  rooms:
    Weighbridge gate: Every load from the <ship> is logged here.
    Sorting bay: Heaps of hull plate give good cover.
    Canteen: A rota shows who is where.
    Robot workshop: The cutting robot recharges here.
    Office: Four family portraits. The true manifest is in the computer.
    Furnace hall: The recorder hangs in a skip above the melt. <villain> has come to watch.
  events:
    - name: Above the melt
      kind: obstacle
      say: An orange box swings in a skip over white-hot metal. "Six hundred people work for me," says the figure at
        the lever. "Would you ruin them for one pilot?"
      what: In <@furnace>, <villain> pulls the lever without waiting for an answer. Pushing it back stops the skip.
      timer:
        name: The skip tips
        amount: 3
        text: The recorder drops into the melt. It survives there for a minute, and there are tongs.
        stopped_by: [goal]
      react: <villain> surrenders when wounded. <gang> stop when their wages do.
      foes: [villain, gang few]
      gives: [goal]
    - name: The second set of books
      kind: puzzle
      say: The computer asks for a password. Four portraits look down, each with a ship's name on a brass plate.
      what: The password in <@office> is the name under the founder's portrait. Players who think of it need no roll.
      react: The robot comes to any alarm, with its torch lit.
      foes: [robot]
      checks:
        - approach: computer
          why: to copy the true manifest
          success: It shows the sale of the <cargo>, a week before the flight.
          failure: The alarm sounds. The party must carry off the whole memory unit, past the robot.
          wins: [goal]
          anyway: [goal]
    - name: A voice from the dead
      kind: boon
      needs: truth
      say: The shipowner hears the pilot's name, and has to feel for a chair.
      what: <villain> has dreamed of <pilot> every night. With a radio left open to the inquiry, anything <villain.he>
        says is evidence.
      checks:
        - approach: persuade
          difficulty: easy
          why: to keep <villain.him> talking
          success: <villain> confesses everything, almost gladly.
          failure: <villain> says just enough, sees the radio, and flees the planet.
          wins: [goal]
          anyway: [goal]
