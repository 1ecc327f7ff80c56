role: a cashiered officer
motive: Wants back the good name that was lost at a court martial, and has settled for money.
reaction: Correct and watchful. Keeps any promise made in front of the troops.
habit: boots polished to a mirror, even here
lever:
  name: The witness
  text: <second> was cashiered for a retreat that saved two hundred lives. The signaller who can prove that it
    was ordered is alive, and runs a bakery in <port>. <second> has never been told.
gate:
  name: The sentry line
  kind: obstacle
  say: The sentries are properly placed, which is bad news. An officer in gleaming boots steps out. "That is far
    enough. Name and business?"
  what: <second> holds the entrance of <lair>, and will accept a challenge to single combat, without weapons,
    for the right to pass.
  react: <second> withdraws rather than lose anyone, and takes prisoners.
  checks:
    - approach: command
      difficulty: hard
      why: to pass as an inspection
      success: <second> salutes, and has doubts ten minutes later.
      failure: <second> asks for the countersign, and it comes to a fight.
      peace: true
  foes: [second, gang few]
  distance: 25
turn:
  name: An honourable discharge
  kind: boon
  say: The officer hears the signaller's name, and for a moment does not look like an officer at all.
  what: For the address and a word at the trial, <second> marches the sentries away, and leaves the door open.
  needs: [the-lever]
fights: soldier
temper: fighter
attitude: wary
