names:
  - The inventor's lodgings
  - A room over the chip shop
purpose: The party learns what it is stealing, and makes its plan.
look: A model of the works has been built on the bed, out of cutlery and soap. A lamp stands in for the vault.
inhabitants: <patron>, and a landlady who listens on the stairs.
features: The model is right as of a year ago. Show the players the upper map, with no cameras on it.
onward: [cottage, tavern, lair]
events:
  - id: model
    name: The little one
    kind: puzzle
    say: '"This is the same thing at one thousandth of the size," says the inventor, and sets a thimble on the table.
      "I started it on Tuesday. You may want to stand behind something."'
    what: The thimble <symptom>, and in a minute it will fail. It is a chance to practise the shutdown where a
      slip is only painful.
    checks:
      - approach: science
        why: to see the order in which it must be done
        success: Cold first, then the red lead. That is worth <bonus> on the real one.
        failure: "The thimble goes through the ceiling, by way of someone's ear: <hurt>."
  - id: hands
    name: The inventor's hands
    kind: boon
    say: The inventor drops a cup, and then drops the cloth.
    what: <patron> took a dose when the test hand died, and has told nobody. A doctor's note of it would be
      evidence that no lawyer could lose.
    checks:
      - approach: medicine
        why: to see what is wrong
        success: It can be treated, and it proves the fault.
        failure: <patron> says that it is only nerves.
