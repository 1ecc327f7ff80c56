names:
  - Nine, Company Row
  - The last house in Foundry Lane
purpose: To get the dead man's pass, and a reason to be angry.
look: Forty houses are exactly alike, but one has had its company nameplate turned to the wall.
inhabitants: <widow>, and a company robot on the pavement opposite.
features: The robot has been told to note her visitors. It has not been told anything about the back door.
onward: [tavern, lair]
events:
  - id: door
    name: Not from the company
    kind: obstacle
    say: The door opens as far as its chain. "If it's another ham," says a voice, "you can take it back."
    what: <widow> has been sent a ham every month in place of an answer. Nobody has yet asked her what he was
      like.
    checks:
      - approach: empathy
        why: to ask the right question
        success: She talks for a while, and fetches his coat. The pass is still in it.
        failure: It takes two hours and a plate of ham.
        wins: [pass]
        anyway: [pass]
        hours: 2
  - id: watcher
    name: The robot opposite
    kind: puzzle
    say: It is pretending to be a pillar box, and has been given a letter to hold.
    what: It reports each evening. It could be made to report something else.
    checks:
      - approach: robot
        why: to edit its day
        success: It will swear that the party left town. That rubs out a warning.
        failure: 'It reports at once: <villain> is warned.'
clues:
  pass:
    name: The test hand's pass
    text: Nobody cancelled it, since officially he is on leave. It opens the staff door at <lair>, and the lift.
      On the back he has written, "Camera in the long passage sleeps 10 sec in 60."
    to: [lair]
