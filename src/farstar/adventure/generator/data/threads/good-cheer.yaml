theme: mad-scientist
briefing: The undertaker, <guest.full>, is worried too. Nobody in the east end of <port> has been sad for a
  month, whatever happens to them, and three have died of not minding. There is <reward> each for the cause.
before: Doctor <savant.full> has abolished grief with a gas, brewed at <lair> and tried out through the street
  drains. <gang> are paid in it.
goal: Also stop Doctor <savant>'s gas.
guest:
  role: an undertaker
  look: Wears a mask against the fumes, with a frown drawn on it.
  motive: People are leaving funerals early, to dance.
  reaction: Is the only person who seems glad to be miserable.
people:
  savant:
    role: a chemist of moods
    look: Beams, while tears run down.
    motive: Lost someone, and has not dared to stop breathing the stuff since.
    reaction: Is delighted to be threatened.
    title: Doctor
room:
  name: Still room
  say: Pink vapour curls out of a copper still. For no reason at all, you feel that everything is going to be
    fine.
  note: Anyone without a mask must pass <check endure>, or take no cover in the next fight.
lead:
  name: Never better
  kind: puzzle
  say: One of <gang> is sitting on a fence with a broken arm, swinging it and laughing.
  what: The arm is three days old, and going bad. An inhaler hangs round the patient's neck.
  checks:
    - approach: medicine
      why: to treat someone who will not keep still
      success: The pain comes back, and with it a wish to help.
      failure: It takes two hours and some rope.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: The inhaler
  text: "\"Contentment, one week's supply. Refills at <lair>.\" Something sour has been tried against it, and a note
    says, \"Never vinegar.\""
payoff:
  name: A good cry
  kind: boon
  say: '"Visitors! Armed ones! How lovely," says someone beside the still. A photograph lies face down on the bench.'
  what: Vinegar spoils the batch, but the doctor will only brew more, unless someone turns the photograph over.
  checks:
    - approach: empathy
      why: to ask who it was
      success: <savant> tells you, weeps for an hour, and puts out the fire.
      failure: '<savant> laughs until the guards look in: <villain> is warned.'
