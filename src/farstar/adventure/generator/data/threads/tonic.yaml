theme: mad-scientist
briefing: The vet, <guest.full>, has a warning for you. Animals are coming out of <region> with wires in their
  heads, marching in step. <guest.he> offers <reward> each to have it stopped.
before: <gang> shelter Professor <savant.full>, who was struck off for wiring brains to a radio, in return for
  obedient guard beasts. The professor means to try it next on <gang>, and then on <port>.
goal: Also put an end to Professor <savant>'s experiments.
guest:
  role: the vet of <port>
  motive: Has taken the wires out of eleven animals, and saved two.
  reaction: Quietly enraged. Lends the party a pair of insulated cutters.
people:
  savant:
    title: Professor
    role: a disgraced brain surgeon
    motive: Believes that all unhappiness comes from having to decide things.
    reaction: Delighted to have visitors, and measures their heads by eye.
room:
  name: Surgery lab
  say: Animals sit in rows of cages, all breathing in time. Along one wall hang helmets, in sizes to fit people.
  note: The cages open from the control desk. <savant> is always here.
lead:
  name: In step
  kind: excitement
  say: A dozen wild animals cross your path in single file, all on the same foot. The last one stops, and turns
    a lens on you.
  what: The animal is a scout, and can be freed by cutting the wire behind its ear.
  checks:
    - approach: strength
      why: to hold it still
      success: It shakes itself, and bolts. You are left with the harness.
      failure: It does <hurt> before the harness tears off.
      wins: [thread]
      anyway: [thread]
clue:
  name: The harness
  text: A plate reads, "Subject 88. If found, return to Professor <savant>, <lair>. Trials on people begin this
    week." The receiver has one setting marked RELEASE.
payoff:
  name: Release
  kind: puzzle
  say: '"Just in time," says someone in a rubber apron, holding out a helmet. "You look so tired of thinking."'
  what: The desk in <@surgery> can send RELEASE to every harness at once. The professor does not fight, but the
    animals will for <savant.him>.
  checks:
    - approach: computer
      why: to send the signal
      success: The cages empty, and the professor begs to be arrested.
      failure: The desk has to be smashed. The maddened animals do <hurt> to each of the party on their way out.
