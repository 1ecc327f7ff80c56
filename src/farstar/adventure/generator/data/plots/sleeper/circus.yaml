extra: true
names:
  - The travelling circus
  - Zambini's winter quarters
purpose: To get help that nobody could predict.
look: The road is full of painted wagons, going the same way as you at the pace of the slowest animal.
inhabitants: <local>, and forty artistes.
features: Passing them takes an hour. Joining them takes no time at all.
onward: [lair]
people:
  local:
    role: a ringmaster
    look: Has a top hat, and a voice that needs no tent.
    motive: Ran away from just such a school.
    reaction: Will do anything for anyone who can make the clowns laugh.
    temper: joker
events:
  - id: audition
    name: Can you do anything?
    kind: boon
    say: '"We saw her," says the ringmaster. "She held up a card that said HELP, and then one that said NOT YET."'
    what: Let the players really try to be funny. In costume, the party cannot be foreseen at the border.
    checks:
      - approach: persuade
        why: to get a laugh
        success: You are lent noses, a cannon and a short cut.
        failure: They let you by after an hour, out of pity.
        hours: 1
