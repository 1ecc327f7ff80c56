names:
  - The Hanging Town
  - The place with no name yet
purpose: To meet a people, and persuade it to be discovered.
look: You have been walking through it for ten minutes before you see it. There are streets, all made of
  <craft>, and every doorway has somebody in it.
inhabitants: Three hundred of <folk>, and <hermit>.
features: Guests are given all the food and water that they can carry, and are watched to see what they do with
  it.
onward: [bridge, lair]
events:
  - id: surveyor
    name: You saw nothing
    kind: obstacle
    say: '"That is far enough," says someone with a rocket. "You found a swamp. It was horrible. You are going home
      to say so."'
    what: <hermit> has not heard about the claim, and has to be brought to see what a year of silence has done.
    checks:
      - approach: empathy
        why: to say it without blame
        success: <hermit> sits down, and then offers to interpret.
        failure: It takes three hours of shouting, and <hermit> will not come.
        hours: 3
  - id: hello
    name: How do you do
    kind: puzzle
    say: The oldest of them comes forward, and says something <speech>. Then it waits. Three hundred others wait
      too.
    what: Any honest try will do. It wants to know where the ones who were taken have gone, and will come along
      to ask.
    checks:
      - approach: science
        why: to work out the grammar
        success: You say, "I am a large friend," and there is applause.
        failure: You say something about its mother. It takes two hours to put right.
        wins: [envoy]
        anyway: [envoy]
        hours: 2
things:
  - id: gifts
    kind: container
    name: The guest gifts
    look: They are wrapped in leaves, and each has your portrait on it.
    unlocked: true
    goods: {water: 2, food: 2}
clues:
  envoy:
    name: The envoy
    text: The eldest of <folk> will go with you to <lair>. It has one question, and has been practising it in
      <hermit>'s language.
    to: [lair]
