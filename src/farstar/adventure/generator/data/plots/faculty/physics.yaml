suspect: physicist
names:
  - The Physics Tower
  - The Department of Physics
purpose: To question the physicist.
look: A sign on the door says DANGER, EXPERIMENT IN PROGRESS. A deep, regular rasping comes from behind it.
inhabitants: <physicist>, behind three locks.
features: The sign has been up for eleven years.
onward: [biology, machines]
events:
  - id: locks
    name: Experiment in progress
    kind: puzzle
    say: The rasping stops, snorts, and goes on.
    what: It is snoring. Caught in a hammock, <physicist> talks.
    guilty: The snoring is a recording, and <physicist> comes in behind the party, out of breath.
    checks:
      - approach: lock
        why: to get in
        success: The laboratory is under dust sheets.
        failure: You knock for two hours.
        wins: [story]
        anyway: [story]
        hours: 2
clues:
  story:
    name: The physicist's account
    text: '"I have nothing left, do you see? I sleep until noon, and the cleaner hoovers round me. I have not touched
      chalk for years, it brings me out in a rash." The cleaner agrees.'
    guilty: '"Resting. I rest a great deal. I take a walk before breakfast, alone. Trivial." <physicist> is chewing
      something yellow, and asks whether the party happens to know which way the wind is at the spaceport.'
