names:
  - The chain ferry
  - Dead Slow Crossing
purpose: To cross a river with the ferry on the wrong side.
look: The ferry is tied up on the far bank, and its chain has a parcel on it. Halfway over, a rowing boat is
  going round and round.
inhabitants: The ferry's crew, adrift with no oars.
features: The nearest bridge is three hours round. A <car> can cross open water, if it is calm and the driver is
  good.
onward: [circus, lair]
events:
  - id: chain
    name: A parcel on the chain
    kind: obstacle
    say: It is wrapped in gold paper, like a prize, and is ticking.
    what: If the chain goes, the ferry is no use to anyone, and the rowing boat goes over the weir. Somebody
      must go out hand over hand.
    timer:
      name: The parcel goes off
      amount: 8
      unit: turns
      text: The chain parts. The crew have to be fished out below the weir, which takes two hours.
    checks:
      - approach: explosives
        why: to stop it, hanging by the knees
        success: The crew haul you over in ten minutes.
        failure: You drop it in the river, and follow it, for <hurt>. It costs an hour.
        hours: 1
things:
  - id: bank
    kind: tracks
    name: The far bank
    look: The mud is full of footprints, some of them small.
    reveals: She ran, was caught, and was carried back by someone who then gave her a piggyback. One of them is
      going soft.
