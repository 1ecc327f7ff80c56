extra: true
names:
  - The Snow White Laundry
  - Mangle Street
purpose: To get uniforms, and a ride in.
look: Sheets go by overhead like clouds. One heap is being handled with tongs.
inhabitants: <local>, and a dozen hands who cannot hear a thing over the machines.
features: The van goes to <lair> twice a day, and is waved through.
onward: [ward, lair]
people:
  local:
    role: the owner of the laundry
    look: Is scalded pink, and knows everyone by their stains.
    motive: To be rid of the contract without losing the deposit.
    reaction: Talks freely to anyone who will fold.
events:
  - id: boiler
    name: The big mangle
    kind: excitement
    say: There is a bang, and the mangle begins to eat its way along a sheet that somebody is still holding.
    what: The slime from the <front> has rotted the brake.
    checks:
      - approach: machine
        why: to stop it
        success: <local> lends you the van, and as many whites as you like.
        failure: You stop it with your arm, for <hurt>, and are lent the van.
        wins: [whites]
        anyway: [whites]
clues:
  whites:
    name: The laundry list
    text: In whites, nobody is stopped on the upper floor of <lair>. The staff never speak, and never hurry.
      They use forty pairs of earplugs a week.
    to: [lair]
