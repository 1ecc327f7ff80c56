theme: explore
briefing: Keep your eyes open as you go. <guest.full> of the Institute offers <reward> each for a living
  specimen of the glimmer, an animal known only from one blurred photograph.
before: <second.full> has found where the glimmers nest, and keeps the last pair caged at <lair>, because they
  light up when strangers come near.
goal: Also find where the glimmers live, and bring one back alive.
guest:
  role: a naturalist of the Institute
  motive: Took the photograph, and has been called a fraud ever since.
  reaction: Lends a cage, a net and far too much advice.
room:
  name: Aviary
  say: It is quite dark. As your eyes adjust, you make out a cage, and a light meter pointed at it.
  note: The meter rings an alarm if the two glimmers grow bright.
lead:
  name: The unknown valley
  kind: puzzle
  say: A crack in a rock face opens on a pocket valley that is on no map. Hundreds of tiny nests hang there, and
    in one of them something is faintly glowing.
  what: The party may name the valley. The chicks are starving, since their parents were netted. They dim when
    hummed to.
  checks:
    - approach: science
      why: to learn their ways
      success: You learn the tune, and find a trapper's tag.
      failure: It takes two hours, and a number of bites.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: The tag on the net
  text: '"Two glow-birds, for the alarm at <lair>." In the valley, a low hum on three notes puts them to sleep.'
payoff:
  name: The living alarm
  kind: boon
  say: Two sparks stir in a cage, and begin to brighten as they notice you.
  what: The glimmers are in <@aviary>. Without them the place has no alarm, which rubs out a warning. <guest>
    would rather see them in their valley than in a jar, and pays either way.
  checks:
    - approach: sneak
      difficulty: easy
      why: to hum them to sleep
      success: They go out like candles.
      failure: They blaze, and <villain> is warned, but they come quietly.
