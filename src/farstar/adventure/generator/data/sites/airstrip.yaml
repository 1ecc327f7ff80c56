names:
  - Kite Field
  - Crosswind Strip
  - The Hopper Pad
marks:
  - a windsock made from a parachute
  - a control tower on stilts
  - a crashed glider used as a sign
lure: where <boss>'s freight is flown in
look: A strip has been scraped flat beside <mark>. A cargo <flyer> stands at one end, with its engine turning
  over.
inhabitants: <local>, and some of <gang>, who are loading the <flyer>.
features: Fuel drums give cover, but one that is hit does <harm> within 4 metres. The <flyer> has no room for
  passengers.
people:
  local:
    role: a bush pilot
    motive: Took one job without asking questions, and now <second> holds the <flyer>'s papers.
    reaction: Jumpy. Helps anyone who can get the papers back.
events:
  - name: Chocks away
    kind: obstacle
    say: One of the loaders sees you, and bangs on the fuselage. The <flyer> begins to lift, with a mail sack
      hanging out of the door.
    what: The pilot is in no hurry, and will stall the engine given any excuse. The sack holds <boss>'s orders.
    react: The loaders cover the take-off, and then make for their <truck>.
    foes: [gang few]
    checks:
      - approach: agility
        why: to jump for the <flyer> and grab the sack
        success: You have it, and the pilot stalls at once.
        failure: You take <hurt>, and the sack bursts. The pilot stalls anyway, and it takes two hours to gather
          the mail.
        wins: [near]
        anyway: [near]
        hours: 2
    distance: 40
  - name: The pilot's papers
    kind: boon
    say: "\"They're in that safe,\" says the pilot. \"Get them out and I'll tell you anything. I'll tell you things
      I only suspect.\""
    what: <local> knows <aid>. The flight log is in the safe too.
    checks:
      - approach: lock
        why: to open the safe
        success: You have the papers and the log.
        failure: It has to be dropped off the roof. The papers survive, but a bottle of ink ruins the log.
        wins: [aid, far]
        anyway: [aid]
clues:
  near:
    name: The mail sack
    text: Most of it is for <to>, <to.way>, "to be left at <to.the-mark>". The pilot says that it is <to.lure>.
  far:
    name: The flight log
    text: Six night drops were made at <to>, <to.way>. The aiming point is given as <to.mark>.
