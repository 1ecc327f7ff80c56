theme: explore
briefing: The mapmaker <guest.full> is in disgrace, having put the same hill in three places. <guest.he> will
  pay <reward> each to be shown that it moves.
before: It does. It is a colony animal, it grazes at a metre an hour, and <gang> have chained its calf at <lair>
  to keep it from walking over them.
goal: Also prove that the hill moves.
guest:
  role: a mapmaker in disgrace
  look: Is covered in eraser crumbs.
  motive: To have all three editions declared correct.
  reaction: Gives the party a stake, a mallet and a very long string.
room:
  name: Boulder pen
  say: A mossy rock as big as a <car> has been chained to the floor. The chain is taut, and the floor has been
    scraped.
  note: It is the calf. It purrs if it is watered.
lead:
  name: Yesterday's path
  kind: puzzle
  say: A well-worn footpath runs up to the foot of a hill, and goes under it.
  what: Behind the hill is a strip of bare, polished rock. It is circling something.
  checks:
    - approach: track
      why: to read a very slow trail
      success: You find the centre of the circle.
      failure: It takes two hours, in which it treads on your lunch.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: The circle
  text: For a year the hill has gone round and round <lair>, as a cow goes round a shed with her calf in it.
payoff:
  name: Off the chain
  kind: boon
  say: The rock leans against your leg, very gradually.
  what: Freed, it leaves by the nearest wall in about an hour, which makes a new door. A picture of the reunion
    earns the fee.
  checks:
    - approach: lock
      why: to open the collar
      success: It sets off at once, for a rock.
      failure: 'The collar has to be shot off: <villain> is warned.'
