names:
  - The Organ Pipes
  - The Cracked Plate
purpose: To cross bad ice, and decide how far to trust the prisoner.
look: The ice ahead is smooth, white and inviting. The prisoner has stopped dead, and is looking at it as one
  looks at a dog.
inhabitants: Nobody, until the <robot> catches up.
features: Blue slots a hundred metres deep lie under the crust. The party may name them, and there is meltwater
  in the first.
onward: [depot, whalers]
events:
  - id: crossing
    name: Hands
    kind: excitement
    say: '"I can take you over," says the prisoner, and holds out both wrists. "Or I can tell you what you did wrong,
      from up here."'
    what: Halfway across, somebody goes through, and it is <prisoner> who has the other end of the rope and
      could let go.
    checks:
      - approach: track
        why: to read the snow
        success: Nobody falls far, and <prisoner> is almost civil.
        failure: The leader drops, for <hurt>. <prisoner> holds on for an hour, and never mentions it.
        hours: 1
  - id: sniffer
    name: A wet nose
    kind: obstacle
    say: Something is coming along your tracks, very fast, with its head down.
    what: It bites, holds on, and calls <second>. It is much too heavy for the crust.
    foes: [robot]
    distance: 40
    checks:
      - approach: robot
        why: to give it another scent
        success: It goes off after the pilot's hat, and takes the pursuit with it. That rubs out a warning.
        failure: It has yours.
        peace: true
things:
  - id: melt
    kind: container
    name: The melt pool
    look: It is the bluest thing that you have ever seen.
    unlocked: true
    goods: {water: 2}
