theme: rescue
briefing: One thing more. <captive.full>, the only child of the baker <guest.full>, went out to mend a generator
  for <gang> three weeks ago, and has not come back. <guest> has scraped together <reward> each.
before: <captive.full>, an apprentice electrician, saw too much on a repair call. <second.full> has kept
  <captive.him> at work ever since, and does not mean to leave a witness.
goal: Also bring <captive.full> home.
guest:
  role: a baker in <port>
  human: true
  motive: Sent <captive> on that call, because they needed the money.
  reaction: Presses food on the party, and cannot finish a sentence.
people:
  captive:
    role: an apprentice electrician, held prisoner
    kin: guest
    motive: To get word out, in every piece of gear that leaves <captive.his> bench.
    reaction: Frightened but busy. Has quietly miswired half the site.
room:
  name: Workshop cell
  say: Mended lamps and radios are piled round a bench. A chain runs from its leg into the shadows, and clinks.
  note: <captive> is on the end of it, and has a screwdriver hidden for the last day.
lead:
  name: The stammering lamp
  kind: puzzle
  say: A work lamp marked with <badge> has been left burning. It flickers, and after a while you notice that it
    flickers the same way each time.
  what: <captive> mended the lamp, and built a message into it.
  checks:
    - approach: reason
      why: to read the flicker
      success: It is plain signal code.
      failure: It takes two hours, or a look inside, where the same words are scratched.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: The message in the lamp
  text: '"<captive> alive. Held in workshop at <lair>. They shoot me when job ends. Knock four times."'
payoff:
  name: Four knocks
  kind: boon
  say: Four knocks come back at once. "You read my lamp!"
  what: <captive> is in <@workshop cell>. Once free, <captive.he> can kill the alarms with one switch, which
    rubs out a warning.
  checks:
    - approach: lock
      why: to open the shackle
      success: It falls away.
      failure: It has to be hammered off, and the noise wastes the trick with the alarms.
