names:
  - The toll bridge
  - Penny Gorge
purpose: To get past the rearguard.
look: The road crosses a gorge on one thin arch. A <truck> has been parked across the middle, and something in a
  police hat is standing on top of it.
inhabitants: The <robot>, and some of <gang> who have been told that they will be picked up later.
features: There is a ford, two hours round. The <truck> holds a sixth of the load, and will burn.
onward: [fair, lair]
events:
  - id: toll
    name: Have your money ready
    kind: obstacle
    say: '"Halt in the name of the law," says the robot. Somebody behind it giggles.'
    what: It still believes that it is escorting the convoy, and that the party are the pirates. The gang give
      up if they see the ticket.
    foes: [robot, gang few]
    distance: 40
    checks:
      - approach: robot
        why: to show it your warrant in a way that it will accept
        success: It arrests the people behind it, and moves the <truck>.
        failure: It notes that the warrant is forged.
        peace: true
things:
  - id: ruts
    kind: tracks
    name: Tracks on the far side
    look: Five heavy vehicles went on from here. Or so it is meant to look.
    reveals: Four went by the road, empty. The loaded ones took the old ore track, which saves the party an
      hour.
