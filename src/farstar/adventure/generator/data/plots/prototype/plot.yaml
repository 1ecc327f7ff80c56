shape: break-in
themes: [retrieve, information, mad-scientist, criminals]
titles:
  - Serial Number One
  - The <item> Affair
  - Fit for Service
versions:
  - item: Sunseed
    device: a <battery> that could run a town
    fault: cracks its casing and floods the street with radiation
    symptom: grows hot and ticks
  - item: Clearwell
    device: an air plant that could supply a whole dome
    fault: begins to give off a scentless poison
    symptom: sweats and smells of almonds
  - item: Featherweight
    device: a lifter that could float a loaded train
    fault: reverses, and crushes whatever is near
    symptom: hums and drags loose metal towards it
sites: [opening, cottage, tavern, lair]
gang: the plant guards
one: Plant guard
robot: Test robot
robot_model: heavy-duty
ranks:
  gang: A grey tunic with <badge> on the pocket, and a lunch box.
  robot: Dented all over from being used to find out what things will stand.
briefing: In <hours> hours <corp> will switch on the <item>, <device>, before nine hundred guests at its works.
  Its inventor, <patron.full>, was dismissed for saying that after long running it <fault>. The director,
  <villain.full>, has had it running for a week, to be sure of a good show. There is only one, and it fits in a
  backpack. Get into the works, shut it down, and bring it out, with the report that says why.
before: A test hand died of the fault, and <villain.full> buried the report along with him. The director has
  since worked out that the thing will last until about ten minutes after the contracts are signed, and has
  arranged to be in a <flyer> by then. <second.full>, the chief of security, has not been told, and will be in
  the front row.
plan: <villain> will take the money, leave the guests to the fault, and blame the inventor for sabotage.
twist: The director is counting on a break-in. The party is to be filmed inside, as the saboteurs, and the film
  is already labelled.
goal: Shut down the <item> and carry it out of the works before the unveiling.
obstacles: Cameras, a vault and <gang>; <second.full>, who is good at the job; and a director who wants the
  party to get exactly halfway.
course: The widow has a pass and the tavern has the shift's secrets. Inside, the office shows that the party is
  expected, which may turn <second>. The test cell is below, and the way out is by the delivery road, at speed.
countdown: The unveiling
hours: 20
deadline: The <item> fails in a full hall. Those who get it out even then save most of the guests, and earn half
  pay.
ally: widow
faction: <corp>
people:
  patron:
    role: the inventor of the <item>
    look: Has burn-spotted fingers, and a pocket full of unanswered letters.
    motive: Built it to do good, and hears it ticking at night.
    reaction: Explains too much. Can talk anyone through the shutdown by <radio>, for <bonus>.
    attitude: helpful
  villain:
    role: the director of the works
    look: Has a smile that was fitted by an expert, and never stands near a window.
    motive: Is four days from an audit.
    reaction: Warm, quick and wholly without limits. Shoots first, and is sorry about it afterwards in writing.
    fights: leader
    temper: trader
    attitude: hostile
  lieutenant:
    role: the chief of security
    look: Carries forty keys, and can name each by its sound.
    motive: Has never lost so much as a spoon from these works.
    reaction: Incorruptible. Changes sides only for proof, and then completely.
    fights: guard
    temper: fighter
    attitude: wary
  widow:
    role: the test hand's widow
    look: Still sets two places, and is cross with herself each time.
    motive: Was told that he was drunk, and he never drank.
    reaction: Shuts the door on anyone from the company, and gives anything to anyone else.
    human: true
    sex: she
rule:
  name: Carrying it
  text: Until it is shut down the <item> <symptom>, and gets worse. Whoever has it and is hit, or falls, must
    pass <check agility>, or everyone within 4 metres takes <harm>. Shut down, it is only heavy.
rumours:
  - A band is rehearsing the company song at the works, and can be heard all over town. It needs a drummer for
    the night.
  - A caterer's <truck> has broken down with nine hundred small pies aboard. Whoever mends it can ride in with
    them.
  - A buyer from <rival> offers <reward> each for the <item>, working, and does not want to hear about any
    fault.
  - A <lawman> asks the party's business, and mentions that the director has already reported a burglary for
    tonight.
  - The birds have left the roof of the works, all together, and are sitting on the town hall.
  - The director's furniture goes by on a <truck>, towards the spaceport.
ends:
  - text: The casing of the <item> is stamped NO. 2.
    thing: the stamp on the casing
    answer: <backer> bought Number One a year ago, and it has been running ever since, somewhere under a city.
      The address is here.
  - text: The director's <flyer> had a flight plan filed for a moon that has no landing field.
    thing: the flight plan to nowhere
    answer: There is a field, and it is <backer>'s. It is where ruined directors go to be given new faces, and
      this is the list.
strike:
  name: A dry run
  kind: obstacle
  say: A <car> with no plates stops across the street. Its windows go down together.
  what: <villain> wants the party frightened into hurrying, and wants some shots of them with guns out. One of
    the passengers has a camera.
  react: They fire high at first, and drive off once they have their pictures.
  foes: [gang few]
  distance: 20
  checks:
    - approach: notice
      why: to see the camera before you draw
      success: You wave at it, empty-handed, and they leave with nothing.
      failure: They get their pictures, and stop firing high.
      peace: true
late:
  name: Ladies and gentlemen
  kind: excitement
  say: Across the town a band strikes up, and there is applause. A <flyer> rises from the roof of the works. The
    applause stops.
  what: There are ten minutes in which to get the <item> out of the hall, and the doors open inward.
