theme: criminals
titles: [The False Light, Wreckers, A Statue to the Captain]
versions:
  - battle: the siege of the Narrows
    deed: rammed a raider to save a hospital ship
  - battle: the last pirate war
    deed: held the landing field alone for a night
  - battle: the great evacuation
    deed: went back into the fire for one more load
gang: the wreckers
one: Wrecker
boss: the Lamplighter
robot: Salvage robot
seconds: [gambler, clerk, hunter, mechanic]
briefing: Four freighters have followed the landing beacon of <port> down through cloud, and hit the ground in
  <region>, far from any field. Each was stripped by morning. Two stowaways who lived speak of a false signal, and of
  a chief called <boss>. A liner with six hundred aboard is due in <hours> hours, with too little fuel to wait. The
  harbour master, <patron.full>, swears you in under the statue of Captain <villain.full>, who died a hero. Put out
  the false light, and bring in whoever lit it.
before: 'In <battle>, Captain <villain.full> <deed>, and was given up for dead. <villain.he> came home after nine
  years in a prison hulk to find a statue, and the old crew begging beneath it: the shipping lines had never paid
  their pensions. With some hirelings under <second.full>, they are <gang>, and wreck only robot freighters of those
  lines.'
plan: <villain> will bring down one more ship, share out the proceeds, and go back to being dead.
twist: <boss> is the town's dead hero, and believes that the next ship is another crewless freighter. <second> has
  altered the schedule, for the sake of the liner's strongroom.
goal: Put out the false beacon before the liner arrives, and arrest <boss>.
deadline: the liner follows the false light down. Her pilot saves most of those aboard; an arrest afterwards earns
  half pay.
countdown: The liner arrives
late:
  name: The liner
  kind: excitement
  say: She comes out of the cloud with every window lit, much too low and nowhere near the field. At the last moment
    her nose lifts. The noise goes on for a long time.
  what: <gang> set out for the wreck, which leaves <lair> half guarded. <patron> begs the party to get to one or the
    other first.
people:
  patron:
    role: harbour master of <port>
    motive: Was a child whom the Captain saved, and lays a wreath every year.
    reaction: Wants <boss> hanged, until <patron.he> learns the name. Then <patron.he> asks for the party's advice.
  villain:
    title: Captain
    role: a war hero, believed dead
    motive: To get the old crew what they were promised, to the last coin and no more.
    reaction: Grave and courteous. Has never left anyone to die, and is proud of nothing else.
  bosun:
    role: the Captain's old bosun
    motive: Loyal to death, but has seen <second> measuring for a strongroom door.
    reaction: Gives only name and number to the law. Talks to anyone who salutes the graves.
rule:
  name: Old hands and new
  text: Half of any group of <gang> are veterans, and the rest are <second>'s hirelings. Veterans never shoot the
    fallen, and honour a truce. Once the party knows of the liner, a round spent shouting it and <check command> takes
    one wrecker out of a fight. Each brought in alive is worth <tip>.
signs:
  - A looted crate holds a receipt, made out to the shipping line "against pensions owing".
  - A bedroll has been folded in the navy way, as it was done at the time of <battle>.
  - Two copies of the shipping schedule lie together. In one, "liner, 600 souls" has been retyped as "ore drone".
  - <second> has ordered a strongroom drill, and a great many body bags.
rumours:
  - A war widow has found a year's pension on her doorstep, in an envelope marked with <badge>.
  - The liner's captain calls, to ask cheerfully whether the little trouble with the beacon is over.
end:
  text: Eleven more of the Captain's crew are still alive in the prison hulk, and someone is paid to keep it secret.
  thing: the list of the eleven prisoners
  answer: <backer> owns the prison hulk, and hires out its inmates. Its present orbit is here, with the codes to its
    locks.
opening:
  names: [Memorial Square at <port>, The Beacon Tower at <port>]
  marks:
    - a bronze captain with one arm raised
    - a wall carved with the names of a lost crew
  look: The true beacon turns overhead, lighting <mark>. The old sailors who used to beg here have all gone, since
    about the time of the first wreck.
  features: All four were robot ships. The wreckers carried the stowaways to a doctor. A market fills the square.
  events:
    - name: Fell off a freighter
      kind: excitement
      say: A stallholder sees your badges, kicks over a table of scorched goods, and leaps on to a moving tram.
      what: The stallholder sells for <gang>, and will trade an address for a head start.
      checks:
        - approach: agility
          why: to catch the tram
          success: The stallholder talks at once.
          failure: You take <hurt> and <villain> is warned, but the order book is left on the stall.
          wins: [near]
          anyway: [near]
    - name: Four wrecks and a ruler
      kind: puzzle
      say: The harbour master has marked four crosses on the chart, and the heading of each ship as she struck.
      what: The headings meet where the false beacon was first tried, before it was moved. Its call sign is a naval
        one, twenty years out of use.
      checks:
        - approach: reason
          why: to allow for the wind
          success: The lines meet.
          failure: After two hours they make a triangle the size of a county.
          wins: [far]
  clues:
    near:
      name: The stallholder's supplier
      text: The goods are picked up at <to>, <to.way>, from beside <to.mark>. The sellers are old, and call each other
        by ranks.
    far:
      name: Where the lines meet
      text: All four headings pass through <to>, <to.way>. A pilot's note on the chart mentions <to.mark>.
secret:
  names: [The Sailors' Rest, The Old Gunboat]
  marks:
    - two rows of white posts with a cap on each
    - a naval ensign mended many times
  lure: where the oldest of <gang> live
  look: A gunboat has been sunk to her gun ports in the ground, beside <mark>. There are vegetables growing in the
    turret.
  inhabitants: <bosun>, and nine veterans too frail to go wrecking.
  features: The loot has gone on wheelchairs, medicine and a stove. The deck gun is loaded, but nobody can lift the
    shell.
  map: ship
  rooms:
    Airlock: A bell, to be rung by visitors.
    Mess: The table is laid for the Captain.
    Sick bay: Nine veterans, and a stolen dispensary.
    Hold: Every stolen crate is entered in a ledger.
    Captain's cabin: A prison jacket, and a photograph of the statue.
  events:
    - name: Repel boarders
      kind: obstacle
      say: A whistle shrills. Very slowly, a line of ancient sailors forms across the passage, armed with crutches and
        one mop.
      what: They can do no harm, and would be easy to hurt. If any is, nobody here will ever talk, and the party must
        make do with the ledger.
      checks:
        - approach: command
          why: to ask leave to come aboard, properly
          success: You are piped in, and given tea and a great many directions.
          failure: They hold out for two hours, until it is time for their nap.
          wins: [near, back]
          anyway: [near]
    - name: The two schedules
      kind: puzzle
      say: '"Ore drone," says the bosun, tapping the page. "No crew. The Captain checks every time."'
      what: The schedule in <@cabin> has one line in a different type. The party knows what is really due.
      checks:
        - approach: notice
          why: to show where it was altered
          success: <bosun> turns grey, and gives you the Captain's name.
          failure: <bosun> calls <second> to ask, so <villain> is warned. The answer convinces the bosun that you are
            right.
          wins: [truth]
          anyway: [truth]
  clues:
    truth:
      name: The bosun's whistle
      text: <boss> is Captain <villain.full>, alive, who does not know that the ship is a liner. <second> forged the
        schedule, and controls the radio at <lair>. "Blow this, and the Captain will hear you out."
    near:
      name: The ledger
      text: The latest entry is for lamp parts, sent to <to>, <to.way>. Under "leading mark" it gives <to.mark>.
lair:
  names: [Deadman's Light, The Lantern]
  marks:
    - a mast built from four ships' spines
    - a field of landing lamps laid out over boulders
  lure: where the false beacon stands now
  look: From the air it would look just like <port>. From the ground you see <mark>, and the cutting gear laid ready.
  features: The false beacon drowns the true one, and every other radio within ten kilometres.
  back: a gap under the dummy runway, which leads to <@stores>
  map: outpost
  rooms:
    Guard post: <second>'s hirelings.
    Mess: The veterans eat at one table, the new hands at another.
    Stores: A strongroom drill, under a sheet.
    Generator room: Four ships' batteries, and the robot.
    Radio room: Locked. The liner's calls are piling up unheard.
    Lamp control: The beacon, and <villain>.
  events:
    - name: The Lamplighter
      kind: obstacle
      say: You have seen that face before, in bronze. "I am afraid that I cannot stop just now," it says. "I have a
        ship coming in."
      what: <villain> holds <@lamp>, and takes talk of a liner for a trick unless there is proof.
      react: <villain> strikes the colours once half the others are down.
      foes: [villain, gang few]
      gives: [goal]
    - name: Six hundred voices
      kind: puzzle
      say: Behind the locked door, a loudspeaker is turned low. It is playing a ship's dance band.
      what: From <@radio> the liner can be put through to every speaker on the site. The veterans then put out the
        light themselves, and surrender with their Captain.
      foes: [robot]
      checks:
        - approach: lock
          why: to get in quietly
          success: A child's voice asks the whole camp whether they are nearly there.
          failure: The robot comes. Once it is stopped, its cutter opens the door.
          wins: [goal]
          anyway: [goal]
    - name: The whistle
      kind: boon
      needs: truth
      say: At the sound, every old back in the place straightens. The Captain turns round. "Report," the Captain says.
      what: The party has one minute, and the two schedules.
      checks:
        - approach: command
          difficulty: easy
          why: to report as a sailor would
          success: <villain> puts out the light, talks the liner down, and hands you a sword.
          failure: A hireling smashes the switch. <villain> tears out the cable by hand, and is arrested on a
            stretcher.
          wins: [goal]
          anyway: [goal]
