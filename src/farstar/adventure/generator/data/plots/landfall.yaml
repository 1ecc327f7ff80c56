theme: explore
titles: [Landfall, The Promised Valley, Good Land Going Cheap]
versions:
  - peril: a flood of meltwater
    cycle: eleven years
    trace: a line of driftwood forty metres up a cliff
    herald: The springs turn milky, and the burrowing things move uphill.
  - peril: a hatching of stone locusts
    cycle: seventeen years
    trace: a layer of bones, every one gnawed hollow
    herald: The ground is warm, and ticks faintly at night.
  - peril: a tide of choking gas
    cycle: nine years
    trace: a ring of dead trees, all ending at the same height
    herald: The ponds fizz, and a match will not burn near the ground.
gang: the company wardens
one: Company warden
robot: Boundary robot
briefing: In <hours> hours the colony ship Perseverance lands two thousand settlers in the valley of Fairmeadow, in
  <region>. She can land only once. The settlers bought the valley unseen from <villain.full>, on the strength of a
  glowing survey. Their advance agent, <patron.full>, has been refused leave to visit it, and wonders why such good
  land has no trees more than <cycle> old. Explore the country, and tell the captain where to set down.
before: Every <cycle>, Fairmeadow is wiped clean by <peril>. The surveyor, <hermit.full>, said so. <villain.full> had
  already spent the settlers' money, so <villain.he> rewrote the report, marooned its author, and set <gang> to keep
  visitors out.
plan: The last instalment is paid on touchdown. <villain> will light the landing beacon, wait a month for the money to
  clear, and be gone.
twist: '<villain> believes that the settlers have three years in which to find out and move. <villain.he> has
  miscounted: it is due this month. There is safe land on the plateau, which <villain.he> has kept for
  <villain.him>self.'
goal: Learn what is wrong with Fairmeadow, find safe ground, and turn the Perseverance towards it before she lands.
deadline: the ship lands in the valley. Two thousand people must walk out with what they can carry, and the pay is
  halved.
countdown: The colony ship lands
late:
  name: Touchdown
  kind: excitement
  say: A new star slides down the sky, and settles behind the hills. On the radio, two thousand people are singing.
  what: The captain will not order them out of the valley on a rumour. With proof, there is just time for them to
    walk.
people:
  patron:
    role: advance agent of the settlers
    motive: <patron.his> parents, and everyone else <patron.he> grew up with, are aboard.
    reaction: A farmer, slow and observant. Would rather be laughed at than be right too late.
  villain:
    role: a land promoter
    motive: Has always got out of one lie with a bigger one, and thinks of it as optimism.
    reaction: Hearty and plausible. Offers the party a corner plot. Has never knowingly killed anyone.
  hermit:
    role: the marooned surveyor
    motive: To have the true report read by somebody.
    reaction: Ragged and pedantic. Has kept up the daily readings for two years.
rule:
  name: Taking readings
  text: An hour's work and <check science> charts a setting; a failure takes a second hour. Whoever charts a place may
    name it, earns the party <tip> each, and steps the counter of places charted. The first chart shows that the
    country has been ravaged before, and the second that it happens every <cycle>.
counter:
  name: Places charted
  amount: 3
  unit: times
  text: The charts agree beyond all doubt. They give <bonus> to convince anyone of the danger.
signs:
  - There is <trace>, which somebody has tried to hide.
  - A brochure shows Fairmeadow's orchards. The same tree appears four times.
  - <herald> The old hands say that it began last week.
  - A deed reserves the whole of the high plateau to <villain>, as "worthless".
rumours:
  - Wild herds stream past for an hour, all heading away from Fairmeadow.
  - A class of children aboard the Perseverance calls to ask what their new home is like.
end:
  text: Under the floor of Fairmeadow lie the ruins of an earlier colony, of which there is no record.
  thing: the nameplate of the lost colony
  answer: <backer> was a child in the lost colony, and its only survivor. The roll of its people is here, with the
    name of the official who had it struck from the records.
opening:
  names: [The Land Office at <port>, The Settlers' Hall at <port>]
  marks:
    - a model of the valley with tiny white houses
    - a mural of golden wheat
  look: Bunting is going up around <mark>. A band is rehearsing. The door marked Surveys has a new lock.
  features: The clerks wear <badge>, and have been told to burn the old files today.
  events:
    - name: The bonfire
      kind: excitement
      say: In the yard, a clerk is forking files into an incinerator. The wind takes a burning armful over the fence,
        towards the bandstand.
      what: The bunting is about to catch. Among the papers is the duty roster of <gang>.
      timer:
        name: The bunting catches
        amount: 2
        text: The bandstand burns, and half of the roster with it.
        stopped_by: [near]
      checks:
        - approach: agility
          why: to catch the pages and stamp them out
          success: The band applauds, and you have the roster.
          failure: The bandstand burns, and the catcher takes <hurt>. Half the roster is left.
          wins: [near]
          anyway: [near]
    - name: The glowing report
      kind: puzzle
      say: The survey is bound in green leather. Page 30 ends in the middle of a warning, and page 31 begins in the
        middle of a recipe for jam.
      what: Nine pages have been replaced. The forger forgot the index, which still lists "Fairmeadow, last
        destruction of", and the surveyor's stopping places.
      checks:
        - approach: reason
          why: to rebuild the missing pages from the index
          success: One stopping place can be fixed.
          failure: It takes two hours to be sure only that it is forged.
          wins: [far]
  clues:
    near:
      name: The scorched roster
      text: '"Two wardens to <to>, <to.way>. Post yourselves by <to.the-mark>, and turn back anyone with
        instruments."'
    far:
      name: The surveyor's index
      text: '"Evidence, ask about, at <to>." The grid reference is <to.way>, and the entry adds, "See sketch of
        <to.mark>."'
secret:
  names: [Castaway Rock, The Surveyor's Stack]
  marks: [a flag made from a pair of trousers, a rain gauge built of ration tins]
  lure: where <gang> drop a box of food every month and never stay
  look: A pillar of rock stands at the mouth of the valley, topped by <mark>. Its sides are striped like a cake.
  inhabitants: <hermit>, whose ladder was taken away two years ago.
  features: The stack is thirty metres high. From the top the whole valley can be seen, and the green plateau beyond
    it.
  events:
    - name: The climb
      kind: obstacle
      say: A cracked voice calls down. "Mind the ninth stripe, it's loose! And count them as you come!"
      what: Each stripe marks one more time that the valley was destroyed. A line thrown up to <hermit> gives <bonus>.
      gives: [near]
      checks:
        - approach: strength
          why: to reach the top
          success: You arrive in style, and <hermit> points out all that can be seen from there.
          failure: The ninth stripe is loose. You arrive with <hurt>, after dark.
          wins: [back]
    - name: Two years of readings
      kind: puzzle
      say: The figures cover every flat stone on the summit. "I have run out of rock," says the surveyor, "but I don't
        think I shall need much more."
      what: <villain> counted from the wrong stripe. <herald> The readings give the date.
      checks:
        - approach: science
          why: to check the surveyor's sums
          success: 'They are right: twelve days.'
          failure: It takes three hours, with <hermit> correcting you. Twelve days.
          wins: [truth]
          anyway: [truth]
  clues:
    truth:
      name: The true survey
      text: Fairmeadow will be destroyed by <peril> in twelve days, not three years. The plateau is safe, and fertile.
        Nothing in the valley will survive, and that includes <lair>, where <villain> means to stay the month.
    near:
      name: The view from the top
      text: '"There''s the landing beacon, at <to>. That''s <to.way>. Take my telescope, and find <to.the-mark>."'
lair:
  names: [Fairmeadow Lodge, Welcome Station]
  marks:
    - an arch that says WELCOME HOME
    - a street of house fronts with nothing behind them
  lure: where <boss> has set up the landing beacon
  look: The valley is the loveliest place you have ever seen, and perfectly silent. In the middle of it you find
    <mark>.
  features: The ship obeys the beacon, and hears no other radio during her approach.
  back: a drain under the sham orchard, which ends at <@generator>
  map: outpost
  rooms:
    Reception: Two thousand paper flags.
    Show home: The only real house. Its fruit is wax.
    Barracks: The wardens have been paid in plots of land.
    Generator shed: The beacon's power and aiming gear, and the robot.
    Office: The true survey, and a deed to the plateau.
    Beacon control: <villain>, rehearsing a speech.
  events:
    - name: The welcoming committee
      kind: obstacle
      say: '"Friends!" cries someone in a white suit. "Whatever you have heard, there has never been a better time to
        buy."'
      what: <villain> holds <@beacon>. Whoever takes it can speak to the captain.
      react: <gang> stop fighting if anyone tells them where their plots are.
      foes: [villain, gang few]
      gives: [goal]
    - name: Move the beacon
      kind: puzzle
      say: The beam is aimed by two brass wheels. Far overhead, a new star has begun to move.
      what: From <@generator> the beam can be swung to the plateau, without <villain> knowing until the ship passes
        over. Each setting charted gives <bonus>, at most twice.
      foes: [robot]
      checks:
        - approach: machine
          why: to lay the beam on the plateau
          success: She lands like a leaf.
          failure: The robot interferes, and must be stopped. She lands hard, but in safety.
          wins: [goal]
          anyway: [goal]
    - name: Twelve days
      kind: boon
      needs: truth
      say: The smile stays where it is, but everything behind it leaves. "Three years," the promoter says. "I was
        going to write to them."
      what: <villain> is a cheat and no murderer, and would love a way to be the hero.
      checks:
        - approach: persuade
          difficulty: easy
          why: to sell <villain.him> the idea
          success: <villain> announces a free upgrade to the plateau.
          failure: <villain> bolts in the only aircar, but leaves the beacon unlocked.
          wins: [goal]
          anyway: [goal]
