theme: criminals
titles: [The Tollkeeper, Seven Convoys, The Road to <port>]
versions:
  - loot: medicine
    victims: the fever wards
  - loot: seed grain
    victims: the outlying farms
  - loot: heater cells
    victims: the mining camps
gang: the road pirates
one: Road pirate
boss: the Tollkeeper
robot: Stolen escort robot
briefing: Seven convoys of <loot> have been robbed in <region>, whatever road they took. The raiders answer to a
  masked figure called <boss>. Marshal <patron.full> has locked up a driver, <driver.full>, for selling the routes,
  but the eighth convoy leaves in <hours> hours and <victims> cannot survive its loss. <patron.he> swears you in.
  <patron.his> deputy, <villain.full>, will take your reports by radio. Bring in <boss>, alive.
before: Deputy <villain.full> was shot in the knee on duty, and the town council refused to pay the surgeon.
  <villain.he> began by selling one route, and now leads <gang> in a mask. When <driver> recognised <villain.his>
  walk, <villain.he> planted money in the driver's cab.
plan: <villain> will take the eighth convoy, leave <gang> to be caught, and lift off with all the proceeds.
twist: <boss> is the friendly voice to whom the party reports, and has booked passage for one.
goal: Take <boss> alive, with proof enough to free <driver>, before the eighth convoy is ambushed.
deadline: the convoy is taken, and <villain> makes for the landing field. An arrest at the ramp earns half pay.
countdown: The eighth convoy leaves
late:
  name: The eighth convoy
  kind: excitement
  say: The convoy's channel is all jokes and weather. Then someone asks what that is across the road, and after that
    there is only hiss.
  what: <villain> calls, sounding shaken, and sends the party the wrong way. A starship can be heard warming up behind
    the voice.
people:
  patron:
    role: marshal of <port>
    motive: To get one convoy through. <patron.he> owes <villain> <patron.his> life, and has never thought to suspect
      <villain.him>.
    reaction: Fair and tired. Will not hear a word against the deputy without proof.
  villain:
    role: the deputy marshal
    human: true
    motive: To take from the town exactly what it owes <villain.him>, with interest.
    reaction: Warm, funny and helpful on the radio. Walks with a click of the left knee. Leaves "on patrol" as soon as
      the party does.
  driver:
    role: a convoy driver, wrongly jailed
    motive: To stay alive in a cell to which the deputy has the key.
    reaction: Says nothing while any officer is in the room.
rule:
  name: Reporting in
  text: <villain> calls every five hours to ask how things stand. The first two times that the party says truly where
    it is going, <villain> is warned. Once they suspect, a false report and <check persuade> rubs out a warning and
    draws one of <gang> away from the last fight. Each pirate brought in alive is worth <tip>.
signs:
  - A power clip dropped by the raiders bears the stamp of the marshal's own armoury.
  - A note from <boss> describes the party, down to something that was said only at the swearing-in.
  - One set of boot prints drags the left heel. The soles are police issue.
  - A torn receipt shows a berth booked on the next ship out. It is for one passenger.
rumours:
  - A burnt-out truck from the fifth convoy. Its escort robot was switched off with the proper police code.
  - A family from <victims> begs for any <loot> that the party can spare.
end:
  text: Half the stolen <loot> was sold on to a fence who signs with a green thumbprint.
  thing: the green thumbprint
  answer: The green thumbprint is <backer>'s. The ink pad is here, with receipts that would convict a dozen other
    thieves.
opening:
  names: [The marshal's post at <port>, <port> Jail]
  marks: [a map stuck with seven red pins, a board of wanted posters with no faces]
  look: One room, two cells and <mark>. The deputy brings everyone coffee, one knee clicking, and goes out to fuel the
    patrol car.
  inhabitants: Marshal <patron.full>, Deputy <villain.full>, and <driver.full> in a cell.
  features: Only <patron>, <villain> and the drivers ever see the routes. The drivers see them an hour before leaving.
  events:
    - name: The prisoner
      kind: puzzle
      say: The driver sits with both eyes on the door. "I have nothing to say. Not in here."
      what: <driver> dares not name anyone, and has been in the cell since before the seventh route was chosen.
        Players who ask about dates need no roll.
      checks:
        - approach: persuade
          why: to win a whisper
          success: <driver> tells where the raiders went, and adds, "Stay off the radio."
          failure: <driver> only taps one knee, over and over.
          wins: [far]
    - name: Fire in the cells
      kind: excitement
      say: Glass breaks, and the back of the jail is suddenly alight. Outside, a motorcycle tears away. The cell key
        is not on its hook.
      what: One of <gang> was sent to silence <driver>. The rider wears <badge>, and loses a saddlebag on the
        gatepost.
      checks:
        - approach: strength
          why: to wrench the cell door open
          success: <driver> is out, coughing and grateful.
          failure: It gives on the second heave. The rescuer takes <hurt>.
          wins: [near]
          anyway: [near]
  clues:
    near:
      name: The rider's saddlebag
      text: It holds the missing cell key and a note. "Afterwards, lie low at <to>, <to.way>. Wait by <to.the-mark>."
    far:
      name: The driver's whisper
      text: '"I was under the truck, and I heard them. They were going on to <to>, <to.way>. One said to look for
        <to.the-mark>."'
secret:
  names: [Relay Hut Six, The Listening Post]
  marks:
    - a police aerial with a second cable spliced on
    - a blue lamp on a tall pole
  lure: where <boss> always stops alone before a raid
  look: A police radio relay stands under <mark>. The padlock is official, and freshly oiled.
  inhabitants: A stolen escort robot, which obeys anyone who gives a police number.
  features: Calls to the deputy's desk are forwarded from here. A spare mask hangs behind the door.
  events:
    - name: The sentry
      kind: obstacle
      say: A robot in convoy colours rolls out. "This is a police installation. State your number."
      what: The party were given numbers when sworn in, but <villain> has struck them off. The deputy's number, on
        their warrant, works.
      react: It asks three times, and then attacks.
      foes: [robot]
      checks:
        - approach: robot
          why: to talk it into standing down
          success: It salutes, and recites its patrol route.
          failure: It attacks, and <villain> is warned.
          wins: [back]
    - name: Call the deputy
      kind: puzzle
      say: One channel is labelled with the deputy's name. Its cable does not run towards town.
      what: If anyone calls <villain> from here, the needle swings the wrong way. A locker holds <villain.his> papers.
      checks:
        - approach: machine
          why: to trace the forwarded calls
          success: You have the bearing, and nobody knows.
          failure: 'You have the bearing, but the line clicks: <villain> is warned.'
          wins: [truth, near]
          anyway: [truth, near]
  clues:
    truth:
      name: The deputy's locker
      text: 'A mask, a knee brace, and a hospital bill stamped REFUSED: <boss> is <villain.full>. There is one ticket
        off <planet>, and an unsent letter that tells the marshal to find the whole gang at <lair>.'
    near:
      name: The forwarded calls
      text: Every call to the deputy has been answered from <to>, <to.way>. The maintenance chart marks it with
        <to.mark>.
lair:
  names: [Smugglers' Throat, The Tollhouse Caves]
  marks:
    - a rock shaped like a raised hand
    - a curtain of tarpaulin painted to look like stone
  lure: where seven convoys' worth of <loot> is hidden
  look: Tyre tracks run straight up to <mark>, and vanish. Somewhere inside, engines are being tuned.
  features: 'Sound carries: a shot anywhere brings the rest in five rounds.'
  back: a dry stream bed, which leads into <@hoard>
  map: cave
  rooms:
    Cave mouth: A chain of spikes lies across the way.
    Vehicle bay: Six motorcycles and a patrol car.
    Sleeping cave: The pirates' shares are paid in promissory notes.
    Hoard: 'What is left of the <loot>: enough to save <victims>.'
    Powder store: Charges for the ambush.
    Chief's chamber: A radio, a packed bag and all the cash.
  events:
    - name: Behind the mask
      kind: obstacle
      say: The masked figure turns, and one knee clicks. "You might have called ahead," says a voice you know.
      what: <villain> fights from the door of <@chamber>, and tries to reach the patrol car.
      react: <villain> gives up when badly hurt, and asks that <patron> not be the one to lock the door.
      foes: [villain, gang few]
      gives: [goal]
    - name: A toll of your own
      kind: puzzle
      say: The patrol car is parked apart from the rest, facing out, with the keys in it.
      what: At any alarm, <villain> runs alone for the car in <@vehicle>. Its prisoner locks can be turned against the
        driver.
      checks:
        - approach: machine
          why: to rig the car
          success: <villain> climbs in, and is under arrest.
          failure: The car gets a hundred metres. Whoever clings to it takes <harm>, but <villain> is caught in the
            wreck.
          wins: [goal]
          anyway: [goal]
    - name: A ticket for one
      kind: boon
      needs: truth
      say: The pirates pass the letter from hand to hand. It has gone very quiet.
      what: Shown the ticket and the letter, <gang> will trade their chief for a lighter sentence.
      checks:
        - approach: command
          difficulty: easy
          why: to keep them from a lynching
          success: They hand <villain> over, tied.
          failure: The party gets <villain> out alive, but each takes <hurt> and the pirates scatter.
          wins: [goal]
          anyway: [goal]
