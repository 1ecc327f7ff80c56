theme: criminals
briefing: A warrant comes with the job. The poisoner <felon.full> is thought to be hiding among <gang> under
  another name, and the magistrate <guest.full> offers <reward> each for a live arrest.
before: <felon.full>, who poisoned a ship's crew for its payroll, cooks for <gang> as "Biscuit", and is getting
  ready to do it again.
goal: Also arrest <felon.full>, alive.
guest:
  role: the circuit magistrate
  motive: Once let <felon> go for lack of evidence.
  reaction: Formal. Pays nothing for a corpse.
people:
  felon:
    role: a poisoner in hiding
    motive: To be the only one awake when the money is shared out.
    reaction: Jolly and hospitable. Has a new face, but still hums one tune and never tastes the food.
room:
  name: Cookhouse
  say: Steam rolls out, smelling better than anything you have eaten this year. Somebody is humming.
  note: The jar with no label, on the top shelf, holds enough to kill forty.
lead:
  name: The trial dose
  kind: puzzle
  say: One of <gang> lies in a ditch, grey and sweating, with a half-eaten packed lunch.
  what: <felon> has been trying out the dose. The victim will live if helped, and is ready to be grateful.
  checks:
    - approach: medicine
      why: to name and treat the poison
      success: It is the one on the warrant. The victim talks.
      failure: The victim talks, but only after two hours of nursing.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: Who packed the lunch
  text: "\"One of the three cooks at <lair>. The one who hums, and never tastes anything. There's to be a big supper
    for us all when the job's done.\""
payoff:
  name: Three cooks
  kind: puzzle
  say: Three cooks look up from one pot. "You must be starving," says the stoutest. "Sit down."
  what: Asked to taste the stew in <@cookhouse>, two cooks will. Any guard who sees the third refuse changes
    sides.
  checks:
    - approach: agility
      why: to seize <felon> before the pot is thrown
      success: The arrest is made.
      failure: The arrest is made, after a scalding for <hurt>.
