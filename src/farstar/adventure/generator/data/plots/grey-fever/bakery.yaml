suspect: baker
names:
  - The Cottage Loaf
  - The Steam Bakery
purpose: To question the maker of the bread.
look: It is warm, golden, and smells like being forgiven. Behind the shop, ovens go back for fifty metres.
inhabitants: <baker>, and a row of kneading robots.
features: Everyone who comes in is given a bun, and watched until it is eaten.
onward: [charity, waterworks]
events:
  - id: sacks
    name: Forty loaves short
    kind: puzzle
    say: '"Out at night? Me? Have another bun," says the baker. There is fresh mud on the delivery <bike>.'
    what: The kneading robots count every loaf, and know that something goes out of the back door after dark.
    guilty: They have also been told to leave the brown dough alone for ten minutes, with the lights off.
    checks:
      - approach: robot
        why: to get the count from a kneader
        success: <baker> turns the sign to CLOSED.
        failure: It kneads you, for <hurt>, and <baker> owns up while pulling you out.
        wins: [story]
        anyway: [story]
clues:
  story:
    name: The baker's account
    text: '"I take them to the tinkers. Brown loaves, forty a night, for months. If the town knew, I should be finished.
      I was there last night." <tinker> agrees, and none of her people is ill.'
    guilty: "\"I go for rides. I like to look at the tinkers' field, it is a lovely site. Give them bread? I should
      think not. I finish the brown dough myself.\" <baker> eats only white, and one cuff has been newly mended."
