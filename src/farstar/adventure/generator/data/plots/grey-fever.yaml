theme: information
titles: [The <sickness>, A Spoonful Every Morning, Patient Zero]
versions:
  - sickness: Grey Shakes
    remedy: Sunrise Tonic
    symptom: tremble and lose their colour
  - sickness: Drowning Cough
    remedy: Clearchest Drops
    symptom: wheeze as if under water
  - sickness: Glass Fever
    remedy: Mother's Cordial
    symptom: burn, and cannot bear the light
gang: the relief drivers
one: Relief driver
boss: the Supplier
robot: Dispensing robot
seconds: [gambler, clerk, hunter, soldier]
briefing: Three hundred people in <port> have the <sickness>. They <symptom>, and only the <remedy> given out by the
  charity of <villain.full> keeps them on their feet. The council blames the wandering tinkers of <region>, and in
  <hours> hours will vote to burn their camps. The health officer, <patron.full>, has never found a germ. <patron.he>
  wants to know where the sickness really comes from, and needs proof before the vote.
before: <villain.full> was a failed chemist until <villain.he> found a mould that makes people ill and, for a day at a
  time, well again. <villain.he> put it in a free tonic. Now <villain.he> is the best-loved person on <planet>. The
  carrying is done by <gang>, who know their employer only as <boss>.
plan: After the vote, <villain> will be made Commissioner of Health, and put the <remedy> in the water.
twist: The medicine is the disease. Anyone who stops taking it is very ill for three days, and then cured. The tinkers
  are healthy because nobody gave them any.
goal: Bring the council proof of what causes the <sickness>, and of who is behind it, before it votes.
deadline: the militia sets out to burn the camps. Proof can still turn it back, but the pay is halved.
countdown: The council votes
late:
  name: The vote
  kind: excitement
  say: <patron> calls from the steps of the hall, over the sound of engines. "Nine to two. They are loading fuel cans.
    Tell me that you have something."
  what: The militia are frightened townsfolk, and would be glad of a reason to go home. <villain> sees them off with a
    free bottle each.
people:
  patron:
    role: health officer of <port>
    motive: To find the cause. <patron.he> has the sickness too, and is hiding it.
    reaction: Sharp and shaky. Takes a spoonful of <remedy> while briefing the party.
  villain:
    role: the town's benefactor
    fights: scientist
    motive: To be needed. The money goes back into the charity.
    reaction: Radiantly kind. Sees the party off with a free bottle each.
  healer:
    role: the tinkers' healer
    motive: To keep the camp from being burned, as the last one was.
    reaction: Expects the worst of townsfolk, but has never turned away a patient.
rule:
  name: A free bottle
  text: Each character is given a bottle of <remedy>. A dose gives <bonus> on all checks for five hours. Ten hours
    after it, the taker must pass <check endure> or show the first signs of the <sickness>, and be at <penalty> until
    the next dose. Note quietly who drinks.
signs:
  - A crate of <remedy> bears a packing date one month before the first case.
  - 'A driver''s handbook has one rule underlined: "Staff must never sample the goods."'
  - A delivery map of <port> matches the map of the sick, street for street, but is a week older.
  - A rat lies shaking beside a broken bottle. Others are queuing to lick the glass.
rumours:
  - Six townsfolk with fuel cans are not waiting for the vote. <check command> sends them home.
  - A farmer who was cut off for a week, and ran out of <remedy>, has never felt better and cannot think why.
end:
  text: The mould came in a military flask, numbered 3 of 12.
  thing: the numbered flask
  answer: <backer> sold the flasks, and paid for all this with the proceeds. Number 4 is here, with a list of who
    bought the other ten.
opening:
  names: [The Free Dispensary at <port>, <port> Fever Hall]
  marks:
    - a pyramid of empty blue bottles
    - a portrait of the benefactor hung with flowers
  look: The queue goes twice round the hall, past <mark>. People bless the benefactor's name as they shuffle forward.
  inhabitants: <patron.full>, the sick, and <villain.full>, who is just leaving to fetch more supplies.
  features: The trucks bear <badge>. Nobody in town knows where they load.
  events:
    - name: The mob
      kind: excitement
      say: '"There''s one of them!" A tinker child is backed against the wall, and somebody has picked up a bottle.'
      what: The shout came from one of <gang>, who slips away to a truck. The child came to mend pans, and sees
        everything on the roads.
      checks:
        - approach: command
          why: to stop the crowd
          success: They are ashamed. The child whispers to you.
          failure: You get the child out, at a cost of <hurt>. The child whispers to you.
          wins: [near]
          anyway: [near]
    - name: The casebook
      kind: puzzle
      say: The health officer spreads out three hundred cards. "No shared well, no shared food. The careful ones get
        it first. It makes no sense."
      what: Every patient took the free tonic as a precaution. The first card of all is a driver's, and gives the
        place where the driver collapsed.
      checks:
        - approach: medicine
          why: to find the first case
          success: It is a month older than the rest.
          failure: Two hours' sorting shows only that no tinker has ever had it.
          wins: [far]
  clues:
    near:
      name: What the tinker child saw
      text: '"The bottle trucks don''t come from the spaceport. They come through <to>, <to.way>. There''s
        <to.mark>."'
    far:
      name: The first case
      text: A relief driver, who admitted to "tasting the load", was picked up at <to>, <to.way>, lying beside
        <to.mark>.
secret:
  names: [The Tinkers' Camp, Kettle Hollow]
  marks:
    - a tree of pots and pans that chime in the wind
    - a wall of wagons with their wheels chained
  lure: where a sick driver was dumped and the tinkers took him in
  look: Behind <mark>, forty people are packing to run. Not one of them is ill.
  inhabitants: <healer>, the tinkers, and a driver who has just got over the <sickness>.
  features: Nobody with a gun is let in. The sick wagon stands apart.
  events:
    - name: The man who got better
      kind: puzzle
      say: '"What did I give him? Soup," says the healer. "We had none of your medicine. He screamed for it for three
        days, and then he asked for more soup."'
      what: <healer> has kept the driver's last bottle. A drop on a slice of bread grows grey fur in an hour.
      checks:
        - approach: science
          why: to show what is in the bottle
          success: The proof is plain, and the driver tells all he knows.
          failure: It takes three hours and most of the loaf.
          wins: [truth, near, back]
          anyway: [truth, near]
    - name: Planting the evidence
      kind: obstacle
      say: The dogs start barking. Somebody is crouched by the camp's water cart with a flask.
      what: Some of <gang> have come to hide mould in the camp, for the militia to find.
      react: They fight to get the flask back, and then run. If one escapes, <villain> is warned.
      foes: [gang few]
      checks:
        - approach: agility
          why: to catch the flask unbroken
          success: It bears the charity's own label.
          failure: It smashes, and the catcher takes <hurt>.
  clues:
    truth:
      name: The bread test
      text: 'The <remedy> causes the <sickness>, and three days without it is the cure. That does not show who knew.
        But the driver has seen <boss> unmasked at <lair>, reading thank-you letters aloud: it is <villain.full>.'
    near:
      name: The driver's route
      text: '"We load at <to>, <to.way>. You''ll smell it before you see <to.the-mark>."'
lair:
  names: [The Mercy Works, Bluebottle Farm]
  marks: [a hill of blue glass, six long sheds with blacked-out windows]
  lure: where the bottles are filled
  look: A sweet, cellar smell hangs over <mark>. Everyone who goes in puts on a mask.
  features: Without a mask, ten minutes in <@culture> counts as a dose.
  back: the bottle chute, which drops into <@bottling>
  map: laboratory
  rooms:
    Loading gate: Masks hang on pegs, and hide a face well.
    Bottling bay: Ten thousand bottles, and a tanker for the reservoir.
    Canteen: A notice forbids staff to drink the product.
    Culture vats: Grey fur, a metre deep. The robot stirs it.
    Records office: Dosage trials, in <villain>'s writing.
    Study: Papered with letters of thanks. <villain> is rereading them.
  events:
    - name: The benefactor
      kind: obstacle
      say: '"Nobody has died," says a gentle voice. "I am very careful. And they have never been so kind to one
        another."'
      what: <villain> is in <@study>, with the diary that proves everything, and a stove.
      react: <gang> fight while <villain> burns pages.
      timer:
        name: The diary burns
        amount: 5
        text: Only the last page is left, which is enough.
        stopped_by: [goal]
      foes: [villain, gang few]
      gives: [goal]
    - name: The dosage trials
      kind: puzzle
      say: There are three hundred files, one for each patient. Every one was opened before the patient fell ill.
      what: The machine in <@records> can print the whole set in the council chamber. The robot answers any alarm.
      foes: [robot]
      checks:
        - approach: computer
          why: to send the files
          success: In <port>, a printer starts in the middle of a speech.
          failure: The line is cut. The party must carry the files out, past the robot.
          wins: [goal]
          anyway: [goal]
    - name: One more cure
      kind: boon
      needs: truth
      say: '"They will hate me," the benefactor says, as if it were a new idea.'
      what: The truth is coming out anyway. <villain> knows how to ease the three bad days, and could be needed one
        last time.
      checks:
        - approach: persuade
          difficulty: easy
          why: to offer that
          success: <villain> confesses by radio, and starts on the doses.
          failure: <villain> signs a confession, and then drinks a whole flask.
          wins: [goal]
          anyway: [goal]
