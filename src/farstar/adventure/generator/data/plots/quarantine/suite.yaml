suspect: diva
names:
  - The Royal Suite
  - The singer's stateroom
purpose: To question the singer.
look: There are so many flowers that it is like a funeral, and a better one than the courier will get. A harp
  stands in the bath.
inhabitants: <diva>, lying down, and a robot maid.
features: Nobody is admitted without a compliment.
onward: [bureau, club]
events:
  - id: maid
    name: The voice
    kind: puzzle
    say: From the next room comes a glorious high note. The singer, who is in front of you, is drinking tea at
      the time.
    what: The maid does the singing, and has a perfect memory. Once that is known, <diva> talks.
    guilty: The harp is short of its top string, and one hat is being held on by hand.
    checks:
      - approach: robot
        why: to ask the maid for an encore
        success: <diva> throws a vase, and then is rather relieved.
        failure: It sings for an hour, and <diva> confesses to make it stop.
        wins: [story]
        anyway: [story]
        hours: 1
clues:
  story:
    name: The singer's account
    text: '"So now you know. We rehearse all night, every night, with the door stuffed with towels. Play it back,
      it has every breath I took." It has. The harp is a dummy with painted strings, and the hats tie on with ribbon.'
    guilty: '"So now you know. I switch it off at night, and so I have no witness. They called me the Canary, once.
      Do not touch the harp, it has had an accident." One hatbox went to <lair>, marked URGENT.'
