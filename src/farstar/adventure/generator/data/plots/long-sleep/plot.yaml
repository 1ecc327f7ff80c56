shape: trail
themes: [mad-scientist, rescue, criminals, information]
sites: [opening, secret, lair]
titles:
  - The Long Sleep
  - Lullaby for <port>
  - Wake Me in a Century
versions:
  - doom: a killing flare
    gauge: solar telescope
  - doom: a plague in the soil
    gauge: culture counter
  - doom: a swarm of comets
    gauge: deep-sky radar
gang: the orderlies
one: Orderly
robot: Nursing robot
seconds: [gambler, clerk, mechanic]
briefing: "Three farms in <region> have been found with everyone in them asleep, cold to the touch and impossible
  to wake. This morning every radio in <port> carried the voice of Doctor <villain.full>: \"Do not be afraid. In <hours>
  hours you will all be safe. Please lie down somewhere comfortable.\" The town's physician, <patron.full>, was once
  the doctor's pupil. <patron.he> wants the thing stopped, and the way to wake the sleepers found."
before: Doctor <villain.full> once gave a warning too late, and a colony died. Now <villain.his> <gauge>
  foretells <doom>, and the council has laughed at <villain.him>. <villain.he> has built a transmitter that puts
  living things into cold sleep, and tried it on three farms. <villain.his> steward, <second.full>, has hired
  <gang> to help.
plan: <villain> will put all <port> to sleep for a hundred years. One sleeper in five will never wake, which
  <villain.he> thinks a fair price.
twist: There is no danger. <second> has rigged the <gauge>, and has <truck>s waiting to strip the sleeping town.
goal: Stop the transmitter before it reaches <port>, and get the signal that wakes the sleepers.
deadline: <port> falls asleep, and the looting starts. The waking signal still works, but some never wake, and
  the pay is halved.
countdown: The town is put to sleep
late:
  name: Good night
  kind: excitement
  say: <patron> is on the radio, giving you the news. "There is a sort of humming," <patron.he> says. "It is
    really rather..." The channel stays open. Someone is snoring.
  what: The beam is aimed at <port>, and misses the party. It comes from <lair>, and any radio now gives the
    bearing.
people:
  patron:
    role: physician of <port>
    look: Has a stethoscope in one pocket and a sandwich in the other, and mixes them up.
    motive: To wake nineteen patients, and to save <patron.his> old teacher from being shot.
    reaction: Practical and short of time. Begs the party to talk before they fire.
  villain:
    role: a physicist of cold sleep
    look: Wears a cardigan with frost on it, and tucks in anyone who stands still.
    title: Doctor
    fights: scientist
    motive: Never again to be too late.
    reaction: Gentle, and quite deaf to argument. Calls everyone "my dear". Respects only data.
  aide:
    role: the doctor's assistant
    look: Has icicles in unlikely places, and a very good memory.
    motive: Noticed that the readings repeat, and made the mistake of telling <second>.
    reaction: Wakes in the middle of a sentence, and finishes it.
    attitude: friendly
rule:
  name: The lullaby
  text: 'The transmitter is tested every five hours. Anyone in <region> must then pass <check endure> or be drowsy,
    at <penalty> on all checks for an hour. Inside <lair> the test comes every ten minutes. Loud, irregular noise
    gives <bonus>, as the party may notice: the one farm hand who stayed awake was practising the drums.'
signs:
  - Birds lie asleep on the ground, furred with frost. Someone has tucked a cloth over them.
  - <second> has hired twelve empty <truck>s for the day after the town is to fall asleep.
  - A street plan of <port> has the bank and the jeweller's ringed. It is not in the doctor's writing.
  - Two printouts from the <gauge>, dated a month apart, match in every wiggle.
rumours:
  - A <truck> idles across the track, with its driver asleep at the wheel and frost on the glass.
  - The doctor comes on the radio to read the town a bedtime story, and weeps before the end.
  - A <lawman> has gone ahead of the party, and is found asleep on a moving <bike>, going round in a wide
    circle.
  - A dealer from <rival> is already pricing the town's machinery, from a list that <second> sent.
  - A brass band is marching out of <region>, playing as badly as it can. It is the only village still awake.
  - A herd lies in the road like boulders. Going round takes [[1d3]] hours, and going over takes nerve.
ends:
  - text: One sleeper in the doctor's ward is on no list, and wears a uniform two hundred years old.
    thing: the nameless sleeper's identity disc
    answer: The sleeper guarded a military cache, which <backer> found first and has been spending. The other
      half of the disc is here, with the sleeper's name.
  - text: The doctor's notes thank an unnamed colleague for the one equation that made it work, and it is not in
      any known notation.
    thing: the borrowed equation
    answer: <backer> had the equation from <enemy>, and was told whom to give it to. There are four more here,
      each with a scientist's name pinned to it.
ally: aide
faction: <rival>
ranks:
  gang: A white smock over body armour, and earphones that rattle. The smock bears <badge>.
  robot: Soft-wheeled and soft-voiced, with a syringe in each of six hands.
obstacles: <gang>, under <second.full>; a sound that nobody can stay awake through; and a kind old genius who
  will kill one in five to save the rest.
course: The ward gives the first lead, and the trail runs by way of the observatory to the transmitter. At the
  observatory the party learns that the doctor has been fooled. It can win by force, by changing the signal, or
  by showing <villain> the two charts.
strike:
  name: A house call
  kind: obstacle
  say: A white van draws up, and people in smocks get out with stretchers. There is one for each of you, with
    your name on it.
  what: The doctor has heard that the party is overtired. The van has a repeater on its roof.
  react: They mean to take the party alive, and leave if the repeater is broken.
  foes: [gang few]
  distance: 15
  checks:
    - approach: endure
      why: to stay awake long enough to hit the repeater
      success: It dies with a yawn, and they drive off.
      failure: The fight begins with you at <penalty>.
      peace: true
back:
  name: The cold drain
  kind: boon
  say: A pipe as high as your chest comes out of the hillside, bearded with ice. Far up it, something is
    thumping like a slow heart.
  what: It leads to <@generator>, behind <second>, and is flushed with coolant every few minutes. The thumps
    give the time.
  checks:
    - approach: reason
      difficulty: easy
      why: to count the beats between flushes
      success: The party comes out dry, and has surprise in its first fight.
      failure: The last one in is caught by it, for <hurt>.
clues:
  the-back-way:
    name: The coolant drain
    text: A drain runs from the generator room at <lair> to the open hillside. It is empty for forty beats in
      every fifty.
  the-password:
    name: The night nurse's word
    text: Orderlies at <lair> greet each other with "Sleep well", and answer, "Not yet." It gives <bonus> on any
      check to get past <second> or a guard.
