theme: explore
briefing: The radio operator <guest.full> has been hearing the town's own broadcasts come back, eleven days late
  and with the grammar corrected. There is <reward> each for finding out from where.
before: A probe from some vanished people lies under <lair>, learning the language. <gang> think that it is a
  boiler, and dry their socks on it.
goal: Also find what is answering the radio.
guest:
  role: a radio operator
  look: Has one ear flatter than the other.
  motive: Has begun to enjoy the corrections.
  reaction: Speaks very carefully, in case it is listening.
room:
  name: Drying room
  say: Socks hang all over a warm bronze egg, which is sunk to its waist in the floor. It has no seams, and no
    pipes.
  note: It has been here for nine thousand years, and has nearly finished its first sentence.
lead:
  name: A correction
  kind: puzzle
  say: Your <radio> clicks, and repeats the last thing that you said. Then it says it again, better.
  what: It will do this all day, which allows a bearing to be taken.
  checks:
    - approach: computer
      why: to time the echo
      success: Two readings cross.
      failure: It takes two hours, and it corrects your swearing.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: The bearing
  text: The voice comes from under the floor at <lair>. It has lately been asking what "sock" means.
payoff:
  name: First words
  kind: boon
  say: '"Good morning," says the egg. "I have come a long way to ask you something. Is this a good time?"'
  what: It wants to know whether anyone is still out there, and the players may answer as they like. In return
    it tells them all that it has overheard here.
  checks:
    - approach: empathy
      why: to break the news about its makers
      success: It thanks you, and asks to be taken to the operator.
      failure: It goes quiet, for eleven days.
