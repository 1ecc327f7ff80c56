names:
  - The Drovers' Camp
  - Nine Wells
  - The Shearing Ground
marks:
  - a ring of orange tents
  - a kite flown day and night from a wagon
  - a gateway made of giant ribs
lure: where <gang> hired a guide
look: Several hundred woolly, six-legged stock animals mill around <mark>. The herders stop work to watch you
  come.
inhabitants: <local> and thirty herders, who have had enough of strangers in <truck>s.
features: No business is done before a meal. A gunshot or an engine near the herd starts a stampede.
people:
  local:
    role: the herders' elder
    motive: <local.his> grandchild guided <gang>, and came home beaten and unpaid.
    reaction: Courteous and unhurried. Judges guests by how they treat animals.
events:
  - name: Stampede
    kind: excitement
    say: A drone marked with <badge> comes in low over the herd. Every head goes up. A small child is playing
      between them and the open gate.
    what: The drone is looking for the party. Shooting it down stops its countdown.
    timer:
      name: The drone finds you
      amount: 3
      text: If the drone is still flying, <villain> is warned.
    checks:
      - approach: agility
        why: to snatch the child clear
        success: 'The herders will do anything for you: their guide tells all.'
        failure: The child is safe, but the rescuer takes <harm>. The guide tells all.
        wins: [near]
        anyway: [near]
  - name: The guest's cup
    kind: puzzle
    say: The elder fills a horn with something grey that is still fermenting. "We sing our maps. Drink, and
      listen, for I sing only once."
    what: 'The song gives a route as the life of one animal: each year is eight kilometres. Whoever empties the horn
      is family, and is told <aid>.'
    checks:
      - approach: endure
        why: to empty the horn
        success: There is cheering.
        failure: You manage it, and are at <penalty> on all checks for five hours.
        wins: [aid]
        anyway: [aid]
      - approach: reason
        why: to follow the song
        success: It comes out as a place.
        failure: It is a lovely song.
        wins: [far]
clues:
  near:
    name: The guide's story
    text: "\"I took them to <to>, <to.way>. It's <to.lure>. When we could see <to.the-mark>, they threw me off the
      <truck>.\""
  far:
    name: The map song
    text: The last verse is new. It tells of <truck>s that go by night to <to>, <to.way>, and of <to.mark>.
