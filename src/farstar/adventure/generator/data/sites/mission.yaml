names:
  - The Mission of the Open Door
  - Saint Orrery's
  - The Wayside Hospice
marks:
  - a bell made from a fuel tank
  - a white dome with a green lantern
  - a garden laid out as a star chart
lure: where <gang> take their wounded
look: A low wall encloses <mark> and a row of cots under an awning. The gate has no lock, and no hinges for one.
inhabitants: <local>, and one of <gang> in a fever, with a comrade sitting by.
features: Anyone is nursed here for nothing, and nobody is questioned. Violence within the wall closes every
  door in <region> to the party.
people:
  local:
    role: the warden of the hospice
    motive: To keep the peace of the house, and to save a patient who is slipping away.
    reaction: Will not betray a guest, but thinks that a guest may unburden a conscience.
events:
  - name: The night watch
    kind: boon
    say: "\"I need another pair of hands,\" says the warden, \"and I don't care whose side they are on.\""
    what: The patient needs an operation. The comrade holds the lamp, and afterwards tells the party <aid>, and
      where the two were posted.
    checks:
      - approach: medicine
        why: to assist
        success: The patient will live. The comrade weeps, and talks.
        failure: It takes three hours, and costs the leg. The comrade talks.
        wins: [aid, near]
        anyway: [aid, near]
        hours: 3
  - name: Fever talk
    kind: puzzle
    say: The patient is driving a <truck> in a dream. "Left at the fork. Mind the ford. Are we there? What's the
      word?"
    what: Anyone who plays the part of the driver's mate can steer the dream to the end of the run.
    react: The comrade is asleep. If woken, the comrade is hurt by the trick, and <villain> is warned.
    checks:
      - approach: persuade
        why: to keep the dream going
        success: The patient arrives, and describes the place.
        failure: The patient cries out, and the comrade wakes.
        wins: [far]
clues:
  near:
    name: The comrade's thanks
    text: "\"I never told you this. We were posted at <to>, <to.lure>. It's <to.way>. Look for <to.the-mark>.\""
  far:
    name: The end of the dream
    text: "\"There's <to.the-mark>. Wake me when we've unloaded.\" The warden knows the place: it is <to>, <to.way>."
