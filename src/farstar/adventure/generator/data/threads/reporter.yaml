theme: rescue
briefing: You are not the first to be curious. The reporter <captive.full> went to look into <gang> a week ago,
  and has missed two deadlines. The editor, <guest.full>, offers <reward> each to have <captive.him> back.
before: <second.full> caught the reporter <captive.full> at the fence, and is keeping <captive.him> to write a
  flattering biography. When it is finished, so is the author.
goal: Also rescue the reporter, <captive.full>.
guest:
  role: editor of the <port> Clarion
  motive: Told <captive> not to come back without the story.
  reaction: Shouts, and has not been home since.
people:
  captive:
    role: a reporter, held prisoner
    motive: To spin the book out. It has reached <second>'s fourth birthday.
    reaction: Will not leave without the notes, which describe every room in the place.
room:
  name: Locked cabin
  say: The bolt is on the outside. Within are a cot, a typewriter and a stack of paper as high as the cot.
  note: The guards listen for the typing, and otherwise never look in.
lead:
  name: The abandoned scooter
  kind: puzzle
  say: A scooter with a press card on its windscreen has been pushed into a ditch. One of its tyres rattles.
  what: <captive> hid a voice spool in the tyre, moments before being caught.
  checks:
    - approach: machine
      why: to mend the spool
      success: It plays.
      failure: It plays after two hours with sticky tape.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: The reporter's last words
  text: "\"They've seen me. They take prisoners to <lair>, to a cabin with a bolt outside. If anyone finds this, follow
    the sound of typing. And spell my name right.\""
payoff:
  name: Chapter nineteen
  kind: boon
  say: The typing does not stop. "Keep talking," whispers the typist. "If it goes quiet, they come in."
  what: <captive> is in <@locked cabin>. The notes give <bonus> on the party's next check here.
  checks:
    - approach: machine
      why: to rig the typewriter to keep going
      success: It types on alone for an hour.
      failure: It jams as you leave, and <villain> is warned.
