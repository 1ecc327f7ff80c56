theme: rescue
titles: [A Ransom in Small Notes, The Heir of <port>, Proof of Life]
versions:
  - business: water company
    cause: the dry villages
    wrong: whose wells the company shut off
  - business: ore line
    cause: the pit widows
    wrong: whom the company never paid
  - business: land bank
    cause: the tent farmers
    wrong: whom the company evicted
gang: the kidnappers
one: Kidnapper
robot: Jailer robot
briefing: <heir.full>, nineteen years old and heir to the <business>, was dragged from a party four nights ago. The
  first ransom note was almost polite. The second asked ten times as much, gave <hours> hours from now, and came with
  a bloodied sleeve. It is signed by <villain.full>, who has never yet returned a hostage. <patron.full> could pay,
  but would rather have <patron.his> child back. Find <heir>, and bring <heir.him> home.
before: <heir> staged the kidnapping with a student friend, <friend.full>, to raise money for <cause>, <wrong>. They
  hired some rough types to make it look real. The rough types told <villain.full>, who made it real.
plan: <villain> will collect the ransom by drone, and leave no witness.
twist: The victim planned the crime. <villain> holds <heir>'s signed plan, and has convinced <heir.him> that home
  means prison, so <heir.he> may not want to be rescued.
goal: Bring <heir.full> out alive before the ransom falls due.
deadline: <villain> takes the money, and leaves <heir> sealed in with little air. A rescue then earns half pay.
countdown: The ransom falls due
late:
  name: Paid in full
  kind: excitement
  say: <patron> calls, in a very level voice. "I paid. The drone took it. Then that creature thanked me, and said that
    I should have sent a spade."
  what: The drone flew straight to <lair>, and <patron> tracked it. <gang> are leaving, and will not fight for what is
    behind them.
  timer:
    name: The hostage's air runs out
    amount: 1
    unit: hours
    text: <heir> stops breathing. If the party is at <lair> by now, <check medicine> still brings <heir.him> round.
    stopped_by: [goal]
people:
  patron:
    role: head of the <business>
    human: true
    motive: To have <heir> back. Their last words were a quarrel about <cause>.
    reaction: Cold in company. Told the truth, <patron.he> is silent for a long time, and then pays the first ransom
      to those it was meant for.
  villain:
    role: a professional kidnapper
    motive: One last fee, large enough to buy a new face.
    reaction: Soft-spoken and punctual. Treats everything as a negotiation, and keeps no bargain.
  heir:
    role: the hostage
    kin: patron
    motive: Wanted to do one good thing, and is bitterly ashamed.
    reaction: Has a cut arm. Will not leave until told that <friend> is alive, or that <heir.he> is forgiven.
  friend:
    role: the hostage's fellow plotter
    young: true
    motive: To undo it all.
    reaction: Feverish from a wound. Confesses to the first kind face.
rule:
  name: Stalling
  text: <villain> telephones <patron> every ten hours, and the party can be patched in. A good excuse and <check
    persuade> puts the deadline back three hours, and steps the counter of excuses. On a failure <villain> is warned.
    Anyone who asks to hear the hostage gets one sentence, and <heir> uses it to say sorry.
counter:
  name: Excuses for the kidnapper
  amount: 2
  unit: times
  secret: true
  text: <villain> has heard enough. No further excuse buys any time.
signs:
  - A meal bill for the first night shows that the hostage chose the wine.
  - A draft of the first ransom note has its spelling corrected in <heir>'s handwriting.
  - Two toy pistols lie in a ditch, beside real cartridge cases.
  - A receipt shows one airtight cargo box, person-sized, and no air bottles.
rumours:
  - A bounty hunter offers to split the reward, and means to go in shooting. <check command> sends the hunter home.
  - A spokesman for <cause> asks after <heir>, who had promised them good news this week.
end:
  text: <villain> kept a list of future hostages. The next name has been sold to somebody else.
  thing: the list of hostages
  answer: <backer> bought the name from the list, in case the present scheme should fail. The plans for that
    kidnapping are here, in time to stop it.
opening:
  names: [The Residence at <port>, Highwater House]
  marks: [paper lanterns that nobody has taken down, a birthday table under dust covers]
  look: The garden is as the guests left it, with <mark>. Guards stand everywhere, four days too late.
  features: The garden gate was unbolted from inside. A delivery drone is expected with the next demand.
  events:
    - name: A tidy bedroom
      kind: puzzle
      say: The bed is made. The pet lizard has been left a week's food.
      what: <heir>'s walking boots and toothbrush are gone. Pamphlets about <cause> are hidden under the mattress, and
        a page has been torn from the atlas.
      checks:
        - approach: notice
          why: to read the page beneath the torn one
          success: A pen has pressed through.
          failure: The search takes two hours, and shows only that <heir> packed.
          wins: [far]
    - name: The messenger
      kind: excitement
      say: A drone drops a lock of hair on the lawn, and turns to leave. It will pass just over the summerhouse roof.
      what: The drone is painted with <badge>. It remembers where it was launched.
      checks:
        - approach: agility
          why: to leap from the roof and catch it
          success: It comes down whole.
          failure: 'You both come down hard: <hurt>, and <villain> is warned.'
          wins: [near]
          anyway: [near]
  clues:
    near:
      name: The drone's memory
      text: It was launched from <to>, <to.way>. Its first picture shows <to.mark>, and a figure whom the guards know
        as <second.full>.
    far:
      name: The atlas
      text: 'A ring has been drawn round <to>, <to.way>, with a note in <heir>''s writing: "Second stop. Look for
        <to.the-mark>. Bring sandwiches."'
secret:
  names: [The Summer Cabin, The Students' Hut]
  marks: [a wind pump painted with flowers, a yellow door hanging by one hinge]
  lure: where the hostage was kept at first, before the shooting
  look: A holiday cabin, with <mark>. Inside are a board game half played, three mugs, and a line of bullet holes.
  inhabitants: <friend>, who has lain in the cellar for two days.
  features: The room meant for the prisoner bolts on the inside. Blood leads to a rug, and stops.
  events:
    - name: Under the rug
      kind: boon
      say: Beneath the trapdoor, someone very young points a toy pistol at you and faints.
      what: <friend> was shot when <villain> came, and heard everything through the floor.
      checks:
        - approach: medicine
          why: to bring the fever down
          success: <friend> wakes clear-headed, and remembers every word.
          failure: It is three hours before <friend> can talk.
          wins: [truth, near, back]
          anyway: [truth, near]
    - name: The cleaners
      kind: obstacle
      say: A truck stops outside. You hear fuel cans being unloaded.
      what: Some of <gang> have been sent to burn the cabin. They think it is empty.
      react: They run from a real fight. If one gets away, <villain> is warned.
      foes: [gang few]
      checks:
        - approach: sneak
          why: to get behind them
          success: They surrender, with their truck and their jackets.
          failure: They light the porch first. Everyone inside takes <hurt>.
  clues:
    truth:
      name: The friend's confession
      text: '"It was our idea. It was for <cause>. Then <villain> came. Tell <heir> I''m alive, and say ''your move'':
        <heir.he> will know it''s from me. <heir.he> can pick any lock in <lair>, if <heir.he> only wants to."'
    near:
      name: Heard through the floor
      text: '"<villain> told the driver to make for <to>, <to.way>, and to dip the lights at <to.the-mark>."'
lair:
  names: [The Fair Exchange, The Serenade]
  marks: [a single row of lit portholes, a great bow propped up on pit timbers]
  lure: where <villain> keeps the hostage, aboard a grounded liner
  look: An old passenger ship lies where she was abandoned. You can see <mark>, and a new aerial.
  features: The bulkheads stop shots and sound alike. Each fight stays in its own room.
  back: a waste chute, which climbs to <@galley>
  map: ship
  rooms:
    Airlock: Sandbagged.
    Lounge: The kidnappers play cards for their shares.
    Galley: A tray is made up for the hostage every five hours.
    Cargo hold: An airtight box, with its lid off.
    Bridge: <villain>, a telephone, and the signed plan.
    Brig: <heir>, watched by the robot.
  events:
    - name: Final offer
      kind: obstacle
      say: Someone very neat puts down a telephone. "You are early. Shall we discuss what you will take to go away?"
      what: <villain> talks in <@bridge> only while the guards get into place. The key to the brig is on the desk.
      react: <villain> surrenders the moment that the odds turn, and asks for a lawyer.
      foes: [villain, gang few]
      gives: [goal]
    - name: Dinner is served
      kind: puzzle
      say: A robot fills the doorway. "One visitor, with one tray," it says. "One visitor leaves."
      what: The robot at <@brig> counts heads, and cannot tell one from another. It opens the door for anyone at all
        who is ill.
      foes: [robot]
      checks:
        - approach: robot
          why: to confuse its count
          success: <heir> is led out, protesting.
          failure: It attacks. Afterwards <heir> has to be carried.
          wins: [goal]
          anyway: [goal]
    - name: Your move
      kind: boon
      needs: truth
      say: There is a long silence behind the ventilator. Then a small voice asks, "Alive?"
      what: A message can be whispered along the duct from <@galley>. Given hope, <heir> does the rest.
      checks:
        - approach: persuade
          difficulty: easy
          why: to convince <heir.him> to come home
          success: <heir> is beside you in five minutes, and has stolen back the signed plan.
          failure: <heir> comes, but <villain> escapes with the plan, and will use it.
          wins: [goal]
          anyway: [goal]
