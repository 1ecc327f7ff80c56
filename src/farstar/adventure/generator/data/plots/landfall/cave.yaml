names:
  - The surveyor's cave
  - Benchmark Nine
purpose: To learn when it will come, and where it is safe.
look: High on the valley side, a ladder of knotted measuring tape hangs from a hole. A voice at the top says,
  "Mind the eleventh rung, it is a centimetre out."
inhabitants: <hermit>, who was left here a year ago with a sandwich.
features: It is above the danger. A night here is safe, and <second> cannot get up the ladder.
onward: [stair, lair]
map: cave
rooms:
  - name: Ledge
    say: The whole valley is spread out below, like the picture on the brochure. A telescope made of ration tins
      is pointed at the far end.
    note: The beacon can be seen from here, and the green plateau behind it.
  - name: Chart room
    say: Every wall is covered with one enormous sum, in soot. It ends near the floor, in a date with three
      rings round it.
    note: The date is this week.
  - name: Drip pool
    say: Water falls from the roof into a row of boots, a drop at a time.
    note: It is a year's savings, and <hermit> gives it gladly.
events:
  - id: report
    name: Page one
    kind: boon
    room: chart
    say: '"You have come about my report," says a scarecrow, and bursts into tears. "Sit down. It is four hundred
      pages, but I have it by heart."'
    what: <hermit> needs to be listened to more than fed, and cannot be hurried by being told to hurry.
    checks:
      - approach: empathy
        why: to get to the last page
        success: You have it in ten minutes, and a friend for life.
        failure: You have all of it, in five hours.
        wins: [sum]
        anyway: [sum]
        hours: 5
things:
  - id: boots
    kind: container
    name: The row of boots
    room: drip
    look: Each holds about a litre.
    unlocked: true
    goods: {water: 2, food: 1}
clues:
  sum:
    name: The surveyor's sum
    text: <villain> counted from the wrong year. It is not due in three years, but in days, and it will take the
      beacon and everyone at it. The plateau behind is safe, and big enough for all.
    to: [lair]
