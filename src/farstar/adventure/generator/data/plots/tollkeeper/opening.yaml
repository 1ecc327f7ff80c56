names:
  - The convoy yard
  - The scene of the eighth robbery
purpose: To get away quickly, or well prepared.
look: The gates are lying in the road. Six sets of tracks go out over them, and the dust has not yet settled.
inhabitants: <patron>, on a stretcher, and a doctor who is drunk.
features: Everything here that is worth doing takes an hour.
onward: [diner, bridge]
things:
  - id: car
    kind: vehicle
    name: The patrol <car>
    look: It is the fastest thing in town, and has been left behind rather pointedly.
    model: car
    unlocked: true
events:
  - id: starter
    name: A parting thought
    kind: obstacle
    say: There is a note on the seat, in the deputy's writing. It says, "Always check under the vehicle."
    what: There is a small charge there, meant to cripple the <car> and not the crew.
    checks:
      - approach: explosives
        why: to take it off
        success: The party has a charge of its own.
        failure: It takes off a skirt, and an hour to mend.
        hours: 1
  - id: chief
    name: The chief's shoulder
    kind: boon
    say: '"Never mind me," says the stretcher. The doctor is trying to thread a needle from the wrong end.'
    what: Staying takes an hour. <patron> will live either way, but only if properly seen to can <patron.he>
      stay on the radio, for <bonus> on one check at each stop.
    checks:
      - approach: medicine
        why: to do it properly
        success: <patron> is sitting up with a map before you leave.
        failure: It takes an hour more.
        hours: 1
