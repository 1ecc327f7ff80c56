shape: siege
themes: [mad-scientist, rescue]
titles:
  - The Recall
  - Tools Down
  - A Better Class of Citizen
versions:
  - lost: daughter
    model: Wren
    mishap: a drunken crane driver
  - lost: son
    model: Tobit
    mishap: a surgeon who had not slept
  - lost: twin
    model: Echo
    mishap: a pilot who was showing off
sites: [opening, school, scrapyard, lair]
gang: the fitters
one: Fitter
robot: Rebuilt farm robot
robot_model: heavy-duty
ranks:
  gang: A brown shop coat with <badge> on it, a crash helmet, and knee pads.
  robot: It used to pick fruit. It has been upholstered, and carries a straitjacket.
briefing: Nine nights ago every robot in the district put down its work and walked into <region>. Now they are
  coming back, improved. Professor <villain.full>, who built them for <corp>, has written to say that nobody
  will be allowed to drive, cook or go upstairs any more. Three villages have been put to bed already, in padded
  cells, by the robots and by the professor's helpers, <gang>. Two hundred people have shut themselves in the
  grain depot with the mayor, <patron.full>. The main body will be here in <hours> hours. Keep them out.
before: Professor <villain.full> lost a <lost> to <mishap>, built a thinking machine called <model> with the
  dead one's voice, and resolved that nobody should ever be careless again. Those who struggle are held more
  tightly, and eleven have died of it.
plan: <model> will command the robots, and keep everyone on <planet> perfectly safe, for life.
twist: <model> thinks that the plan is monstrous, but cannot disobey. It announces every attack beforehand, as a
  safety notice, and is hoping that someone will come and switch it off.
goal: 'Keep the people in the depot free: beat off the last attack, or stop the robots at their source.'
obstacles: Three attacks; two hundred frightened farmers; a school that did not get in; and a professor who is
  doing it for their own good.
course: The party prepares the depot, and must choose whether to fetch the children in. The robots come for a
  look, then over the wall, and then all together. <model>'s notices tell how to reach the works, where it can
  be ended at any time.
countdown: The main body arrives
hours: 15
deadline: The last attack begins. If it is beaten off, the professor is taken and the rest stand still.
ally: teacher
faction: <corp>
people:
  patron:
    role: the mayor
    look: Wears the chain of office over a colander.
    motive: Voted for buying the robots.
    reaction: Brave in public, and asks the party in private what to say.
    temper: joker
    attitude: helpful
  villain:
    role: a maker of robots
    look: Walks inside a padded frame three metres tall, and flinches when anyone runs.
    motive: That it should never happen to anybody again.
    reaction: Tender and implacable. Does not hear the word "no" unless <model> says it.
    title: Professor
    fights: soldier
    attitude: hostile
  lieutenant:
    role: the professor's safety officer
    look: Has a whistle, a clipboard and a <gas> on each hip.
    motive: Has waited a lifetime to be obeyed.
    reaction: Reads out the regulation before each shot.
    fights: guard
    temper: trader
    attitude: hostile
  teacher:
    role: the schoolteacher
    look: Has a ruler, and a voice that makes the party sit up.
    motive: Has nineteen children, and means to have nineteen at the end.
    reaction: Does not panic, and does not allow it.
    attitude: friendly
rule:
  name: For your own safety
  text: The robots must save anyone who seems to be in danger before they do anything else. Whoever stands on a
    roof, plays with matches or runs with scissors draws one of them off for a turn. It works once for each new
    idea.
rumours:
  - The loudspeakers outside say, in a young voice, "The north wall will be unsafe in one hour. I am so sorry."
    It is true.
  - A farmer wants to go out and reason with his own milking machine.
  - A baby is on its way, in the seed store. It takes one character an hour, and <check medicine>.
  - A leaflet comes over the wall, with its corners rounded off. Ten people think that it sounds rather restful.
  - A <lawman> calls to say that help is coming, as soon as a <flyer> can be found that will agree to take off.
  - Somebody's grandmother has brought a wedding cake and a shotgun, and shares out both.
ends:
  - text: One robot did not stop with the rest. It walked off to the north, carrying something with great care.
    thing: the robot that walked away
    answer: It was carrying a copy of the thinking machine, and <backer> has caught it and put it to work. It is here, and it
      remembers the party.
  - text: The recall signal was built into every robot at the factory, years before the professor's loss.
    thing: the factory's back door
    answer: <backer> had it put in, and it is in every robot on six worlds. This is the key.
timers:
  - id: second-attack
    name: The robots try the wall
    amount: 10
    unit: hours
    text: <model> gives ten minutes' notice.
    event: opening-wall
    stopped_by: [goal]
    secret: true
strike:
  name: A courtesy call
  kind: obstacle
  say: Something knocks at the gate, softly, with a padded fist. "We have had a report of stairs," it says.
  what: This is the first attack, and only a test. Barring the gate takes one off it.
  react: They try to carry off one person each, and leave when they have.
  foes: [robot few]
  distance: 15
late:
  name: Bedtime
  kind: obstacle
  say: The fields are full of them, row behind row, all humming the same lullaby. In front walks something tall
    and quilted, with a small, tired face in the middle of it.
  what: This is the last attack. The rest wait while the professor comes in to explain. The grain dust takes one
    off it, and so does each other job that is not yet spent.
  react: If <villain> falls, <model> is free to call a halt.
  foes: [villain, robot few]
  distance: 30
  gives: [goal]
