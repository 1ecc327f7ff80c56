shape: pursuit
themes: [rescue, criminals]
climates: [ice, temperate, jungle]
titles:
  - The Child Who Counted
  - Small for Her Age
  - Are We Nearly There?
versions:
  - gift: can work a starship's jump in her head
    toy: a knitted squid
  - gift: remembers every page that she has ever seen
    toy: a tin robot with one eye
  - gift: can tell what any machine is about to do
    toy: a rubber dinosaur
sites: [opening, motel, ferry, circus, lair]
gang: the recruiters
one: Recruiter
robot: Nanny robot
robot_model: service
ranks:
  gang: A smart blazer with <badge> on it, and a bag of sweets in the holster pocket.
  robot: It has an apron, a lap, and no way of letting go.
briefing: <child.full> is eight, and <gift>. Last month she won a competition on a cereal packet, which was set
  by <corp> to find such children. An hour ago <gang> came to award her a scholarship, and when her guardian,
  <patron.full>, said no, they awarded it anyway. They are making for the company's own territory across
  <region>, where no law but the company's runs, and they will be over the line in <hours> hours. She has her
  toy with her, <toy>. Bring her home.
before: <villain.full> has collected thirty children for the company's Academy, where they are wired to its
  computers and used up by fifteen. <villain> was the first of them, and the only one to last.
plan: <villain> will get <child> over the line and sign her in, after which she is a trade secret.
twist: <child> is not waiting to be rescued. She has been sabotaging the journey since the first kilometre, and
  leaving sums for the party that say what she will do next.
goal: Get <child> back before she is taken over the company's line.
obstacles: An hour's start; people who look respectable, and say that the party are the kidnappers; and a head
  teacher who can out-think anyone but an eight-year-old.
course: At each stop <child> has left a message, and the recruiters a story. The party can press on, or stay to
  read what she has planned. At the border post it can win by force, by the gate's computer, or by being ready
  when she makes her move.
countdown: They cross the line
deadline: She is signed in. The bus for the Academy leaves in the morning, and getting her off it is a crime,
  for half pay.
ally: child
faction: <corp>
people:
  patron:
    role: a mender of clocks, and <child>'s guardian
    look: Has a black eye, and a child's lunch box held in both hands.
    motive: Filled in the competition form, for fun.
    reaction: Comes along unless forbidden, and knows how <child> thinks.
    attitude: helpful
  villain:
    role: the head of the Academy
    look: Has a row of old sockets under a beautiful hat, and answers before you have asked.
    motive: It must have been worth it, and so it must be done to others.
    reaction: Has worked out what the party will do, and is usually right. Is thrown by anything really silly.
    fights: leader
    temper: trader
    attitude: hostile
  lieutenant:
    role: the games teacher
    look: Wears a whistle, and shorts in all weathers.
    motive: Has never been told what the Academy is for, and has been careful not to ask.
    reaction: Hearty. Has been bitten twice already, and is starting to admire her.
    fights: thug
    temper: fighter
    attitude: wary
  child:
    role: a very clever child
    look: Has a gap in her teeth, and a way of looking at a thing until it confesses.
    motive: To be home in time for her programme.
    reaction: Is polite to her rescuers, and tries not to show that she is waiting for them to catch up.
    human: true
    young: true
    sex: she
    attitude: helpful
rule:
  name: Predictable
  text: <villain> has foreseen the party's first plan at each stop, and the first check there is at <penalty>.
    That does not apply if the players chose what to do by rolling a die, or by asking what a child would do.
rumours:
  - A sweet wrapper is stuck to a signpost. It has been folded into an arrow.
  - A <lawman> stops the party, having been told to look out for some kidnappers of just its description. <check
    persuade>, or lose an hour.
  - The recruiters' spare <car> is in a field, with all of its controls wired to the horn.
  - A garage hand says that a little girl asked to use the toilet nine times in ten kilometres. The party gains
    an hour.
  - A hoarding shows a row of happy children in blazers. One of them has been at the Academy for a year, and a
    passer-by is standing under it, just looking.
  - A recruiter has been left by the road with a suitcase, having been persuaded by <child> to think about his
    life.
ends:
  - text: There are twenty-nine other children at the Academy, and <child> has memorised the register.
    thing: the Academy's register
    answer: <backer> is its bursar, and has been hiring the children out by the hour. The keys of the
      dormitories are here.
  - text: The competition had one other winner, whom the recruiters were too late to collect.
    thing: the other winner
    answer: <backer> got there first, on behalf of <enemy>. The child is here, and has been giving them wrong
      answers for months.
strike:
  name: Detention
  kind: obstacle
  say: A school bus pulls out across both lanes, with its little stop sign out. The windows go down, and they
    are not children.
  what: <second> has been told to keep the party back for an hour.
  react: They shoot at the <car>, and <second> calls it off if anyone is really hurt.
  foes: [second, gang few]
  distance: 60
  chase: highway
  rides: truck
  checks:
    - approach: agility
      why: to go under the stop sign
      success: It takes off your aerial, and the bus cannot turn.
      failure: The bus comes after you.
      peace: true
late:
  name: Enrolled
  kind: excitement
  say: A barrier comes down, far ahead. In the road on this side of it lies <toy>.
  what: There is a note inside it, which says, "Plan B. Bring a ladder."
