theme: explore
titles: [The Blank on the Chart, First Footprints, Nobody Lives Here]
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
gang: the trappers
one: Trapper
boss: the Claimant
robot: Capture robot
seconds: [hunter, gambler, clerk]
briefing: <patron.full> of the Charter Office has a blank on <patron.his> map of <planet>. The surveyor who went to
  fill it, <villain.full>, stopped answering a year ago, and three drones have been shot down since. Now someone who
  signs as <boss> has filed for <region> as empty land. In <hours> hours the claim stands. Go in, chart what is there,
  and bring back a true report.
before: '<villain.full> did not die. <villain.he> found a people in <region>: <folk>, <body>, who talk <speech>.
  <villain.he> has seen what an honest report did to another such world, so <villain.he> vanished, hired <second.full>
  and <gang> to keep everyone out, and filed a claim under a false name.'
plan: Once the claim stands, <villain> will close <region> for ever.
twist: <second> has been crating <folk> for sale to collectors behind <villain>'s back. On private land, no law will
  stop it.
goal: Chart <region> and transmit proof that <folk> are a people before the claim stands.
deadline: the claim stands, and the first shipload of <folk> lifts off. Only a court can undo it, and the pay is
  halved.
countdown: The claim stands
late:
  name: Empty land
  kind: excitement
  say: A recorded voice comes on every channel. "<region> is now private property. You are trespassing." Far off, a
    ship climbs on a thread of smoke.
  what: The ship rose from <lair>, and shows the way there. A second is being loaded, and proof would still ground it.
people:
  patron:
    role: registrar of the Charter Office
    motive: <patron.he> sent <villain> out alone, and has not slept well since.
    reaction: Exact and dry. <patron.he> will stretch any rule for hard evidence, and none without it.
  villain:
    role: the missing surveyor
    fights: scout
    motive: To keep <folk> from ever being found, whatever it costs the finders.
    reaction: Warns once, then shoots to disable. Proof of the crates breaks <villain.him>.
  elder:
    role: a cook who deserted <gang>
    motive: Signed on to guard a fence, and could not stomach the crates.
    reaction: Terrified of <second>. Talks freely to anyone who is gentle with <folk>.
rule:
  name: The survey
  text: An hour's work and <check science> charts a setting; a failure takes a second hour. Whoever charts a place may
    name it. For every one, step the counter of places charted, and <patron> adds <tip> to each share.
counter:
  name: Places charted
  amount: 2
  unit: times
  secret: true
  text: The pattern of paths shows that someone planned them. From now on, checks to understand <folk> are at <bonus>.
signs:
  - A piece of <craft> lies in the dirt, too regular for any animal to have made.
  - A docket lists forty ventilated crates, signed for by <second>. Across it is written "not for <boss>'s eyes".
  - A survey peg bears <villain>'s initials and a date only two months old.
  - A small grave has been dug with care, and decorated with <craft>.
rumours:
  - Something watches from cover and is gone. Where it stood is a gift of <craft>.
  - A recorded voice on the radio warns of plague in <region>. <patron> would know it for <villain>'s.
end:
  text: The oldest work of <folk> shows a starship of no known make, and the place where it was buried.
  thing: the picture of the buried starship
  answer: <backer> dug up the buried ship first, and has paid for everything by selling it piece by piece. Its star
    chart is here, unsold.
opening:
  names: [<port> Charter Office, The drone sheds at <port>]
  marks: [a wall map with one white patch, a rack of three empty drone cradles]
  look: A prefabricated hall at the edge of the landing field, dominated by <mark>. The fourth drone is due home any
    minute.
  features: The last drone comes in burning during the briefing. <villain>'s locker has not been opened for a year.
  events:
    - name: The last drone comes home
      kind: excitement
      say: A speck wobbles in over the fence, trailing smoke. It hits the apron, bounces, and slides towards the fuel
        store.
      what: The drone has a neat laser hole in one wing. Its camera spool will burn within a minute.
      checks:
        - approach: agility
          why: to snatch the spool from the fire
          success: The spool is whole.
          failure: The rescuer takes <hurt>, but the last frames survive.
          wins: [near]
          anyway: [near]
    - name: The surveyor's locker
      kind: puzzle
      say: The locker holds a dress uniform, a medal for a survey of some other world, and a clean square in the dust.
      what: 'The medal has been bent double: that world''s natives died out within ten years of the report. Someone
        took the field books after <villain> vanished, using <villain>''s own key. A notepad is left.'
      checks:
        - approach: notice
          why: to raise the dents on the notepad
          success: An address appears, in <villain>'s writing.
          failure: Only "keep them out" can be read.
          wins: [far]
  clues:
    near:
      name: The drone's last frames
      text: Armed figures look up from beside a truck marked with <badge>. Its tracks run to <to.mark>. The old charts
        call that <to>, <to.way>.
    far:
      name: Dents on a notepad
      text: '"Send the rest to <to>, <to.way>. The driver will know it by <to.the-mark>. No names."'
secret:
  names: [The Emptied Village, The Silent Warren]
  marks: [an arch hung with <craft>, a ring of nine leaning stones]
  lure: where <gang> go with empty crates and come back with full ones
  look: Beyond <mark>, low doorways open into the rock. There are hearths, and shelves, and toys. Nets lie trampled in
    the entrance.
  inhabitants: <elder>, and five of <folk> whom <elder.he> hid from the last raid.
  features: The passages are a metre high. The roof of <@gallery> has been cracked by stun charges.
  map: cave
  rooms:
    Threshold: Torn nets, spent darts and boot prints, three days old.
    Common hearth: Sixty sleeping places. The ashes are cold.
    Picture gallery: A history in <craft>. The latest part shows one tall friend, then many tall thieves.
    Cistern: Clean water, and a ledge that leads round the gallery.
    Nursery: <elder> hides here with five of <folk>.
  events:
    - name: First words
      kind: puzzle
      say: 'Five shapes draw back from your lights: <body>. One comes forward, sets down a piece of <craft>, and
        waits.'
      what: <folk> talk <speech>. They want to know whether the party are friends or thieves. Any gift, or any try at
        their way of speaking, earns <bonus>.
      react: <elder> keeps a frying pan raised until <folk> are satisfied.
      checks:
        - approach: reason
          why: to answer in their own fashion
          success: They act out the raid, and one comes along as a guide.
          failure: They bolt. <elder> needs three hours to coax them back.
          wins: [truth, near, back]
          anyway: [truth, near]
    - name: The roof comes down
      kind: excitement
      say: Grit patters on your shoulders. A crack runs across the ceiling, over the oldest of the pictures.
      what: The roof of <@gallery> is failing. It can be held just long enough to photograph the wall.
      checks:
        - approach: strength
          why: to hold the prop in place
          success: 'The record is saved: checks to convince anyone about <folk> are at <bonus>.'
          failure: The holder takes <hurt>, and the wall is lost.
  clues:
    truth:
      name: The cook's tally
      text: <folk> are a people. <second> has crated fifty-five of them for sale, and hides them in the quarantine
        shed at <lair>. <boss> is <villain.full>, who believes the shed holds sick animals.
    near:
      name: Where the crates went
      text: 'The trucks go to <to>, <to.way>. <elder> cooked there for a year: "Steer for <to.the-mark>."'
lair:
  names: [Survey Camp Nine, Lastlight Station]
  marks: [a radio mast disguised as a dead tree, domes draped in camouflage net]
  lure: where <boss> lives and the only long-range radio stands
  look: A survey camp has grown into a fort. You can make out <mark>, a wire fence, and one shed set well apart.
  features: The radio here is the only one that can reach the Charter satellite through the jamming.
  back: a burrow dug by <folk>, which comes up under <@stores>
  map: outpost
  rooms:
    Gatehouse: A rack of nets and dart guns.
    Bunkhouse: Off-duty trappers, with more money than their wages explain.
    Stores: A year's food, and drone wreckage.
    Quarantine shed: Fifty-five of <folk> in crates. The robot guards them.
    Study: '<villain>''s field books: a dictionary of two thousand words.'
    Radio room: The jammer and the transmitter. <villain> sleeps here.
  events:
    - name: The surveyor's stand
      kind: obstacle
      say: A gaunt figure in a faded survey jacket stands between you and the transmitter. "I filed a true report
        once. I know what it does."
      what: <villain> holds <@radio>. Whoever takes the room can send the report.
      react: <villain> aims to wound. <gang> give up when <villain.he> falls.
      foes: [villain, gang few]
      gives: [goal]
    - name: Open the crates
      kind: puzzle
      say: Crates are stacked to the roof. Something inside the nearest has noticed you, and the signal passes from
        crate to crate.
      what: One lock in <@quarantine> frees them all. Loose, <folk> swarm the mast, <gang> run, and the cameras of the
        Charter satellite see it all.
      react: The robot attacks anyone who forces a crate, but does not leave the shed.
      foes: [robot]
      checks:
        - approach: lock
          why: to release the master catch
          success: Every door drops at once.
          failure: The robot wakes. Once it is stopped, the crates can be broken by hand.
          wins: [goal]
          anyway: [goal]
    - name: Show the surveyor the shed
      kind: boon
      needs: truth
      say: '"Quarantine," <villain> says. "They told me it was quarantine."'
      what: Faced with the tally, <villain> can be brought to see that only a public report now protects <folk>.
      checks:
        - approach: persuade
          difficulty: easy
          why: to make <villain.him> look
          success: <villain> sends the report personally, with the dictionary.
          failure: <villain> goes to the shed alone and is shot by a guard. <villain.he> gasps out the radio code.
          wins: [goal]
          anyway: [goal]
