theme: retrieve
titles: [Serial Number One, The <item> Affair, Fit for Service]
versions:
  - item: Sunseed
    device: a power cell that could run a town
    fault: cracks its casing and floods the street with radiation
    symptom: grows hot and ticks
  - item: Clearwell
    device: an air plant that could supply a whole dome
    fault: begins to give off a scentless poison
    symptom: sweats and smells of almonds
  - item: Featherweight
    device: a lifter that could float a loaded train
    fault: reverses, and crushes whatever is near
    symptom: hums and drags loose metal towards it
gang: the strikers
one: Striker
boss: the Foreman
robot: Test robot
seconds: [soldier, gambler, hunter, clerk]
briefing: Last night thieves walked into the <port> Works and out again with the <item>, <device>. It is the only one,
  it fits in a backpack, and in <hours> hours it is to be shown to the buyers of nine colonies. A note signed "<boss>"
  asks for no ransom. The director, <patron.full>, wants it back whole. <patron.he> adds that you are on no account to
  switch it on.
before: <villain.full> invented the <item>, and found that after long running it <fault>. A test hand died of it.
  <patron> buried the report and dismissed <villain.him>, along with the whole shift who had seen it. They are <gang>,
  and <villain> is <boss>. For the theft they hired <second.full>, who has brought in some rougher hands.
plan: <villain> has set the <item> running, and will drive it into the buyers' reception so that it fails in front of
  them.
twist: The thief is right about the fault, and the patron knows it. But <villain> expects a small failure, and the
  suppressed figures show that it will kill everyone in the hall.
goal: Recover the <item> and shut it down before it reaches the reception. Then decide who should have it.
deadline: a truck leaves for <port> with the <item> aboard. The party has one chase in which to stop it, and the pay
  is halved.
countdown: The buyers arrive
late:
  name: The reception
  kind: excitement
  say: <patron> calls, over a string quartet. "They are all here, and asking to see it. And the gate says that we are
    expecting a delivery. Are we?"
  what: The truck's road passes the party, wherever it is. <villain> is driving, and the <item> is on the seat.
people:
  patron:
    role: director of the <port> Works
    motive: The Works will close without this sale. <patron.he> tells <patron.him>self that the fault can be mended
      later.
    reaction: Brisk and generous. If confronted, pays in full for silence, or resigns if the report is published.
  villain:
    role: the inventor of the <item>
    fights: technician
    motive: To make sure that no second person dies of <villain.his> invention.
    reaction: Exhausted and certain. Ignores pleas, but cannot ignore arithmetic.
  keeper:
    role: watchman at the test site
    motive: The test hand who died was <keeper.his> only child.
    reaction: Hostile to anyone from the Works, until they ask what happened.
rule:
  name: Carrying the <item>
  text: 'Until it is shut down, the <item> <symptom>. Whoever holds it must pass <check endure> each hour or take
    <hurt>. If its bearer is hit or falls, roll 1d10: on a 1 it flares for <harm> to all within 4 metres. It can be
    shut down safely in ten quiet minutes with <villain>''s help or the test figures.'
signs:
  - A Works pass has been cut in half. It is one of twenty cancelled on the same day.
  - Where the thieves set their load down, every plant and insect within two paces is dead.
  - A leaflet shows a young face above the words "Ask the director how I died".
  - A caterer's uniform has been ordered in <villain>'s name, for the buyers' reception.
rumours:
  - <patron> calls to ask, too casually, whether the thing has been running, and for how long.
  - A striker lies by the track, left behind sick after carrying the <item>. <check medicine> earns an honest answer
    to one question.
end:
  text: The Works' books show that a second <item> was built, and shipped to a customer with no name.
  thing: the shipping note for the second prototype
  answer: <backer> was the nameless customer. The second prototype is here in its crate, wired up as a last resort,
    and can be quietly unplugged.
opening:
  names: [The <port> Works, The strongroom at <port>]
  marks: [a banner welcoming the buyers, an empty plinth under a spotlight]
  look: Caterers are laying tables around <mark>. The vault door stands open, without a scratch on it. Half the
    workbenches are under dust sheets.
  features: The thieves chalked <badge> on the door. A name has been scraped off the chief designer's office.
  events:
    - name: A door without a scratch
      kind: puzzle
      say: The lock's log says that nobody opened it. The shelf of gold contacts beside the plinth has not been
        touched.
      what: The thieves used a designer's code, and wiped the log. They also took a lead-lined case, which they knew
        they would need.
      checks:
        - approach: computer
          why: to recover the wiped log
          success: It gives up a call made from inside the vault.
          failure: The log is lost, but the code was clearly an insider's.
          wins: [far]
    - name: The runaway loader
      kind: excitement
      say: An engine roars. A driverless loader bursts through the stores wall, and makes for the caterers.
      what: The thieves left it on a timer, to keep the guards busy. It carried the <item> to their truck, and their
        road map is still in the cab.
      checks:
        - approach: agility
          why: to jump aboard and stop it
          success: It halts a hand's breadth from the cake.
          failure: The jumper takes <hurt>, and it takes two hours to dig out the cab.
          wins: [near]
          anyway: [near]
  clues:
    near:
      name: The map in the cab
      text: A grease-pencil line runs to <to>, <to.way>. Beside it is a sketch of <to.mark>, and the words "change
        drivers, nobody holds it over an hour".
    far:
      name: A call from the vault
      text: '"We have it. Tell <second> to meet us at <to>, by <to.the-mark>." The place is <to.way>.'
secret:
  names: [Test Site Three, The Proving Ground]
  marks: [a circle of dead ground, a fence hung with faded flowers]
  lure: where the <item> was tested and <gang> still bring flowers
  look: A concrete blockhouse stands beyond <mark>. The signs say that it was closed for repainting.
  inhabitants: <keeper>, and a robot that the Works left to keep the curious out.
  features: '<@chamber> is still dangerous: <hurt> for every ten minutes inside.'
  map: laboratory
  rooms:
    Lobby: <keeper>'s camp bed, and a photograph.
    Locker room: Twenty lockers. One was never cleared.
    Control room: The window is crazed. The printer has been emptied.
    Workshop: The robot's charging post.
    Test chamber: The instruments still hold the last minute of the test, which <villain> never saw.
  events:
    - name: The watchman
      kind: boon
      say: An old watchman looks at your Works passes. "Come to paint it, have you?"
      what: <keeper> feeds <gang>, and knows where they are. <keeper.he> would like someone to see the chamber first.
      checks:
        - approach: persuade
          difficulty: easy
          why: to show that you want the truth
          success: <keeper> tells all, and calls off the robot.
          failure: '<keeper> tells you where to go, then telephones ahead: <villain> is warned.'
          wins: [near, back]
          anyway: [near]
    - name: The last minute of the test
      kind: puzzle
      say: Through the crazed glass, one green light is still blinking on a recorder bolted to the floor.
      what: The figures are in <@chamber>. The test was cut short by the hand who died; left alone, it would have been
        a hundred times worse.
      react: Unless called off, the robot drags intruders outside, and fights if resisted.
      foes: [robot]
      checks:
        - approach: science
          why: to read the figures quickly
          success: One look is enough.
          failure: It takes long enough to cost the reader <hurt>.
          wins: [truth]
          anyway: [truth]
  clues:
    truth:
      name: The suppressed figures
      text: After long running the <item> <fault>. <patron> initialled the report. A full failure reaches two hundred
        metres, not two. <villain.full>, who waits at <lair>, has never seen this page.
    near:
      name: The watchman's delivery round
      text: '"I take their bread to <to>, <to.way>. Go on until you see <to.the-mark>. They are good people. Remember
        that."'
lair:
  names: [The Old Tram Depot, Number Two Pump House]
  marks: [a clock tower with no hands, a bedsheet banner with a young face on it]
  lure: where <boss> is keeping the <item> running day and night
  look: Under <mark>, a caterer's truck is being given a fresh coat of paint. No birds perch on the far end of the
    building.
  features: Everyone here has a headache. Sentries change every hour, with a gap of a minute or two.
  back: a cable duct, which opens in <@garage>
  map: outpost
  rooms:
    Picket gate: A brazier and a barricade.
    Dormitory: Three strikers lie sick.
    Canteen: A plan of the reception, with a two-metre circle drawn on it.
    Garage: The truck, fuelled and ready.
    Generator room: Feeds the test bench, and the lights.
    Test bench: The <item>, running, and <villain>.
  events:
    - name: The inventor at bay
      kind: obstacle
      say: It is smaller than you expected, and it <symptom>. "I wrote eleven letters," says the figure beside it.
        "This is the twelfth."
      what: <villain> and the steadiest of <gang> defend <@bench>. Any shot that misses badly may hit the <item>.
      react: They are workers, not killers, and give up once half are down.
      foes: [villain, gang few]
      gives: [goal]
    - name: The switch
      kind: puzzle
      say: A lead-lined case stands open on the tailboard. Beside it is another just like it, full of cutlery.
      what: If the power fails in <@generator>, <villain> packs the <item> early and leaves it in <@garage> for a
        minute.
      checks:
        - approach: sneak
          why: to swap the cases
          success: The strikers drive off with the spoons.
          failure: 'You have the case, but are seen: each of the party takes <hurt> from thrown tools on the way out.'
          wins: [goal]
          anyway: [goal]
    - name: Check my arithmetic
      kind: boon
      needs: truth
      say: The inventor takes the page, meaning only to glance at it, and then reads it again.
      what: <villain> will give up the <item> for a promise that the figures will be published.
      checks:
        - approach: reason
          difficulty: easy
          why: to walk <villain.him> through the figures
          success: <villain> shuts it down with shaking hands.
          failure: <villain> argues until it flares, for <hurt> to all present. Then <villain.he> believes.
          wins: [goal]
          anyway: [goal]
