extra: true
names:
  - The ice fishers' camp
  - Nine Holes
purpose: To be helped by people with reason not to.
look: Hide tents stand round a hole in the ice. Everyone comes out smiling, until they see who is with you.
inhabitants: <local>, and twenty fishers who are on no census.
features: They have dogs, sledges and fish. One of the dead was theirs.
onward: [lair]
people:
  local:
    role: the head of the camp
    look: Has a face like a walnut, and a harpoon for a walking stick.
    motive: Lost a daughter to the prisoner.
    reaction: Feeds the party first, and asks for the prisoner afterwards.
    temper: fighter
    attitude: wary
events:
  - id: claim
    name: One of the names
    kind: obstacle
    say: The old fisher says a name, and waits. The prisoner says the next one, and the next, and goes on.
    what: The fishers want to put <prisoner> down the hole. They might settle for whoever gave the order.
    checks:
      - approach: persuade
        why: to promise them the other one
        success: They drive you to within sight of the station, which saves five hours.
        failure: You leave at harpoon point, and lose two hours going round.
        hours: 2
things:
  - id: fish
    kind: container
    name: A bale of dried fish
    look: It is put outside the tent for you, whatever else happens.
    unlocked: true
    goods: {food: 2}
