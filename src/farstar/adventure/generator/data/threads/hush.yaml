theme: mad-scientist
briefing: The music teacher, <guest.full>, writes you a note. A patch of perfect silence has appeared near
  <port>, and it doubles every day. There is <reward> each for ending it.
before: Doctor <savant.full> has not slept for nine years, because of the neighbours. From a padded room at
  <lair>, the doctor is cancelling every sound on <planet>.
goal: Also break Doctor <savant>'s silence.
guest:
  role: a music teacher
  look: Carries a tuning fork, and keeps checking that it works.
  motive: The school concert is in six days.
  reaction: Writes everything down, from habit now.
people:
  savant:
    role: an acoustician
    look: Wears three pairs of earmuffs, and winces at your eyelids.
    motive: One night's sleep.
    reaction: Will agree to anything that is asked quietly enough.
    title: Doctor
room:
  name: Padded room
  say: The walls are all soft grey wedges. You cannot hear your own feet, or your own heart, which is worse.
  note: A great tuning fork stands in a bath of oil. No spoken order works here.
lead:
  name: Not a sound
  kind: excitement
  say: In the middle of a word, everything stops. A <truck> is coming straight at you, and its driver is leaning
    on the horn.
  what: The edge of the silence has just passed over. A peg in the ground is humming against it.
  checks:
    - approach: notice
      why: to look round in time
      success: Everyone is pulled clear, and falls over the peg.
      failure: It clips the last of you for <hurt>, and knocks out the peg.
      wins: [thread]
      anyway: [thread]
clue:
  name: The peg
  text: It is one of hundreds, and is stamped "Doctor <savant>, <lair>. Do not knock." It would shatter at one
    pure note.
payoff:
  name: One pure note
  kind: puzzle
  say: Someone is asleep on the floor, smiling. Beside the pillow, a fork as tall as a door is shivering.
  what: Stopping the fork wakes the doctor. A party that brings earplugs, or finds the doctor somewhere quiet to
    live, makes a friend.
  checks:
    - approach: science
      why: to find its note
      success: It rings once, and the world comes back.
      failure: It bursts, for <hurt> to all in the room.
