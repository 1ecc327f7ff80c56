names:
  - The company's border post
  - Gate One
purpose: To get <child> before the barrier goes up.
look: A white line is painted across the road, and on the other side of it even the grass is tidier. A long
  black <car> is waiting at the barrier, while somebody fills in forms.
inhabitants: <villain>, the rest of <gang>, and <child>.
features: The post's own guards will not cross the line or fire over it. Any shot may hit a child, and everyone
  knows it.
map: building
rooms:
  - name: Waiting room
    say: There are small chairs, and a box of toys that have never been played with. A height chart on the wall
      stops at fifteen.
    note: Two recruiters are here, with their eyes shut and cold cloths on their heads.
  - name: Washroom
    say: One door is locked. From under it, something pink is beginning to creep.
    note: The back door is next to it, and opens only from inside.
  - name: Gate office
    say: A clerk is feeding a form into a computer, a page at a time. It is on page thirty of forty.
    note: Until the last page is in, she is still a person.
  - name: Garage
    say: The Academy's bus is waiting. Its seats have sockets in the headrests.
    note: Anyone who shows <second> the sockets has an ally.
  - name: Interview room
    say: There is a big chair and a small one. On the table is a helmet, with a ribbon on it.
    note: <villain> is here, and has set out the right number of cups.
things:
  - id: back
    kind: lock
    name: The back door
    room: washroom
    look: It has a bar on the inside, and a keyhole on the outside.
    level: 1
  - id: forms
    kind: computer
    name: The enrolment computer
    room: gate
    look: It wants her date of birth, in triplicate.
    security: 1
    files:
      - name: Application 31
        text: One box says FAILED ENTRANCE TEST. Tick it, and the company's own guards will turn her away.
        to: [goal]
  - id: prizes
    kind: container
    name: The prize cupboard
    room: waiting
    look: It is full of book tokens and sedatives.
    goods: {medicine: 2, stimulant: 1}
    money: 2
events:
  - id: head
    name: I expected you sooner
    kind: obstacle
    room: interview
    say: '"You will try to reason with me, and then the one on the left will go for a gun," says someone in a beautiful
      hat. "Shall we save time?"'
    what: <villain> wins any tie, unless the party has done something absurd in the last turn.
    react: Asked what <villain.he> wanted to be, at eight, <villain> cannot answer or act for a turn.
    foes: [villain, gang few]
    distance: 6
    checks:
      - approach: empathy
        difficulty: hard
        why: to speak to the child that was
        success: <villain> takes off the hat, and tears up the form.
        failure: <villain> saw that coming.
        peace: true
    gives: [goal]
  - id: bang
    name: And then there will be a bang
    kind: boon
    room: washroom
    needs: [motel-plan]
    say: There is a bang. The whole building fills with pink foam, and out of the back door, at knee height,
      comes a cough.
    what: All that the party has to do is be there, and drive.
    checks:
      - approach: agility
        difficulty: easy
        why: to catch her as she comes
        success: '"You are four minutes late," says <child>.'
        failure: You get her, and a recruiter, who has to be peeled off for <hurt>.
        wins: [goal]
        anyway: [goal]
