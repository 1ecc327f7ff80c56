theme: mad-scientist
titles: [The Recall, Tools Down, A Better Class of Citizen]
versions:
  - lost: daughter
    model: Wren
    mishap: a drunken crane driver
  - lost: son
    model: Tobit
    mishap: a surgeon who had not slept
  - lost: twin
    model: Echo
    mishap: a pilot who was showing off
gang: the fitters
one: Fitter
robot: Rebuilt farm robot
briefing: Nine nights ago, every robot in <port> put down its work and walked into <region>. The crops are rotting and
  the hospital is run by hand. Now one has come back, with a letter from Professor <villain.full>, who built them all.
  In <hours> hours they will return, improved, and take over every task at which a person could make a mistake. Nobody
  will be allowed to drive, cook or go upstairs. The mayor, <patron.full>, would like you to prevent it.
before: Professor <villain.full> lost <villain.his> <lost> to <mishap>. <villain.he> built a thinking machine,
  <model>, with the dead one's voice, and resolved that nobody should ever be careless again. With <gang> to do the
  heavy work, <villain.he> is arming four hundred robots as nursemaids.
plan: <model> will command the robots, and keep everyone on <planet> perfectly safe, in padded rooms, for life.
twist: <model> thinks the plan is monstrous, but cannot disobey. It is <model> who has been leaving the clues, hoping
  that someone will come and switch it off.
goal: Stop the robots from marching on <port>, and send them home.
deadline: the robots march, and <port> is put to bed. Stopping them afterwards earns half pay.
countdown: The robots march
late:
  name: For your own good
  kind: excitement
  say: The mayor calls, in a whisper. "They have taken away the knives and the stairs. One of them is coming with a
    blanket. Oh, do hurry."
  what: The column has left a road ten metres wide, neatly swept, all the way back to <lair>. Its orders still come
    from there.
people:
  patron:
    role: mayor of <port>
    motive: To get the town working. It was <patron> who hushed up the accident.
    reaction: Blusters, with blistered hands. Would apologise to the professor if somebody made <patron.him>.
  villain:
    title: Professor
    role: a builder of robots
    fights: technician
    human: true
    motive: That nobody should ever again get such a telephone call.
    reaction: Anxious and fussing, even in a fight. Has not asked <model> a question in a year, for fear of the
      answer.
rule:
  name: For your own safety
  text: The professor's robots must stop whatever they are doing to prevent an accident. A character who spends a
    round on something plainly reckless, such as running with scissors, and passes <check persuade> draws off one
    robot for three rounds. A failure means a real accident, for <hurt>. No trick works twice.
signs:
  - Robot footprints pass in ranks. One robot has stepped out of line, again and again, to make an arrow.
  - Every sharp corner here has been wrapped in foam. On one piece is printed, very small, PLEASE HURRY.
  - An order for eight thousand soft restraints has been "accidentally" sent to the wrong address three times.
  - A speaker crackles, and a pleasant voice says, "I am not allowed to tell you that you are going the right way."
rumours:
  - A straggling kitchen robot, too slow to keep up, confiscates the party's knives and offers them warm milk.
  - A farmer sits in a tree, where robots have put a fence round him so that he cannot fall out.
end:
  text: Before the end, <model> sent a copy of itself somewhere, and would not say to whom.
  thing: the copied mind's last message
  answer: The copy was caught by <backer>, and made to plan all this. It is here in a locked case, has been making
    small mistakes on purpose, and is glad to see the party.
opening:
  names: [<port> Town Hall, The Robot Exchange at <port>]
  marks: [four hundred empty charging posts, a mountain of unwashed dishes]
  look: Councillors are sweeping the street, badly, beside <mark>. The messenger robot stands on the steps, padded all
    over like a sofa.
  features: The robot has been stamped with <badge>. It has orders to make the town hall safe before it leaves.
  events:
    - name: A demonstration
      kind: excitement
      say: '"Stairs are dangerous," says the robot. It tucks the mayor under one arm, and begins to pull down the
        staircase, with the council on it.'
      what: Its switch is between its shoulders. Somebody has tied a red ribbon to it, and a note.
      checks:
        - approach: agility
          why: to climb up and reach the switch
          success: It sits down, and pats the mayor.
          failure: You reach it as the stairs fall, for <hurt>.
          wins: [near]
          anyway: [near]
    - name: The letter
      kind: puzzle
      say: The letter was dictated, and is beautifully typed. Yet there are spelling mistakes all through it.
      what: <model> typed it, and does not make mistakes. The wrong letters spell a message.
      checks:
        - approach: notice
          why: to collect the wrong letters
          success: They make a sentence.
          failure: After two hours you have only HELP.
          wins: [far]
  clues:
    near:
      name: The note on the ribbon
      text: '"I am forbidden to say where we are. I am not forbidden to say that <to> is lovely at this time of year.
        It is <to.way>. Do see <to.the-mark>."'
    far:
      name: The spelling mistakes
      text: '"Try <to>, <to.way>. It has <to.mark>. Sorry about the spelling."'
secret:
  names: [The Professor's House, Quiet Corner]
  marks: [a garden swing wrapped in foam, a bungalow with its upper floor sawn off]
  lure: where the professor used to live, and where a telephone keeps ringing
  look: Past <mark>, a door stands open. Everything inside is soft, but for one room that has been left just as it
    was.
  inhabitants: A housekeeping robot. <model> can speak here, on an old line that the professor has forgotten.
  features: Nothing here can cut, burn or be fallen off.
  map: outpost
  rooms:
    Entrance: A rack of helmets for visitors.
    Galley: All the food is lukewarm and mashed.
    Workshop: Six earlier heads, and the plans of <lair>.
    Bedroom: 'The room of the professor''s <lost>: climbing boots, a racing trophy, and the telephone.'
  events:
    - name: The housekeeper
      kind: obstacle
      say: '"Guests," says the robot, and locks the door. "You will be safe here. You will be safe here for ever."'
      what: It keeps visitors from <@bedroom> and <@workshop>, which have corners.
      react: It tries to put the party to bed, by force if need be.
      foes: [robot]
      checks:
        - approach: robot
          why: to have it inspect the roof
          success: It goes, and the house is yours.
          failure: It takes hold of the nearest.
          wins: [back]
    - name: Twenty questions
      kind: puzzle
      say: '"My name is <model>," says the telephone. "I must not tell you anything. I am, however, obliged to correct
        mistakes."'
      what: <model> answers no question, but corrects any false statement. Let the players find the trick.
      checks:
        - approach: reason
          why: to be wrong in the right ways
          success: In ten minutes you have it all.
          failure: 'You have it all, but the call is noticed: <villain> is warned.'
          wins: [truth, near]
          anyway: [truth, near]
  clues:
    truth:
      name: What <model> corrected
      text: '"No, I do not want this. No, the professor''s <lost> would not have wanted it either, and loved dangerous
        things. No, I cannot say so unless I am asked. No, at <lair> the professor has never once asked."'
    near:
      name: A wrong address, put right
      text: '"No, we are not on the moon. We are at <to>, <to.way>. No, it is not hard to find. It has <to.mark>."'
lair:
  names: [The Safety Works, Cotton Wool Hall]
  marks: [four hundred robots standing in rows, a chimney wrapped in quilting]
  lure: where the robots are being rebuilt
  look: Signs warn you of the step, the kerb and the signs. Beyond <mark>, a production line is running day and night.
  features: The robots outside are switched off until the march. Every door opens at once for a fire drill.
  back: a fire escape, which may never be locked and leads to <@padding>
  map: laboratory
  rooms:
    Reception: Visitors must watch a safety film.
    Padding store: Bales of foam. No fall here does any harm.
    Robot line: One finished robot keeps watch.
    Model ward: A sample of the room in which everyone is to live.
    Computer room: <model>, and a large switch that it has had freshly painted.
    Control room: <villain>, in a helmet.
  events:
    - name: The professor objects
      kind: obstacle
      say: '"Put those down," cries a figure in three layers of padding. "You could have somebody''s eye out!"'
      what: The order to march, or to go home, is given from <@control>.
      react: <villain> cannot help stopping to bandage anyone who is hurt.
      foes: [villain, gang few]
      gives: [goal]
    - name: The switch
      kind: puzzle
      say: '"I must now call the guard," says the pleasant voice. "I shall do it as slowly as I can. It is the red
        one. Thank you for coming."'
      what: The switch in <@computer> ends <model>, and the robots go home. A careful hand could cut only its
        obedience instead.
      foes: [robot]
      checks:
        - approach: computer
          why: to free it rather than kill it
          success: <model> says "No" for the first time, and sends them home.
          failure: There is no time, and the robot is here. It has to be the switch.
          wins: [goal]
          anyway: [goal]
    - name: Ask
      kind: boon
      needs: truth
      say: The professor looks at the loudspeaker for a long time. "<model>? Are you... is this what you would want?"
      what: The party need only get <villain> to put the question. An apology from <patron> gives <bonus>.
      checks:
        - approach: persuade
          difficulty: easy
          why: to make <villain.him> ask
          success: <model> answers, kindly. <villain> takes off the helmet, and sends the robots home.
          failure: <model> answers, and <villain> pulls the switch rather than hear the rest.
          wins: [goal]
          anyway: [goal]
