shape: mystery
themes: [information, criminals, mad-scientist]
titles:
  - The <sickness>
  - A Spoonful Every Morning
  - Patient Zero
versions:
  - sickness: Grey Shakes
    symptom: tremble and lose their colour
  - sickness: Drowning Cough
    symptom: wheeze as if under water
  - sickness: Glass Fever
    symptom: burn, and cannot bear the light
sites: [opening, charity, waterworks, bakery, lair]
gang: the night carters
one: Night carter
boss: the Supplier
robot: Vat robot
robot_model: maintenance
ranks:
  gang: A cloth over the mouth, and <badge> chalked on the back of a sacking cape.
  robot: Furred all over with grey mould, and holding a paddle.
briefing: 'Three hundred people in <port> have the <sickness>. They <symptom>. The council blames the tinkers camped
  outside the town, and in <hours> hours will vote to burn them out. The health officer, <patron.full>, has never
  found a germ, and thinks that it is being given to people. Only three things reach every sick house: the free tonic
  of <giver.full>, the water of <engineer.full>, and the bread of <baker.full>. All three are delivered by <gang>.
  Find out which it is, and prove it before the vote.'
before: <villain.full> found a mould that makes people ill, grows it at <lair>, and puts it in <carrier>. <villain.he> <why>
  The carrying is done by <gang> under <second.full>, who know their employer only as <boss>. The other two
  suspects are innocent, and each has something else to hide.
plan: <scheme>
twist: It is not catching, and never was. Anyone who goes without <carrier> for three days is cured. The tinkers
  are well because nobody will give them anything.
goal: Name the poisoner to the council, with proof, before it votes.
obstacles: Three respectable liars; a town that wants somebody to burn; and a poisoner who can reach anything
  that the party eats or drinks.
course: "The ward gives three facts: who was spared, what was left on the dead nurse's sleeve, and when the cases
  rise. Each suspect has a secret, but only the culprit fits the facts. The party can win at the vats, by force or
  by the records, or before the council."
countdown: The council votes
hours: 25
deadline: The camp is burned, and the sickness goes on. Proof that comes later still stops it, for half pay.
ally: tinker
faction: the town council of <port>
people:
  patron:
    role: the health officer
    look: Has a map of the town with three hundred pins in it, and some in one cuff.
    motive: Has been told to find a germ or another job.
    reaction: Exact and unpopular. Will believe anything that comes with a sample.
    attitude: helpful
  giver:
    role: the founder of a charity
    look: Is dressed very plainly, by a very good tailor.
    motive: Waters the tonic, and keeps the difference.
    reaction: Saintly, until the books are mentioned.
    fights: leader
    temper: trader
    guilt:
      carrier: the free tonic
      why: was a failed chemist whom nobody noticed, and is now the best-loved person on <planet>.
      scheme: After the vote <villain> will be made Commissioner of Health, and the tonic will be compulsory.
      spared: those who are too proud to take charity
      trace: a smear of sticky red syrup
      peak: the day after the charity's rounds
  engineer:
    role: the engineer of the waterworks
    look: Wears waders to dinner, and taps every pipe in passing.
    motive: Has been forging the purity tests for years, since the machine broke.
    reaction: Gruff, and takes any question about water as an insult.
    fights: soldier
    guilt:
      carrier: the water of the east main
      why: has begged for a new filter house for twenty years, and decided to show them what happens without
        one.
      scheme: After the vote <villain> will turn it into every main, and be given whatever it costs to stop.
      spared: those who have a rain barrel or drink only beer
      trace: a smear of blue pipe grease
      peak: the day after the mains are flushed
  baker:
    role: the owner of the bakery
    look: Is floury, jolly, and never seen to blink.
    motive: Has been leaving bread for the tinkers by night, which would ruin the business.
    reaction: Presses buns on everyone, and talks to avoid saying anything.
    fights: pirate
    temper: joker
    guilt:
      carrier: the cheap brown loaf
      why: has an option on the tinkers' field from <corp>, worth a fortune if it should fall empty.
      scheme: After the vote <villain> will sell the field, and let a few more die so that it does not stop too
        neatly.
      spared: those who cannot eat bread, and babies
      trace: a smear of raw dough
      peak: the day after the big bake
  lieutenant:
    role: the foreman of the carters
    look: Has a whip, and no animal.
    motive: Has guessed what is in the drums, and has asked for a rise.
    reaction: Insolent. Has never seen <boss>'s face, but knows where the drums are filled.
    fights: thug
    attitude: hostile
  tinker:
    role: the tinkers' spokeswoman
    look: Mends something of yours while she talks, and hands it back.
    motive: Has been burned out of four towns, and is tired.
    reaction: Expects nothing, and notices everything.
    human: true
    sex: she
    attitude: wary
rule:
  name: Something you ate
  text: Ask the players, lightly, what their characters eat and drink. Whoever has <carrier> must pass <check
    endure> five hours later, or be at <penalty> on everything for a day. That is a clue too.
rumours:
  - A crowd is making torches in the square, and somebody is selling the rags.
  - A traveller for <corp> is offering a cure at <reward> a bottle. It is the same as the tonic, with a better
    label.
  - A dog that begs at every door has got it. A cat that eats only mice has not.
  - A <lawman> has orders not to interfere in a local vote, and is cleaning a riot gun very slowly.
  - A cart goes by at night with its wheels wrapped in sacking. It leaves a smell of cellars.
  - A prisoner in the town jail, who is on nothing but soup from home, is the only one there who is well.
ends:
  - text: The first culture of the mould came by post, with instructions, from someone who signed as "a
      well-wisher".
    thing: the well-wisher's parcel
    answer: <backer> has sent such parcels to people with grievances on nine worlds, to see which grows best.
      The mailing list is here.
  - text: One patient recovered overnight, and has not been seen since.
    thing: the patient who got better
    answer: <backer> has that patient, whose blood is the cure, and is waiting for the price to rise.
strike:
  name: With the town's thanks
  kind: obstacle
  say: A hamper has been left for you, with a card. While you are reading it, a cart backs across the end of the
    street.
  what: Everything in the hamper has ten times the usual dose. The carters have come to take away whoever has
    eaten.
  react: They expected the party to be lying down, and have little heart for it standing up.
  foes: [gang few]
  distance: 12
  checks:
    - approach: command
      why: to invite them to share it
      success: They back away from the hamper, which tells you something.
      failure: They bring out their hooks.
      peace: true
late:
  name: Carried unanimously
  kind: excitement
  say: A bell rings at the town hall, and there is a cheer. Soon afterwards the sky to the west turns orange.
  what: <tinker> has got most of her people into the ditches. They will be hunted at dawn.
