he: [Anders, Bastian, Corin, Davit, Elio, Farid, Goran, Idris, Joren, Kaito, Lazlo, Mateo, Oren, Rafe, Sanjay, Tobias]
she: [Adaeze, Beatrix, Calla, Dagny, Esme, Freya, Hana, Ilse, Juno, Leonie, Maren, Nadia, Odile, Petra, Rosalind,
  Yara]
families: [Abara, Achebe, Brandt, Bellamy, Castellan, Crewe, Dunmore, Delacroix, Eskola, Farrow, Fontaine, Galt,
  Greaves, Hollis, Ibarra, Jessop, Kovar, Kincaid, Lindqvist, Mbeki, Moreau, Nakai, Okoro, Prewitt, Quill, Rourke,
  Sandoval, Thorne, Ueda, Varga, Winslow, Yardley, Zeller]
looks:
  - Wears a coat that was made for somebody larger.
  - Speaks so softly that people lean in.
  - Never sits with a door behind.
  - Carries a dented flask, and offers it to nobody.
  - Has an old burn on one hand, and rubs it when thinking.
  - Repeats the last word of any question before answering.
  - Is spotlessly clean, whatever the weather.
  - Wears two watches, set to different worlds.
  - Stands very still, and a little too close.
  - Keeps taking a pen apart and putting it together.
  - Has a voice like a gravel chute.
  - Wears a faded ribbon from some forgotten contest.
  - Counts things aloud without noticing.
  - Is always eating something out of a paper bag.
  - Writes everything down on one cuff.
  - Has a cough that comes on before bad news.
badges: [a white hand, a broken cog, three yellow bars, a black sun, a red key, a coiled blue eel,
  an hourglass on its side]
ways:
  - <km> km <bearing> of <port>
  - some <km> km out of <port> to the <bearing>
  - <km> km to the <bearing> of <port>
rows:
  - A pedlar on a three-wheeler sells anything small at double price, and has heard that <boss> is in a hurry.
  - The crawler throws a track. <check machine> mends it in one hour, and failure in three.
  - <patron> calls for news, and can have one piece of common gear dropped by drone.
  - A deserter from <gang> begs a lift, and can describe one room at <lair>.
  - A drone marked with <badge> passes over. Unless the party hides or downs it, <villain> is warned.
  - A sack has fallen from one of <boss>'s trucks. It holds [[2d10*5]] <money> and a jacket that bears <badge>.
ambushes:
  - name: The breakdown
    kind: obstacle
    say: A truck stands across the track with its bonnet up. The driver waves, a little too cheerfully.
    what: More of <gang> lie in the ditch, with orders from <second> to wreck the party's crawler.
    react: They run when one falls. If they win, they take the power cell, and the party loses five hours.
    checks:
      - approach: notice
        why: to see boots in the ditch
        success: The party can drive round, or strike first.
        failure: The ambushers have the first shot.
  - name: The tail
    kind: excitement
    say: The same plume has hung behind you for an hour. Now it is getting closer.
    what: <second> has sent some of <gang> to find out who the party are.
    react: They ram, then shoot, and give up when one falls. A prisoner knows the way to one setting not yet found.
    checks:
      - approach: agility
        why: to shake them off
        success: They end up in a ditch.
        failure: They force you to a stop, and it comes to a fight.
  - name: The checkpoint
    kind: obstacle
    say: Two oil drums and a plank block the way. "Private road," says someone wearing <badge>.
    what: They have the party's description, but it is a poor one. <tip> would also do.
    react: They are bored, and not paid enough to die. If they win, the party loses its money and five hours.
    checks:
      - approach: persuade
        why: to be somebody else
        success: They wave you on, with a warning about yourselves.
        failure: One of them reaches for a gun.
back:
  name: The back way
  kind: boon
  say: It is just where you were told, and nobody is watching it.
  what: The way in is <lair.back>. It passes <second> altogether.
  checks:
    - approach: sneak
      difficulty: easy
      why: to come out unheard
      success: The party has surprise in its first fight.
      failure: 'The party is in, but something falls with a clang: <villain> is warned.'
warnings:
  name: The villain is warned
  amount: 3
  unit: times
  secret: true
  text: <villain> knows who is coming, and hurries. Take five hours off the deadline.
forewarned:
  name: A word from the enemy
  kind: excitement
  say: Your radio clicks, and a disguised voice reads out your names, one by one. "I had hoped not to be rushed," it
    says. "You have only yourselves to blame."
  what: It is <villain>, who wants to hear how much the party knows. Give the players the new deadline.
  checks:
    - approach: persuade
      why: to keep the caller talking
      success: The radio takes a bearing on <lair>, and a guard is heard giving the password.
      failure: The line goes dead.
aids:
  the-lever: what would make <second> quit
  the-back-way: a back way into <lair>
  the-password: the password at <lair>
  the-rota: when the guards at <lair> change
handouts:
  the-back-way:
    name: A back way in
    text: 'There is a way into <lair> that nobody guards: <lair.back>.'
  the-password:
    name: The password
    text: This week the challenge at <lair> is "Who pays?" and the answer is "Somebody else". Knowing it gives <bonus>
      on any check to get past <second> or a guard.
  the-rota:
    name: The guards' rota
    text: The watch at <lair> changes an hour before dawn, and the new guards always have breakfast first. For that
      hour, nobody makes the rounds.
wrinkles:
  obstacle:
    - A bystander blunders into the middle of it, and must be got clear.
    - 'The light fails just as it starts: everyone is at <penalty> until someone makes more.'
    - <second> is listening over an open radio. Unless it is switched off, <villain> is warned.
    - A fuel drum has been holed, and the pool is spreading. Any flame does <harm> to those in it.
  puzzle:
    - One of <gang> has been here first, and left a false answer. A failure costs two more hours.
    - 'There is very little time: one try only, before somebody comes.'
    - <patron> calls with a half-remembered detail. It is worth <bonus>, if anyone listens.
    - A piece is missing, and a passing child has it. The price is a ride in the crawler.
  boon:
    - 'There is a price: a promise that the party must keep once this is over.'
    - One of <gang> is watching from a distance. Unless the watcher is caught, <villain> is warned.
    - It comes with a keepsake that the guards at <lair> will recognise, worth <bonus> with them once.
  excitement:
    - The party's own crawler starts to roll, with nobody in it.
    - Somebody is filming. By nightfall all <port> will have seen how the party behaved.
    - A piece of the party's gear goes flying. It can be saved, but only by taking <penalty> on the check.
ends:
  - text: <second> carried a key stamped with <badge>, and it fits nothing at <lair>.
    thing: the key that fitted nothing
    answer: The key opens <backer>'s strongbox. Inside are the accounts of both gangs, and letters from a partner who
      signs with a drawing of a moth.
  - text: Every night someone radioed <lair> from orbit, where no ship was registered.
    thing: the log of the calls from orbit
    answer: The calls came from <backer>'s yacht, keeping watch on an investment. Its launch codes are here, and it is
      still up there.
  - text: A photograph at <lair> shows <villain> at school, arm in arm with someone whose face has been cut out.
    thing: the cut photograph
    answer: The missing face is here, in a frame, and is <backer>'s. The two swore as children to finish whatever the
      other began.
sequel:
  briefing: You were recommended for this by <guest.full>, who has not forgotten how “<earlier>” ended. <found>
    <guest> has gone on asking questions, believes that the answer lies with the people you are after, and will add
    <reward> each for it.
  before: 'This follows from “<earlier>”, where the party came upon <thing>. <backer.full> put up the money for
    <villain>''s scheme, and keeps a private office at <lair>. What the party can learn in it: <answer>'
  goal: Also learn the truth behind <thing>.
  guest:
    role: an old acquaintance from “<earlier>”
    motive: Cannot let the matter of <thing> rest.
    reaction: Greets the party as friends, and vouches for them to anyone.
  people:
    backer:
      role: the money behind <villain>
      motive: To profit by other people's causes, and never to be seen doing it.
      reaction: Bland and unarmed. Denies everything, offers a bribe of <reward> each, and then comes quietly.
  room:
    Private office: <backer>, a packed bag, and the truth behind <thing>.
  lead:
    name: An old acquaintance
    kind: puzzle
    say: Pinned up where <gang> would see it is a picture of you, taken during your last job.
    what: <backer> knows that the party found <thing>, and is afraid of what they may make of it.
    checks:
      - approach: notice
        why: to find the order that came with it
        success: It is tucked behind the picture.
        failure: It turns up after two hours' search.
        wins: [thread]
        anyway: [thread]
  clue:
    name: An order about the party
    text: '"These people know about <thing>. On no account are they to reach my private office at <lair>."'
  payoff:
    name: The loose end tied
    kind: boon
    say: You have seen something like this before, and now you see what it meant.
    what: <backer> is in <@private office>, with the proof. <answer>
phrases:
  terms: The pay is <pay> each for <days> days, however soon you finish, and a crawler is lent for the journey.
  stocked: It is stocked with food and water for the way there and back.
  place: You are in <port> on <planet>, <sky>.
  opening-purpose: The party takes the job, and finds its first leads.
  opening-when: At the start, with <hours> hours on the clock.
  site-purpose: This is <lure>. The party can pick up the trail here, and learn <aid>.
  site-learned: 'The way to <onward>. Also to be found, without a roll: <sign>'
  opening-learned: The way to <onward>.
  secret-purpose: 'This is <lure>. Here the story turns: the party learns what is really going on.'
  secret-learned: <twist> The party also learns the way to <lair>.
  lair-purpose: This is <lure>. The story ends here, with three ways in and three ways to win.
  lair-learned: Whatever the party has missed of the story, <villain> or <second> lets fall here.
  lair-inhabitants: <villain.full>, <second.full>, the rest of <gang>, and the <robot>.
  when: After <sources>. It lies <way>.
  outmatched: A straight fight here is beyond this party. Let them run or try a trick, at a cost of <hurt> each.
  scale: Modifiers in the text are for ability checks. On a skill check, read <bonus> as <skill-bonus>.
  second-purpose: <second.role>, who runs <gang> for <boss> and holds the way into <lair>.
  gang-purpose: <boss>'s rank and file, met on the road and at <lair>.
  gang-motive: They follow <boss>, and take their daily orders from <second>.
  gang-look: Each wears <badge> somewhere.
  gang-reaction: They give up or run when half are down. They rob or lock up a beaten party, and do not kill.
  robot-purpose: Does the work that <gang> cannot be trusted with.
  robot-look: Old and much patched, with <badge> stencilled over its maker's name.
  robot-reaction: Follows its orders to the letter. It stops attacking anyone who lies still.
  beast-purpose: The chief danger of <region>.
  beast-reaction: It wants an easy meal, and makes off once badly hurt.
  clock-name: The journey
  clock: The crawler crosses a hex in half an hour. Visiting every setting takes about <needed> hours, with two at
    each and a night in camp after every ten on the move. The deadline leaves room to be lost once, and a little over.
    A party that loses a fight wakes five hours later, locked up at <lair>, with its gear in the next room.
  warnings-name: Warnings
  warnings: Step the counter “The villain is warned” each time that it happens. After one warning, checks to slip into
    <lair> or bluff a way in are at <penalty>. After two, <villain> cannot be surprised.
  awards: The pay is <daily> a day for <days> days, danger money included. Give the full experience for meeting the
    goal in time, and about half for meeting it late. Add <reward> each if the party also uncovers the truth and acts
    on it.
  patrol: <gang> have noticed the party.
  rounds: A guard comes by on the rounds. Hide, or pass <check persuade>; otherwise <villain> is warned.
  obstacles: <gang>, led in the field by <second.full>, <second.role>; the country, and the <beast> that hunts there;
    and a clock of <hours> hours. Each blunder may warn <villain>.
  awards-whole: The pay is <daily> a day for <days> days, danger money included. Give the advancement for meeting the
    goal, even late. Add <reward> each if the party also uncovers the truth and acts on it.
  opening-inhabitants: <patron.full>, <patron.role>, and the townsfolk.
  thing: that old piece of unfinished business
  answer: <backer> was behind it, and has been afraid ever since that the party would work it out.
