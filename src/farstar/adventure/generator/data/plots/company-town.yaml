theme: rescue
titles: [Number <number>, The Inspector Calls, Paid in Full]
versions:
  - ore: blue salt
    number: Forty-One
    danger: The pillars have been mined so thin that the roof groans.
  - ore: fire opal
    number: Nineteen
    danger: The pumps are failing, and the water rises a hand's breadth a day.
  - ore: lodestone
    number: Thirty-Six
    danger: The fans have stopped, and the lamps burn blue with gas.
gang: the overseers
one: Overseer
boss: the Proprietor
robot: Tally robot
briefing: People who fall into debt in <port> are offered work in <region>, and do not write home. A month ago the
  labour inspector <captive.full> ran up a debt on purpose, and was taken too. Yesterday a scrap of shirt reached
  <captive.his> partner, <patron.full>, in a sack of <ore>. It says, "They know there is a spy. Closing the mine on
  quarter day, with us in it." That is <hours> hours away. Nobody knows where the mine is, or who <boss> may be. Get
  <captive> out.
before: <villain.full>, the genial manager of the savings bank, chooses which customers to ruin, and sells their debts
  to a mine that <villain.he> secretly owns. Sixty of them dig <ore> under <gang>. The seam is nearly finished, and
  <villain.he> has learned that one of the sixty is an inspector.
plan: <villain> will blow in the shaft with everyone below, and claim for the accident.
twist: <captive> could have escaped a week ago, and gave the place to a sick child. <captive.he> will not leave
  without all the others.
goal: Bring <captive.full> out alive before the shaft is blown.
deadline: the shaft is blown. Digging the survivors out before their air is gone earns half pay.
countdown: The mine is closed
late:
  name: Quarter day
  kind: excitement
  say: A thud comes up through the ground, and then another. A column of dust climbs over <region>, and leans on the
    wind.
  what: The dust shows the way to <lair>. Everyone below is alive, and <captive> has them tapping on a pipe.
  timer:
    name: The air in the mine runs out
    amount: 20
    unit: hours
    text: The tapping stops. There is nobody left to rescue, and no pay, but <villain> can still be brought to trial.
    stopped_by: [goal]
people:
  patron:
    role: the inspector's partner
    motive: Begged <captive> not to go, and has borrowed from the savings bank to pay the party.
    reaction: Angry, so as not to be frightened. Has innocently told the bank what the loan is for.
  villain:
    role: manager of the savings bank
    motive: Sincerely believes that a debt unpaid is a kind of theft, and that <villain.he> is the injured party.
    reaction: Twinkling and soft-handed. Knows what each of the party owes, and to whom.
  captive:
    role: a labour inspector, known below as Number <number>
    motive: Everyone who went down is coming up.
    reaction: Half starved and wholly stubborn. Has the others organised in tens.
  child:
    role: a runaway, eleven years old
    young: true
    human: true
    motive: Promised to fetch help, and got only this far.
    reaction: Bites. Trusts anyone who knows the inspector's real name.
rule:
  name: The collars
  text: Every worker wears a numbered collar that does <hurt> each round outside the fence, unless its account shows
    paid. One can be picked in ten minutes with <check lock>. A character in a collar can go anywhere in <lair>
    unnoticed. <patron>'s friends add <reward> to each share if all sixty are freed.
signs:
  - A pay slip shows a month's wages, less food, air and wear on the shovel. The worker ends owing more.
  - Orders from <boss> are written on the backs of savings bank calendars.
  - The food order for the mine stops tomorrow. The order for explosives has been tripled.
  - An insurance claim for a tragic accident has been filled in, with next week's date.
rumours:
  - A recruiter offers the party an easy loan. Signing is one way to be taken straight to <lair>, unarmed.
  - An old couple are searching the roads with a photograph of their son. He is Number Twelve.
end:
  text: Twenty debtors were sold on to another buyer before the party came. The bill of sale bears only a wax seal.
  thing: the sealed bill of sale
  answer: The seal is <backer>'s. The twenty built this place, and the address of the barge where they are kept is
    here.
opening:
  names: [The Ore Market at <port>, Debtors' Row at <port>]
  marks: [a pawnshop window full of wedding rings, a great brass weighing scale]
  look: Every third door is sealed for debt. Beyond <mark> is the savings bank, whose manager raises a hat to you.
  inhabitants: <patron.full>, porters and bailiffs, and <villain.full> of the bank, who is about to go on holiday.
  features: The sacks of <ore> are stencilled with <badge>, and arrive by night.
  events:
    - name: The collection
      kind: excitement
      say: Two bailiffs are loading a struggling baker into a van. As it pulls away, the back door is still swinging.
      what: The van belongs to <gang>. The baker has been given a travel docket, tied on like a luggage label.
      checks:
        - approach: strength
          why: to pull the baker out of the moving van
          success: You land in a heap, with the baker.
          failure: The baker is gone and you take <hurt>, but the label is in your hand.
          wins: [near]
          anyway: [near]
    - name: The other sacks
      kind: puzzle
      say: Thirty sacks came with the one that held the message. Each is sewn shut with a different number of
        stitches.
      what: <captive> sewed them. Laid in the order of their numbers, the stitches count out letters.
      checks:
        - approach: reason
          why: to read the stitches
          success: It is a place that <captive> glimpsed from the van.
          failure: Half the sacks have been sold, and two hours go in looking for them.
          wins: [far]
  clues:
    near:
      name: The luggage label
      text: '"One baker, owing 212. Forward by way of <to>, <to.way>. Change vans at <to.the-mark>."'
    far:
      name: The message in the stitches
      text: 'The stitches say that the van passed <to.mark>. A carter knows it at once: that is <to>, <to.way>.'
secret:
  names: [The Old Air Shaft, Bellows House]
  marks: [a rusted fan ten metres across, a chimney that breathes warm fog]
  lure: where <gang> have been hunting a runaway all week
  look: A ruined ventilation house leans against <mark>. Somebody small has been living here on moss and drips.
  inhabitants: <child>, hiding in the ducts.
  features: The ducts are too narrow for armour or packs. <child>'s collar was picked with a spoon.
  events:
    - name: The search party
      kind: obstacle
      say: Torches are moving round the building. "Come out, Number Nine," someone calls. "You're running up a bill."
      what: Some of <gang> are about to smoke out the ducts.
      react: They take the party for rival bounty hunters. If one escapes, <villain> is warned.
      foes: [gang few]
      checks:
        - approach: persuade
          why: to claim the bounty is yours
          success: They grumble and go, leaving their supper.
          failure: They settle it with guns.
    - name: The one who got out
      kind: boon
      say: Two eyes look out of a pipe. "There was only room for one in the ore sack," says a hoarse little voice. "It
        was meant to be Number <number>."
      what: <child> has a message by heart, and a bad cough.
      checks:
        - approach: medicine
          why: to ease the cough
          success: <child> gives the whole message, and draws the way out.
          failure: It comes a few words at a time, over three hours.
          wins: [truth, near, back]
          anyway: [truth, near]
  clues:
    truth:
      name: The inspector's message
      text: '"Tell them I am not coming without the rest. <boss> is <villain.full>. The overseers are in debt too, and
        are on the list to be below when it blows. The list is on the wall of the office at <lair>, behind the
        calendar."'
    near:
      name: The runaway's road
      text: <child> counted the turns from inside the sack. They lead back to <to>, <to.way>. "It's got <to.mark>."
lair:
  names: [Thrift Deep, The Prudence Mine]
  marks: [a gate lettered PAY WHAT YOU OWE, a white fence with nothing living near it]
  lure: where the debtors dig
  look: There are no buildings, only <mark> and a hole. Wires have been run from the hole to a safe distance.
  features: <danger> A grenade anywhere does <harm> to everyone in the room.
  back: an old air duct, which opens in <@sleeping>
  map: cave
  rooms:
    Shaft head: The charges are in place.
    Company store: Bread, at a week's wages a loaf.
    Sleeping gallery: Sixty numbered shelves.
    Working face: <captive> and the rest.
    Tally room: The robot, and the accounts that work the collars.
    Office: <villain>, a calendar, and the firing key.
  events:
    - name: Closing the account
      kind: obstacle
      say: The bank manager looks up from a ledger, over half-moon glasses. "I don't believe you have an appointment."
      what: <villain> will not fire the charges while still in <@office>. The master key to the collars is on
        <villain.his> watch chain.
      react: <villain> offers loans, then threats, and then hides behind <gang>.
      foes: [villain, gang few]
      gives: [goal]
    - name: Paid in full
      kind: puzzle
      say: '"State account number and sum tendered," says the robot. Behind it, sixty red lamps are burning.'
      what: The robot in <@tally> accepts <ore> at the company store's own selling price, at which one sack would
        clear every debt.
      foes: [robot]
      checks:
        - approach: computer
          why: to enter the payment
          success: Sixty lamps turn green, and sixty collars fall off.
          failure: The robot suspects fraud. When it is stopped, the collars go dead.
          wins: [goal]
          anyway: [goal]
    - name: The list behind the calendar
      kind: boon
      needs: truth
      say: The overseer runs a finger down the list, and stops at a name. "That's me."
      what: Shown that they are to die too, <gang> will open the gates.
      checks:
        - approach: command
          difficulty: easy
          why: to keep it orderly
          success: They come up in tens, <captive> last.
          failure: There is a rush for the shaft. All get out, but each of the party takes <hurt>, and <villain> slips
            away.
          wins: [goal]
          anyway: [goal]
