role: a big-game hunter
motive: Has shot one of everything on <planet>, and is bored.
reaction: Lazy and deadly. Cares for nothing but an old, half-blind hound.
habit: a necklace of teeth, and dog hair on everything
lever:
  name: The hound
  text: <second>'s old hound did not run away. The night guards dumped it for barking, and a farmer outside
    <port> has it safe. It answers to Duchess.
gate:
  name: The open ground
  kind: obstacle
  say: The last hundred metres have been cleared of cover. A shot kicks dust over your boots, and a voice
    drawls, "That one was manners."
  what: <second> watches the approach to <lair> from a hide. Darkness, smoke or a decoy gives <bonus>.
  react: <second> gives up with good grace to anyone who gets within arm's reach.
  checks:
    - approach: sneak
      why: to stalk the stalker
      success: You come up behind the hide. <second> applauds.
      failure: You are seen halfway, and must fight from there.
      peace: true
  foes: [second, gang few]
  distance: 100
turn:
  name: Duchess
  kind: boon
  say: You call out the name. After a long pause, a bush stands up. "Where?" it says.
  what: <second> leaves at once to fetch the hound, and puts a shot through the alarm bell on the way.
  needs: [the-lever]
fights: scout
temper: fighter
attitude: wary
