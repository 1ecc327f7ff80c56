names:
  - <port> Infirmary
  - The cold ward at <port>
marks:
  - nineteen beds white with frost
  - a row of monitors that beep once a minute
look: Your breath smokes in a ward with <mark>. In the corner is a humming metal post, dug up from one of the
  farms.
features: The post is a repeater. It is stamped with <badge>, and nobody has dared to open it.
events:
  - name: The post wakes up
    kind: excitement
    say: The hum drops to a note that you feel in your teeth. A nurse yawns, and folds to the floor. Your own
      knees are very far away.
    what: The repeater has caught a test signal. Someone must cross the ward and tear out its cell. A delivery
      label is inside the lid.
    checks:
      - approach: endure
        why: to stay awake for ten more steps
        success: It dies, and the nurse stirs.
        failure: You fall on it, which works. Everyone sleeps for two hours.
        wins: [near]
        anyway: [near]
        hours: 2
  - name: The pupil's letters
    kind: puzzle
    say: The physician hands over a bundle. "One a month, all about <doom>. I stopped opening them."
    what: The warnings began just after <villain> took on <second>. Nobody else's instruments show anything. The
      last letter has an invitation hidden in its equations.
    checks:
      - approach: reason
        why: to solve the teacher's last exercise
        success: The answer is a map reference.
        failure: It will not come out, but <patron> recalls that the doctor never could resist checking a
          result.
        wins: [far]
  - id: sleeper
    name: Bed nineteen
    kind: puzzle
    say: The smallest sleeper is about six. Her monitor has begun to miss its one beat a minute.
    what: She is the one in five. Warming her would kill her, but she can be steadied.
    checks:
      - approach: medicine
        why: to find the right dose
        success: She will last, and the party learns that noise keeps the sleep off.
        failure: It takes two hours, with <patron>'s help.
        hours: 2
clues:
  near:
    name: The label in the lid
    text: '"Post 14 of 60. Return empty case to <to>, <to.way>. Leave it by <to.the-mark>."'
  far:
    name: The last exercise
    text: The answer is <to>, <to.way>. A postscript says, "Come to <to.the-mark>, my dear, and my people will
      bring you on. I have kept you a bed."
things:
  - id: frost
    kind: sample
    name: The frost on the beds
    look: It does not melt on your finger.
    reveals: It grows in rings, in time with some signal. Anything loud and irregular breaks them up.
inhabitants: <patron>, and the townsfolk.
