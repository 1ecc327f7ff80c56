suspect: roboticist
names:
  - The Automatic Wing
  - The Department of Robotics
purpose: To question the roboticist, if that is who it is.
look: The doors open before you reach them, and the floor carries you to a desk. The person behind it has a very
  good complexion.
inhabitants: <roboticist>, or something like.
features: The real professor is in a back room, in slippers.
onward: [physics, biology]
events:
  - id: double
    name: I am glad that you asked that
    kind: puzzle
    say: '"I am glad that you asked that," says the professor. You have not asked anything yet.'
    what: It is a robot, with forty answers. It can be made to fetch its maker.
    guilty: It has lately been given a forty-first, which is "I was here all evening".
    checks:
      - approach: robot
        why: to find the switch
        success: It calls, "Somebody for you," in quite another voice.
        failure: You go round all forty twice, in two hours, before the real one takes pity.
        wins: [story]
        anyway: [story]
        hours: 2
clues:
  story:
    name: The roboticist's account
    text: '"I hate meetings. I spend every evening at the Palais, dancing, under another name. I have cups for it.
      Oil? Not for years. It is all air bearings now." The Palais agrees.'
    guilty: '"It frees me for my real work, which I do after dinner. No, you would not follow it. Have you ever wanted
      to take the back off things?" <roboticist> is oiling a watch, drop by drop.'
