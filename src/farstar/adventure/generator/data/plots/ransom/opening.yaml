names:
  - The house on the hill
  - The <business> mansion
purpose: The party takes the job, and finds that the first note was odd.
look: The party decorations are still up. The ransom is stacked on the dance floor, in small notes, as high as
  your waist.
inhabitants: <patron>, and servants who have been told not to cry.
features: The ship can be seen from the terrace, with a telescope that has been left pointing at it.
onward: [squat, chandler, lair]
things:
  - id: diary
    kind: computer
    name: The hostage's study computer
    look: It is covered in stickers about <cause>.
    level: 1
    files:
      - name: Essay, draft 3
        text: '"We have your child" (too blunt?). Ask <friend> how to spell "unmarked".'
        to: [notes]
events:
  - id: sleeve
    name: The sleeve
    kind: puzzle
    say: It has been put in a silver dish, since nobody could think what else to do with it.
    what: The blood is real, and so is the tiny writing inside the cuff.
    checks:
      - approach: medicine
        why: to read the stain
        success: It is from a nosebleed, and two days old. <heir> is not badly hurt, and has written "brig,
          below".
        failure: It is blood. You do not find the writing.
  - id: lawn
    name: The flower bed
    kind: puzzle
    say: This is where they dragged <heir> over the wall. The gardener has kept everyone off it.
    what: Nobody was dragged.
    checks:
      - approach: track
        why: to read the marks
        success: <heir> gave the kidnappers a leg up.
        failure: There were four of them, or five.
        wins: [notes]
clues:
  notes:
    name: An inside job
    text: The first note was written in this house, and <heir> left willingly. A student called <friend.full>
      was in on it, and lives at <at-squat>.
    to: [squat]
