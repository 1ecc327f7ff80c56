names:
  - The Dented Kettle
  - Ma Gantry's
  - The Last Drop
marks:
  - a neon teapot on a pole
  - a stuffed monster on the roof
  - a porch made from a shuttle's wing
lure: where <gang> drink on their night off
look: <truck>s are nosed up like piglets around a roadhouse, under <mark>. Somebody inside is murdering a song.
inhabitants: <local>, a dozen hauliers, and a table of <gang>, off duty.
features: Guns are left in a barrel at the door. Beds are clean, and cost a few coins.
people:
  local:
    role: a singer
    motive: Was engaged to <second>, and is still owed for the cake.
    reaction: Tells everything to anyone who listens to a whole song.
events:
  - name: The house champion
    kind: excitement
    say: The biggest person you have ever seen, wearing <badge>, plants an elbow on your table. "Strangers
      wrestle," the giant says. "Loser answers a question."
    what: The giant is honest, and none too quick. Win or lose, the talk afterwards turns to work.
    checks:
      - approach: strength
        why: to put the arm down
        success: The giant answers truly, and buys the drinks.
        failure: You must say why you are here, so <villain> is warned. The giant kindly tells you where to give
          yourselves up.
        wins: [near]
        anyway: [near]
  - name: A song by request
    kind: boon
    say: The singer finishes to total silence, and comes over. "You clapped. Nobody claps. What do you want?"
    what: <local> knows <aid>, and has kept <second>'s letters, which are hidden in the piano that the gang are
      leaning on.
    gives: [aid]
    checks:
      - approach: sneak
        why: to get the letters out during a chorus
        success: The last one has an address.
        failure: The lid slams on your hand for <hurt>, and the party is thrown out.
        wins: [far]
clues:
  near:
    name: The giant's answer
    text: "\"Tomorrow I'm on at <to>. That's <to.lure>. It's <to.way>, and you stop when you get to <to.the-mark>.\""
  far:
    name: The last love letter
    text: '"I cannot marry you this month, as I am wanted at <to>, <to.way>. I think of you whenever I look at <to.the-mark>."'
