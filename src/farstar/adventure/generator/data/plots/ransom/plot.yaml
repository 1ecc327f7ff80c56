shape: break-in
themes: [rescue, criminals]
titles:
  - A Ransom in Small Notes
  - The Heir of <port>
  - Proof of Life
versions:
  - business: water company
    cause: the dry villages
    wrong: whose wells the company shut off
  - business: ore line
    cause: the pit widows
    wrong: whom the company never paid
  - business: land bank
    cause: the tent farmers
    wrong: whom the company evicted
sites: [opening, squat, chandler, lair]
gang: the kidnappers
one: Kidnapper
robot: Jailer robot
ranks:
  gang: Spacer's tattoos, among them <badge>, and boots taken from someone else.
  robot: It came with the ship, and still wishes the prisoners a pleasant voyage.
briefing: <heir.full>, nineteen years old and heir to the <business>, was dragged from a party four nights ago.
  The first ransom note was almost polite. The second asked ten times as much, gave <hours> hours from now, and
  came with a bloodied sleeve. It is signed by the pirate <villain.full>, who has never yet returned a hostage,
  and who is not even hiding. The pirate's ship is on the landing field, under a foreign flag that <law> may not
  touch. <patron.full> would like you to touch it.
before: <heir> staged the kidnapping with a student friend, <friend.full>, to raise money for <cause>, <wrong>.
  They hired some rough types to make it look real. The rough types told <villain.full>, who made it real.
plan: <villain> will take the ransom aboard, lift off, and put the hostage out of the airlock at the first quiet
  moment.
twist: The victim planned the crime. <villain> holds <heir>'s signed plan, and has convinced <heir.him> that
  home means prison, so <heir.he> may not want to be rescued.
goal: Bring <heir.full> off the ship alive before she lifts.
obstacles: A ship with one door, and <gang> behind it; <second.full>, who hears everything; a hostage who will
  not come; and a pirate who has scuttled two ships sooner than lose them.
course: The friend has the truth and the chandler has a way aboard. On the ship the party must deal with the
  scuttling charge before it is noticed, and then talk <heir> into leaving. <villain> is between the brig and
  the door.
countdown: The ship lifts
hours: 25
deadline: The ransom goes aboard and the ship lifts. She must refuel in orbit, which gives a last chance by
  shuttle, for half pay.
ally: heir
faction: the pirate brotherhood
people:
  patron:
    role: the owner of the <business>
    look: Signs things while talking, and has signed the tablecloth.
    motive: Cannot remember when they last spoke without shouting.
    reaction: Gives orders, and then says please. Told the truth, <patron.he> is silent, and then asks about
      <cause>.
    human: true
  villain:
    role: a pirate captain
    look: Wears a hostage's ring on every finger that will take one.
    motive: A name for never giving anything back is worth more than any one ransom.
    reaction: Soft-spoken and attentive. Makes one threat, and carries it out.
    fights: pirate
    temper: fighter
    attitude: hostile
  lieutenant:
    role: the ship's mate
    look: Goes barefoot, so as to feel who is walking where.
    motive: Is owed a ship by <villain>, and has been for six years.
    reaction: Says nothing, and is behind you. Can be bought with the captain's chair.
    fights: pirate
    attitude: wary
  heir:
    role: the hostage
    look: Is still in party clothes, less one sleeve.
    motive: To have done one thing that was not bought for <heir.him>.
    reaction: Ashamed, and so very rude.
    kin: patron
    attitude: wary
  friend:
    role: a student of economics
    look: Has a black eye, and a leaflet for every occasion.
    motive: To get <heir> back without anyone's finding out whose idea it was.
    reaction: Bolts, and then confesses in footnotes.
    temper: joker
rule:
  name: A ship is a drum
  text: Every shot and every dropped spanner is heard all over the hull. Any fight aboard warns <villain> once,
    unless the pumps are running, as they do for the first ten minutes of each hour.
rumours:
  - A <lawman> is sitting just outside the painted line round the ship, and says that it would be a pity if
    someone were to chase a suspect across it.
  - One of <gang> is at the pawnshop, with a pair of dancing shoes.
  - A delegation from <cause> has had an unsigned promise of a great deal of money, and wants to know whom to
    thank.
  - The ship has ordered fuel for a long voyage, and rations for one fewer than she has aboard.
  - An insurer from <corp> offers to pay the party not to go, since a dead hostage comes cheaper than a damaged
    field.
  - The parent of an earlier hostage has come a long way to stand at the fence, and can draw the lower deck from
    a letter.
ends:
  - text: One of the captain's rings belonged to a hostage who is supposed to have come home safely.
    thing: the wrong ring
    answer: The one who came home was a substitute, trained by <backer>, and has since inherited. The real one's
      message is here.
  - text: The ship's foreign papers are perfectly genuine, and were signed last week.
    thing: the pirate's papers
    answer: <backer> is the consul who sells them, and has a drawer of them ready made out. One is for a
      warship.
strike:
  name: A second sleeve
  kind: obstacle
  say: A messenger hands you a small, damp parcel, and steps back. So does everyone else in the street, but for
    three or four.
  what: The parcel holds the other sleeve, and a list of the party's names. <villain> likes to thin out rescuers
    early.
  react: They want to leave one of the party hurt, as a message, and then go.
  foes: [gang few]
  distance: 10
  checks:
    - approach: command
      why: to send a message back
      success: They take it, and walk away a little fast.
      failure: They have brought their own.
      peace: true
late:
  name: Lift-off
  kind: excitement
  say: Every window in town begins to buzz. A light climbs from the landing field, and a single dancing shoe
    comes down in the street.
  what: <patron> has paid. The fuel tender goes up in an hour, and its pilot can be persuaded.
