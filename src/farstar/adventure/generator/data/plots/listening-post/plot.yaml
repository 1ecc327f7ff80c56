shape: break-in
themes: [information, retrieve, criminals]
titles:
  - The Quiet Room
  - Friends in Low Places
  - A Very Good Listener
versions:
  - front: rest home
    guests: retired officers
    prize: the patrol routes of <fleet>
  - front: health spa
    guests: overworked officials
    prize: the codes of the orbital guns
  - front: gentlemen's club
    guests: ships' navigators
    prize: the jump tables for six systems
sites: [opening, ward, laundry, lair]
gang: the attendants
one: Attendant
boss: the Matron
robot: Masseur robot
robot_model: service
ranks:
  gang: Spotless whites, with <badge> on the collar, and a smile that does not move.
  robot: Its rollers are warm, and could flatten a girder.
  enemy: It is <horror>.
briefing: Three ships have been ambushed by <enemy>, who knew just where to wait. <patron.full> of <law> has
  found one thing that the leaks have in common. Each came a week after a visit to <lair>, a <front> for
  <guests>, where nobody can remember anything but how rested they felt. It has friends too high up for a
  warrant. In <hours> hours it sends off its monthly accounts, by a transmitter far too big for accounts. Get
  in, and bring out the list of who has been talked to.
before: <villain.full> has served <enemy> for twenty years, with open eyes. One of them lives in a tank under
  the building. Each guest is taken down in the night, tells it everything, and is given an order to be obeyed
  when a certain tune is played. This month's report holds <prize>.
plan: <villain> will send the report, play the tune on the public radio, and leave in the confusion.
twist: <patron> stayed there last spring, and is on the list. <patron.he> does not know it, and has been
  reporting the party's plans every night, asleep.
goal: Bring out the list of the guests who have been tampered with, before the report is sent.
obstacles: <gang>, who feel no pain; <second.full>, who never sleeps; a patron who talks in the night; and what
  is in the tank.
course: The patient shows what is done to guests, and that the patron is one. The laundry has a way in. The list
  is in the cellar, with the transmitter and its owner. A party that feeds <patron> a false plan finds the
  guards in the wrong place.
countdown: The report is sent
hours: 30
deadline: The report goes, and the tune is played. Forty trusted people put down their work and go to do
  something else. The list still saves most of them, for half pay.
ally: patient
faction: the agents of <enemy>
people:
  patron:
    role: a <lawman>
    look: Looks wonderfully well, and cannot think why that is worrying.
    motive: Had a brother on the second ship.
    reaction: Sharp by day. Shown the truth, <patron.he> hands over <patron.his> gun and asks to be locked up.
    temper: fighter
    attitude: helpful
  villain:
    role: the manager of the <front>
    look: Has cool, dry hands, and remembers how you take your tea.
    motive: Has seen the other side's fleet, and means to be on the list of those who are kept.
    reaction: Kind to the last. Offers the party a lie-down.
    fights: leader
    attitude: wary
  lieutenant:
    role: the night porter
    look: Blinks about once a minute, as if reminded.
    motive: Was the first to be taken downstairs, and has not been let go since.
    reaction: Obeys. Hearing <second.his> own first name, stops for one turn.
    fights: soldier
  patient:
    role: a guest who went wrong
    look: Has written DON'T LISTEN all over both arms.
    motive: To get the tune out.
    reaction: Is terrified of music, and quite sane otherwise.
    attitude: wary
rule:
  name: The voice
  text: Anyone who hears the thing in the tank speak for a full turn must pass <check reason>, or take it for an
    old friend and stand idle until hurt or shaken. Stopped ears are proof against it, and against the rest of
    the party too.
rumours:
  - A ship's officer is standing in the street in a dressing gown, and cannot say why.
  - The <front> buys two hundred kilos of raw fish a week, and fish is not on the menu.
  - A busker starts a waltz, and three passers-by stop dead until it is over.
  - A director of <corp> sends word that the party is to leave the place alone, in a letter with no expression
    in it at all.
  - Every radio in town buzzes for a second. Somebody is tuning a very large transmitter.
  - A voucher for a free night's stay has been pushed under the party's door, with the right number of names on
    it.
ends:
  - text: The last name on the list has been scratched out, and beside it is written "promoted".
    thing: the name that was scratched out
    answer: <backer> is the one who was promoted, and needs no tune. The letter of appointment is here, on
      something that is not paper.
  - text: The tank had two feeding hatches.
    thing: the second hatch
    answer: <backer> drove the other one away in a fish <truck>, the night before. It has been listening ever
      since, and these are its notes.
strike:
  name: Sleepwalkers
  kind: obstacle
  say: A waltz is playing somewhere. Several people in nightclothes are walking towards you, with their eyes
    shut and their guns out.
  what: Two are attendants and the rest are guests, who must not be killed. The music is coming from a parked
    <car>.
  react: When the music stops, the guests wake up and the attendants leave.
  foes: [gang few]
  distance: 15
  checks:
    - approach: agility
      why: to reach the <car> and stop the tune
      success: They wake, and are dreadfully embarrassed.
      failure: The door is locked, and they open fire.
      peace: true
late:
  name: A request programme
  kind: excitement
  say: '"And now," says the radio, "for all our friends, a waltz." Beside you, <patron> stands up, smiling, and takes
    out a gun.'
  what: <patron> can be overpowered by any two of the party. The staff of the <front> are packing.
