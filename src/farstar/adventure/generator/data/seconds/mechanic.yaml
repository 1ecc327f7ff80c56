role: a mechanic turned enforcer
motive: Sends every coin to a clinic where <second.his> small brother lies ill.
reaction: Slow to speak, and ashamed of the work. Will do anything that keeps the money coming.
habit: a spanner as long as an arm, worn like a sword
lever:
  name: The clinic's letter
  text: <second>'s brother was cured half a year ago, and keeps writing to ask why nobody comes. The clinic's
    bursar has been passing on only the bills.
gate:
  name: The gate machine
  kind: obstacle
  say: Floodlights snap on. A steel shutter starts to grind down, and someone beside it unslings an enormous
    spanner.
  what: <second> built the shutter at <lair>. Jamming it stops its countdown.
  timer:
    name: The shutter closes
    amount: 3
    text: Unless it is jammed, it is shut, and takes two hours to cut through.
  react: <second> fights only to hold the party until it shuts.
  checks:
    - approach: machine
      why: to jam the shutter
      success: It sticks at waist height, and <second> goes to see to it.
      failure: It catches the meddler for <hurt>, and the guards open fire.
      peace: true
  foes: [second, gang few]
  distance: 12
turn:
  name: News from home
  kind: boon
  say: The mechanic wipes both hands, very carefully, before asking you to say it again.
  what: "<second> sends the guards to look for a fault that does not exist, and puts out the lights: the party's next
    check is at <bonus>."
  needs: [the-lever]
fights: thug
attitude: wary
