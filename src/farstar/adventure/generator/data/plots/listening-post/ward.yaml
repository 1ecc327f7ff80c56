names:
  - The locked ward
  - Saint Cecilia's, top floor
purpose: To learn what is done to the guests, and where.
look: The walls are quilted, and there is a notice that says NO WHISTLING. Someone is sitting under the bed.
inhabitants: <patient>, and a nurse who thinks that it is all nerves.
features: Visitors are searched for anything that could play a tune.
onward: [laundry, lair]
events:
  - id: patient
    name: The one who woke
    kind: puzzle
    say: '"I am deaf on one side," says the person under the bed. "That is all it was. I was lying on the good ear,
      and I only got half."'
    what: <patient> remembers the rest under <serum>, or with patient handling.
    checks:
      - approach: medicine
        why: to bring it back without harm
        success: It all comes out, and <patient> sleeps for the first time in a month.
        failure: It takes two hours, and a good deal of screaming.
        wins: [memory]
        anyway: [memory]
        hours: 2
things:
  - id: slipper
    kind: sample
    name: The patient's slipper
    look: There is something dried on the sole, like the track of a snail.
    reveals: It is from no animal of this world. Salt makes it curl up, and would make its owner let go of a
      mind.
clues:
  memory:
    name: Half a memory
    text: '"They wheel you through the steam room, and the floor goes down. It is in a tank. It has such a nice voice.
      The book is on a desk beside it, and there is a box under the desk that the manager is careful not to kick."'
    to: [lair]
