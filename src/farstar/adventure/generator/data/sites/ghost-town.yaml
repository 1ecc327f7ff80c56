names:
  - Old Prosperity
  - Hope's End
  - Second Try
marks:
  - a water tower with a painted smile
  - a schoolhouse with a tree through its roof
  - a main street of identical pink houses
lure: where <gang> camped until a few days ago
look: The settlement was given up years ago. You pass <mark>, and then the ashes of a cooking fire that are not
  old at all.
inhabitants: Only the school's teaching machine, which has been calling the register every morning for twenty
  years.
features: The gang slept in the school, and left a surprise behind. The well is sweet.
map: building
events:
  - name: A parting gift
    kind: obstacle
    say: Something plucks at your shin. In the next room, a kitchen timer begins to tick.
    what: The charge is in <@store>. The blast would bring down the blackboard, on which <second> drew the
      gang's next move.
    timer:
      name: The timer rings
      amount: 3
      text: The charge goes off. Everyone gets out with <hurt>, and the board is in splinters.
      stopped_by: [far]
    checks:
      - approach: explosives
        why: to stop the timer
        success: The party gains a demolition charge, and can read the board.
        failure: Everyone gets out with <hurt>. The board is in splinters.
        wins: [far]
    room: entrance
  - name: Show your working
    kind: puzzle
    say: '"You are twenty years late," says the machine. "Sit down. The last class did nothing but talk, and I took
      down every word."'
    what: It gives up its notes, which include <aid>, to any pupil who passes a test. Ask each player a real
      question from school, or roll. It is armoured against children, and survives any blast.
    checks:
      - approach: reason
        difficulty: easy
        why: to pass the test
        success: You get the notes, and a gold star.
        failure: You get the notes after two hours' detention.
        wins: [near, aid]
        anyway: [near, aid]
        hours: 2
    room: classroom
clues:
  near:
    name: Talking in class
    text: "\"<second> said, 'Somebody must go to <to> in the morning.' That is <to.lure>. For geography, note that
      it is <to.way>, and has <to.mark>.\""
  far:
    name: The blackboard
    text: Under the smears is a route to <to>, <to.way>, and a bad drawing of <to.mark>.
rooms:
  - name: Entrance
    say: Two rows of coat pegs run along the wall, at the height of your knee. One still has a small red coat on
      it.
    note: A thread is stretched across the inner doorway at shin height.
  - name: Common room
    say: The little desks have been pushed together to make beds. There are tins everywhere, and <badge> is
      carved in the teacher's chair.
    note: Six slept here, for a week. One of them has done all the sums on the wall, and got them wrong.
  - name: Store
    say: Shelves of slates and paste pots go up to the ceiling. One box of chalk is much cleaner than the rest.
    note: 'The box holds the charge: a stick of <explosive> and a kitchen timer.'
  - name: Classroom
    say: A grey cabinet with a painted face stands before thirty empty chairs. The blackboard has been wiped by
      someone in a hurry.
    note: The teaching machine has marked the whole gang absent.
