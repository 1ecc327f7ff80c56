shape: mystery
themes: [criminals, information, retrieve]
titles:
  - Nobody Leaves the <ship>
  - Death in First Class
  - The Diplomatic Bag
versions:
  - ship: Empress of Night
    papers: the names of every agent that <state> has among the pirates
  - ship: Halcyon Days
    papers: the plan of the minefields that keep out <enemy>
  - ship: Duchess of Lyra
    papers: a treaty that would stop a war between <corp> and <rival>
sites: [opening, bureau, suite, club, lair]
gang: the baggage handlers
one: Baggage handler
boss: the Passenger
robot: Luggage robot
robot_model: heavy-duty
ranks:
  gang: A peaked cap with <badge>, and a hook.
  robot: It has been throwing suitcases for thirty years, and has never once been gentle.
briefing: "The <liner> <ship> landed this morning with a government courier dead in a locked cabin. The case that
  was chained to the courier's wrist is empty. It held <papers>. <patron.full> of <law> can hold the ship for <hours>
  hours, and no longer. Only three people had cabins on that passage: the purser, <purser.full>; the singer <diva.full>;
  and Colonel <colonel.full>. Nothing has left the ship but the luggage, which <gang> have taken to the bonded shed.
  Find the killer, and the papers."
before: <villain.full> killed the courier, and locked the door afterwards <method>. <villain.he> <why> The papers went ashore
  in a trunk, and <second.full> is minding it at <lair> for a client known as <boss>. The other two suspects are
  innocent, and each has something else to hide.
plan: When the ship is released, <villain> will walk down the ramp, claim a trunk, and meet a buyer from
  <enemy>.
twist: 'The courier knew that someone was coming, and spent the last minute of life leaving a clue in the one place
  that the killer would not tidy: the order for breakfast.'
goal: Name the courier's killer, and get back the papers, before the ship is released.
obstacles: A locked room; three people who are used to being believed; <gang>, who are paid to lose things; and
  a killer who has done this before.
course: 'The cabin gives three facts: how the door was locked, what made the wound, and what the courier ordered.
  Each suspect has a secret, but only the culprit fits. The luggage tags lead to the shed, where the party can win
  by force or by finding the right trunk.'
countdown: The ship is released
hours: 15
deadline: Four hundred passengers go down the ramp. The trunk can still be caught at the shed within the hour,
  for half pay.
ally: steward
faction: the spies of <enemy>
people:
  patron:
    role: a <lawman>
    look: Has had eleven calls from important people since breakfast, and keeps them in a hat.
    motive: Trained with the courier.
    reaction: Can give the party a badge and nothing else.
    temper: fighter
    attitude: helpful
  purser:
    role: the ship's purser
    look: Is buttoned, braided and faintly damp.
    motive: Lets empty cabins to stowaways, by the night.
    reaction: Smooth, and answers every question with a regulation.
    fights: pirate
    temper: trader
    guilt:
      method: with a pass key
      why: has opened the passengers' mail for twenty years, and at last found something worth retiring on.
      door: The lock was turned from outside, with a key that fitted. There is not a scratch on it.
      wound: a thin, flat blade, like a paper knife
      order: '"Two eggs, and the BILL, the BILL, the BILL."'
  diva:
    role: a famous singer
    look: Arrives some time before the last of the draperies.
    motive: Lost the voice two years ago, and has been miming to a machine.
    reaction: Treats the inquiry as an interview.
    fights: scout
    temper: joker
    guilt:
      method: by a loop of harp string
      why: has sung in every capital, slept in every embassy, and been paid by the other side throughout.
      door: The bolt was drawn from outside, with a loop of fine wire. It has left a groove.
      wound: a long, round spike, like a hatpin
      order: '"Two eggs, and a CANARY."'
  colonel:
    role: a retired hero
    look: Has a great many medals, and a sword cane.
    motive: Was a cook, and bought the medals with the coat.
    reaction: Barks. Tells of battles, and gets the dates wrong.
    fights: soldier
    temper: fighter
    title: Colonel
    guilt:
      method: with a commando's magnet
      why: was left behind in a retreat, was mended by the enemy, and has been grateful ever since.
      door: The bolt was slid from outside, with a strong magnet. It still picks up pins.
      wound: a three-edged blade, like a sword cane's
      order: '"Two eggs, with SOLDIERS."'
  lieutenant:
    role: the foreman of the bonded shed
    look: Is as wide as a wardrobe, and has a label on one ear.
    motive: Loses things to order, at a fixed tariff.
    reaction: Has never seen anything, and cannot read.
    fights: thug
    attitude: hostile
  steward:
    role: the cabin steward
    look: Is very young, and has been sick twice.
    motive: Found the body, and is going to be blamed for it.
    reaction: Remembers everything, if only somebody would stop shouting.
    young: true
    attitude: friendly
rule:
  name: Important people
  text: Each time that the party accuses, searches or manhandles a passenger without something to show for it,
    somebody calls the governor, and an hour comes off the deadline.
rumours:
  - The passengers have formed a committee, and it would like a word. Getting away takes an hour, or <check
    command>.
  - A child has been keeping a list of who went along the passage, and will swap it for a go with a gun. It
    clears one innocent suspect.
  - A director of <corp> offers <reward> each to be let off the ship now, and is only late for lunch.
  - A <car> with dark windows has been waiting outside the bonded shed since before the ship landed.
  - The ship's cat has come out of the courier's cabin by a way that nobody knew of. It is too small for anyone
    else, and wastes an hour.
  - A mystery writer in second class has solved it, and is telling everyone that it was <patron>.
ends:
  - text: The courier's case had a second, secret pocket, and that was empty before the voyage began.
    thing: the empty pocket
    answer: <backer> emptied it at the ministry, and sent the courier out to be killed so that the loss would be
      put down to that. The contents are here.
  - text: The buyer's <car> was found with its motor running, and its seats wet.
    thing: the wet seats
    answer: The buyer was one of <enemy>, and <backer> was driving. They have been doing business ever since,
      and this is the order book.
strike:
  name: Mind your backs
  kind: obstacle
  say: There is a rumble, and a loaded baggage train comes round the corner with nobody driving it. Some
    handlers are strolling along behind.
  what: <boss> has asked for the party to be mislaid. The handlers will finish whatever the train starts.
  react: They claim that it was an accident, and stop when there are witnesses.
  foes: [gang few]
  distance: 10
  checks:
    - approach: agility
      why: to get aboard and brake
      success: The handlers remember another job.
      failure: It catches you for <hurt>, and they close in.
      peace: true
late:
  name: Thank you for travelling with us
  kind: excitement
  say: A gong sounds, and the ramp goes down. All three of your suspects nod to you as they pass. One of them
    winks.
  what: It was <villain>, who is strolling towards <lair>.
