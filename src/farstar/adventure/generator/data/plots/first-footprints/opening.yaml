names:
  - The head of the river
  - Last Landing
purpose: To set out, and find the first sign that the land is not empty.
look: The river goes under a fallen tree, and does not come out. Beyond is a green wall, dripping.
inhabitants: <patron>, who stays with the boat, and the local <beast>.
features: The river water is bad. Nothing with an engine can go further.
onward: [snare, village]
things:
  - id: prints
    kind: tracks
    name: Small prints in the mud
    look: They come down to the water, in a neat line.
    reveals: Whatever made them stood in a queue. The trail leads inland, and following it saves two hours.
events:
  - id: landing
    name: Something in the shallows
    kind: excitement
    say: You are handing the packs ashore when you notice that you have one more log to step on than you had
      before.
    what: It is the <beast>, which has learned that boats mean lunch. A piece of <craft> has been tied round its
      neck, as a warning to others.
    foes: [beast]
    distance: 6
    checks:
      - approach: notice
        why: to step somewhere else
        success: It sulks off, and sheds the collar, which was made by hands.
        failure: It comes up under you.
        peace: true
