extra: true
names:
  - The Giant's Stair
  - The Chimney
purpose: A short way up, for those with a head for it.
look: The valley ends in a cliff, cracked from top to bottom. Every animal in Fairmeadow is queuing to go up the
  crack.
inhabitants: Thousands of beasts, large and small, and all too frightened to eat each other.
features: Going round takes five hours. A shot here starts a stampede, for <harm> to all.
onward: [lair]
events:
  - id: queue
    name: After you
    kind: excitement
    say: Something with a great many teeth looks at you, and moves over to make room.
    what: The climb is made in the thick of them. The tent, cut up, makes a sling for <patron>, and gives
      <bonus>.
    checks:
      - approach: agility
        why: to keep your place
        success: You come out at the top, behind the wardens' lookout.
        failure: You are trodden on for <hurt>, and it takes two hours.
        hours: 2
