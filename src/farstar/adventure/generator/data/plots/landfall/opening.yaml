names:
  - The wreck of the survey <flyer>
  - Where you came down
purpose: To choose what to carry, and who.
look: The <flyer> lies on its side at the end of a long scrape, ticking. Beyond it, green and lovely, Fairmeadow
  goes on for ever.
inhabitants: <patron>, under a seat.
features: 'Each of the party can carry one thing from the wreck besides the stores: the tent, the tool box, the survey
  kit or the flare gun. Whatever is left will be wanted.'
onward: [valley, cave]
events:
  - id: leg
    name: It is only a scratch
    kind: boon
    say: '"Do not mind me," says the agent, who is the colour of lard. "I shall be up in a moment."'
    what: The leg is broken. Badly set, it slows the party by an hour in each day.
    checks:
      - approach: medicine
        why: to set it
        success: <patron> can keep up, on a crutch made from a rotor.
        failure: It takes two hours, and a litter.
        hours: 2
  - id: shell
    name: The one that did not go off
    kind: obstacle
    say: A warden's rocket is sticking out of the water tank, like a dart. It is fizzing a little.
    what: There is another day's water in the tank, if the rocket can be got out.
    checks:
      - approach: explosives
        why: to draw it
        success: You have the water, and a warhead.
        failure: You get clear, with <hurt>, and it rains briefly.
things:
  - id: locker
    kind: container
    name: The emergency locker
    look: The crash has bent its door.
    goods: {water: 1, medicine: 1}
