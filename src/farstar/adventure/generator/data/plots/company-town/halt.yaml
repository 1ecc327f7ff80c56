extra: true
names:
  - The company school
  - The married quarters
purpose: To take away the owner's hold on the miners.
look: Behind a neat fence, thirty children are chanting their parents' debts, as a way of learning long numbers.
inhabitants: <local>, and one bored constable.
features: It is an hour off by the spoil heaps. With the children safe, <mole> confesses and the miners gain 1
  heart.
onward: [opening, lair]
people:
  local:
    role: the company's schoolmaster
    look: Has a cane, which he uses only for pointing.
    motive: Has been marking the register wrong for months, to hide the ones who are old enough to dig.
    reaction: Timid, and has had a bag packed for each child since spring.
    human: true
    sex: he
events:
  - id: outing
    name: Early closing
    kind: obstacle
    say: The schoolmaster sees you at the window, goes white, and says, "Children, today we shall have fire
      drill."
    what: The constable has orders to bring them to the gate for the last attack, to walk in front.
    foes: [gang]
    distance: 12
    checks:
      - approach: sneak
        why: to get thirty children past one constable
        success: He is still guarding the empty school at dawn.
        failure: Somebody says goodbye to him.
        peace: true
