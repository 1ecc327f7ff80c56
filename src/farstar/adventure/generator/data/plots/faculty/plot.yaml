shape: mystery
themes: [mad-scientist, criminals, information, rescue]
titles:
  - Peer Review
  - The Thursday Effect
  - Publish or Perish
versions:
  - effect: the same ten minutes happen twice
    engine: time engine
  - effect: everything loose falls upward for a count of five
    engine: gravity engine
  - effect: everybody swaps memories with the person on their left
    engine: thought engine
sites: [opening, physics, biology, machines, lair]
gang: the research students
one: Research student
boss: the Supervisor
robot: Laboratory robot
robot_model: maintenance
ranks:
  gang: Pale, unfed and heavily armed, with <badge> on a college scarf.
  robot: It has been rebuilt so often that it has three left hands.
briefing: 'Every night at the Institute of <port>, <effect>. It began in one corridor. Last night it reached the town,
  and a tram went into the river. The next is due in <hours> hours, and will take in the spaceport and its fuel tanks.
  A laboratory assistant, <aide.full>, told the dean that <aide.he> knew who was doing it, and has vanished. The dean,
  <patron.full>, has three professors who could have built such a thing: <physicist.full>, <biologist.full> and <roboticist.full>.
  Their pupils, <gang>, are saying nothing. Find out which, and switch it off.'
before: Professor <villain.full> has built a <engine> under the Institute, on money from <corp>. <villain.he> <why> It needs
  a living brain to steer it, and <aide> is now wired into it. The students follow notes signed <boss>, for the
  sake of their degrees. The other two professors are innocent, and each has something else to hide.
plan: <villain> will run it at full power, and write up whatever is left.
twist: <aide> is awake in there, and has been steering the effect on purpose. The places that it has struck
  spell out a letter on the map.
goal: Name the professor, stop the <engine>, and bring <aide.full> out alive.
obstacles: Three geniuses who all look guilty; <gang>, who have been promised doctorates; and a machine that
  goes off whenever it is upset.
course: "The assistant's room gives three facts: a letter on the map, something on the floor, and a missing hour in
  the timetable. Each professor has a secret, but only the culprit fits. Under the Institute the party can win by
  force, or by getting <aide> out of the machine."
countdown: The next run
hours: 18
deadline: It reaches the spaceport, and the fuel tanks go. The machine will run again tomorrow, and stopping it
  then earns half pay.
ally: aide
faction: <corp>
people:
  patron:
    role: the dean
    look: Has been signing apologies since dawn, and has a stamp for it now.
    motive: To get to the end of term with a town.
    reaction: Vague in manner, and misses nothing.
    temper: joker
    attitude: helpful
  physicist:
    role: the professor of physics
    look: Is scorched down one side, from something that happened long ago.
    motive: Has not had an idea for eleven years, and spends the days asleep.
    reaction: Says "trivial" to everything.
    title: Professor
    fights: soldier
    guilt:
      why: was laughed at in a journal thirty years ago, by a reviewer who lives near the spaceport.
      letter: P, for Physics
      dropped: a stub of yellow chalk, bitten
      hour: the early morning
  biologist:
    role: the professor of biology
    look: Has something alive in every pocket, and feeds them while talking.
    motive: Has been taking the laboratory animals home, and faking the results.
    reaction: Gentle with anything that is not a person.
    title: Professor
    fights: scout
    temper: fighter
    guilt:
      why: believes that life improves only by catastrophe, and that it has been too long since the last.
      letter: B, for Biology
      dropped: a scatter of birdseed
      hour: the lunch hour
  roboticist:
    role: the professor of robotics
    look: Moves in straight lines, and turns corners squarely.
    motive: Has for a year been sending a robot double to all lectures and meetings.
    reaction: Precise. Asks the party to put its questions in order of importance.
    title: Professor
    fights: leader
    temper: trader
    guilt:
      why: has proved that the universe is a machine, and wants to see what it does when it is kicked.
      letter: R, for Robotics
      dropped: a drop of fine clock oil
      hour: the late evening
  lieutenant:
    role: the oldest research student
    look: Has been about to finish for fourteen years, and has grey in the scarf.
    motive: Has been promised a signature.
    reaction: Desperate, and has built the weapon personally.
    fights: pirate
    attitude: hostile
  aide:
    role: a laboratory assistant
    look: Has a row of small round plasters across the scalp.
    motive: To be unplugged, and then to be paid for the overtime.
    reaction: Practical. Has been doing the real work of all three for years.
    attitude: helpful
rule:
  name: Small effects
  text: The machine hiccups whenever its maker is alarmed. Each time that <villain> is warned, and at the start
    of any fight at <lair>, <effect>. Everyone must pass <check reason>, or lose their next turn.
rumours:
  - A philosopher has confessed, and is disappointed to be asked for details.
  - A buyer from <corp> is measuring the quadrangle, and asks whether the party knows when the site will be
    clear.
  - The Institute's electricity bill has been delivered, on a trolley.
  - The porter has seen forty dinners a day go down to a cellar that is not on the plans.
  - A <lawman> came to investigate on Monday, and is still trying to get out of the library.
  - The town is coming up the hill with torches, in a tired sort of way, as it does most years. It can be put
    off for an hour with <check persuade>.
ends:
  - text: The machine's log shows one run that nobody here started.
    thing: the run that nobody started
    answer: <backer> has a second machine, built from the same drawings, and the two have begun to answer each
      other. It is here.
  - text: While wired in, <aide> heard someone else on the line, counting.
    thing: the voice that was counting
    answer: It was a listening post of <enemy>, and <backer> tends it. The count is of ships, and here is how
      far it has got.
strike:
  name: A practical
  kind: obstacle
  say: Some young people in scarves have set up an apparatus on a tripod, and are pointing it at you. One of
    them is taking notes.
  what: They have been told that it counts towards their marks.
  react: They scatter if anyone in authority asks for their names.
  foes: [gang few]
  distance: 18
  checks:
    - approach: command
      why: to ask who is in charge of this experiment
      success: They go red, and take it away.
      failure: They write down what you said, and fire.
      peace: true
late:
  name: A significant result
  kind: excitement
  say: A ripple goes out across the town, like a shaken cloth. It reaches the spaceport. For a moment nothing
    happens, twice.
  what: The fire lights up the Institute, and shows a line of students going down some steps that you had not
    noticed, to <lair>.
