theme: mad-scientist
briefing: The registrar, <guest.full>, has a smaller puzzle. Eleven people in <port> have been seen in two
  places at once, and <guest.he> will pay <reward> each to have the numbers come right.
before: Professor <savant.full> grows copies of people in a vat at <lair>, and hires them to <gang>. They last a
  week, and are not told. The next batch is the town council.
goal: Also shut down Professor <savant>'s vats.
guest:
  role: the registrar of <port>
  look: Counts the party twice.
  motive: Has never had a census out by even one.
  reaction: Asks for identification at every meeting.
people:
  savant:
    role: a grower of people
    look: Has the same face as the portrait behind, and as the cleaner.
    motive: Has never met anyone who could not be improved by a second try.
    reaction: Is not sure of being the original, and can be upset by the question.
    title: Professor
room:
  name: Vat room
  say: Six glass tanks glow green. In each floats somebody not quite finished, in a councillor's chain.
  note: The copies wake in two days. A seventh tank is labelled with the name of one of the party.
lead:
  name: A familiar face
  kind: puzzle
  say: One of you is already here, sitting on the ground, looking ill. "Oh," it says. "Then I'm the other one."
  what: It was grown from a dropped hair, and has an hour left. It remembers everything up to last week, and the
    room where it woke.
  checks:
    - approach: medicine
      why: to make it comfortable
      success: It tells you all it can, and asks you to do better with the time.
      failure: It can say little, but has a tag on its ankle.
      wins: [thread]
      anyway: [thread]
clue:
  name: The tag on the ankle
  text: '"Trial piece. Grown at <lair>. Keeps seven days. Tanks drain by the red wheel."'
payoff:
  name: The red wheel
  kind: obstacle
  say: Three identical professors look up. "Which of us did you want?" they say.
  what: Only one knows how to stop the tanks without waking what is in them.
  checks:
    - approach: empathy
      why: to tell which is afraid of dying
      success: That is the original, who gives in.
      failure: 'You pick wrong, and must drain the tanks by force: <villain> is warned.'
