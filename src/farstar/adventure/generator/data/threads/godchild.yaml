theme: rescue
briefing: The tram driver <guest.full> has a godchild, <captive.full>, who ran off at fourteen to join <gang>. A
  postcard has come that says everything is fine, four times. There is <reward> each for fetching the child
  home.
before: <captive> wanted adventure and has had six months of washing up. <second.full> has now found a use for
  someone small, who will fit down a pipe with a bomb.
goal: Also bring <captive> home.
guest:
  role: a tram driver
  look: Rings an invisible bell before speaking.
  motive: Said, "Go on, then," and has been hearing it ever since.
  reaction: Sends a clean shirt.
people:
  captive:
    role: a runaway of fourteen
    look: Wears <badge>, home-made, and a scowl two sizes too big.
    motive: To go home without having been wrong.
    reaction: Will not be rescued, but might agree to escort the party out.
    young: true
room:
  name: Scullery
  say: Dirty plates rise in towers from floor to ceiling. A bed has been made under the sink.
  note: <captive> is here, practising holding <captive.his> breath.
lead:
  name: Halt, who goes there
  kind: boon
  say: A sentry box has been built from crates, and abandoned. A half-written letter is pinned inside, with a
    great deal crossed out.
  what: <captive> was posted here for a week, as a joke.
  checks:
    - approach: empathy
      why: to read what was crossed out
      success: You see just what would have to be said.
      failure: You get only the address.
      wins: [thread]
      anyway: [thread]
clue:
  name: The unsent letter
  text: '"I am at <lair> and have an important job in the kitchen. Soon I am to go on a mission, in a pipe. I am not
    at all frightened."'
payoff:
  name: An escort
  kind: puzzle
  say: Someone small points a ladle at you. "I'm not coming. Did anyone say I had to come? Who said?"
  what: <captive> knows where every guard is, by their plates.
  checks:
    - approach: persuade
      why: to ask for a guide
      success: <captive> takes charge, and the party's next check here is at <bonus>.
      failure: '<captive> has to be carried, shouting: <villain> is warned.'
