shape: siege
themes: [explore, retrieve]
climates: [desert, ice, volcanic]
titles:
  - What the Door Was For
  - Trench Nine
  - The Long Night at <site>
versions:
  - site: Tell Amber
    relic: a black rod that is always pointing at the same star
  - site: the Singing Mound
    relic: a glass seed with a whole coastline inside it
  - site: Kiln Hill
    relic: a bronze mask, made for a face with no eyes
sites: [opening, vault, outcamp, lair]
gang: the hired guns
one: Hired gun
robot: Boring machine
robot_model: heavy-duty
ranks:
  gang: Odd bits of armour, <badge> on a rag, and a look of not having slept since meeting the client.
  robot: A drill on legs, of no make that you know. It is slightly wet.
  enemy: It is <horror>.
briefing: Doctor <patron.full> has been digging at <site>, in <region>, and has found a door nine thousand years
  old. Yesterday it opened. Behind it was <relic>. Within the hour something came down behind the ridge without
  lights, and by morning the relic had been stolen, the radio jammed, and the camp ringed by <gang>. You came
  with the supplies. The strangers want the rest of what is under the hill, and have given the diggers <hours>
  hours to walk away. Nobody believes that they would be let walk far.
before: The hill is a gun, built by a dead people for use against <enemy>, and the relic is its key.
  <villain.full>, the expedition's sponsor, has been paid for years to watch for it. The ship behind the ridge
  is a scout of <enemy>, and <gang> did not know who had hired them until it landed.
plan: <villain> will clear the camp, so that the clients can take the hill apart and learn how to beat the
  others like it.
twist: The gun still works, and does not need its key to fire once. It only needs somebody to understand the
  pictures.
goal: 'Keep the hill and the diggers from <enemy>: beat off the last attack, or take back the relic from their ship.'
obstacles: Three attacks, each less human than the last; a camp of scholars; a hill that nobody can read; and a
  sponsor who knows every inch of the defences, having paid for them.
course: The party prepares the camp, and explores the hill for something to fight with. First come the
  hirelings, then the machine, and then the clients. The scout ship can be raided at any time, and is emptiest
  during an attack.
countdown: The time to walk away runs out
hours: 20
deadline: The last attack begins. If it is beaten off, the scout ship destroys itself, and leaves the relic in
  the ashes.
ally: student
faction: <enemy>
people:
  patron:
    role: an archaeologist
    look: Is the colour of the site, and carries a very small brush as others carry a gun.
    motive: Has waited forty years for one good door.
    reaction: Would rather die than see a wall damaged, and has to be reminded that the others would not.
    title: Doctor
    attitude: helpful
  villain:
    role: the expedition's sponsor
    look: Wears a white suit that the dust does not seem to settle on.
    motive: Has been promised a world to be curator of.
    reaction: Charming over the loudhailer, and calls each digger by name.
    fights: leader
    temper: trader
    attitude: hostile
  lieutenant:
    role: the captain of the hirelings
    look: Keeps looking back at the ridge.
    motive: Took the job for a claim-jumping, and would give a good deal to be out of it.
    reaction: Fights because of what is behind. Can be turned by anyone who seems likely to win.
    fights: pirate
    temper: fighter
    attitude: wary
  student:
    role: the expedition's youngest member
    look: Has been given all the washing of potsherds, and has noticed something.
    motive: To be allowed to finish a sentence.
    reaction: Is right, apologetically.
    temper: joker
    attitude: friendly
rule:
  name: Reading the hill
  text: Each room of the hill that is studied for an hour gives one picture. With two, the gun can be fired
    once, and takes three off any attack. With all three, it can be aimed at the ship, which ends the matter and
    loses the relic.
rumours:
  - The jamming stops for ten seconds, and a voice from <fleet> says, "...say again your..."
  - A digger has started walking towards the ridge, smiling, and has to be sat on.
  - The cook has been using a nine-thousand-year-old shield as a frying pan. It stops anything.
  - The loudhailer offers a professorship to whoever opens the gate. Two people look thoughtful.
  - One of <gang> crawls in, asking to be taken prisoner. He has seen the clients eat.
  - The hill hums, and every loose stone in the camp turns to face the ridge.
ends:
  - text: The pictures in the hill show eleven more like it, on eleven worlds. One has been crossed out,
      recently.
    thing: the hill that was crossed out
    answer: <backer> found that one, and sold it whole. The bill of sale says where the next is.
  - text: The scout ship sent one message before the end, and it was answered from inside <port>.
    thing: the answer from town
    answer: <backer> sent it, and has been carrying on the sponsor's work with a better cover. The code book is
      here.
timers:
  - id: second-attack
    name: The ground begins to shake
    amount: 13
    unit: hours
    text: The water in every cup shivers for ten minutes first.
    event: opening-below
    stopped_by: [goal]
    secret: true
strike:
  name: Claim jumpers
  kind: obstacle
  say: Figures are coming down from the ridge, by short rushes. They seem less afraid of you than of being slow.
  what: This is the first attack. The trenches take one off it.
  react: They go to ground as soon as they decently can.
  foes: [second, gang few]
  distance: 50
late:
  name: The clients
  kind: obstacle
  say: The hirelings have all gone. A white suit is walking across the open ground, and on either side of it the
    dust is moving in long, smooth curves.
  what: This is the last attack. The floodlights take one off it, and so does each other job that is not yet
    spent.
  react: They do not retreat. <villain> does, and is not allowed to.
  foes: [villain, enemy many]
  distance: 40
  gives: [goal]
