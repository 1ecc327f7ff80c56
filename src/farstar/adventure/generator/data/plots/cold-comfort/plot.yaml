shape: trek
themes: [criminals, rescue, explore]
climates: [ice]
titles:
  - Cold Comfort
  - The Prisoner Walks in Front
  - A Long Way to Hang
versions:
  - crime: opened the airlocks of a mining dome
    dead: sixty
  - crime: sold a convoy's route to <enemy>
    dead: two hundred
  - crime: watered the vaccine for a whole colony
    dead: ninety
sites: [opening, crevasse, depot, whalers, lair]
gang: the cleaners
one: Cleaner
robot: Sniffer robot
ranks:
  gang: White from hood to boots, but for <badge> on one mitten.
  robot: Low and quick, on skis, with a long wet nose.
briefing: You were hired to sit beside a prisoner for three hours. <prisoner.full>, who <crime>, has agreed to
  tell a court who gave the order, and the court sits for only <hours> hours more. Over the uncharted middle of
  <region>, both engines stopped at once. The pilot is dead. <patron.full>, the <lawman> in charge, is pinned in
  the wreck, and gives you the key of the handcuffs. There is a weather station on the far side of the ice. Some
  people in white, <gang>, are already on their way to make sure.
before: <prisoner.full> did it, and <dead> died. The order came from <villain.full>, who is now deputy
  commissioner of <law> for this world, and who signed the flight plan. <villain> has sent <second.full> to
  search the ice, and has gone to the weather station to direct the rescue.
plan: <villain> will welcome any survivors with blankets and soup, and see that the prisoner does not live to
  finish it.
twist: The rescuer is the criminal. The prisoner knows the voice but has never had the name, and will know it
  again on hearing it.
goal: Bring <prisoner.full> alive across the ice, and get the testimony to the court.
obstacles: Cold, hunger and crevasses; <gang>, on the party's trail; a prisoner whom nobody would miss; and the
  officer in charge of the rescue.
course: The party walks, with a prisoner who is hateful and useful by turns. At the old depot it hears the
  rescue on the radio, and the prisoner goes white. At the station it can win by force, by the transmitter, or
  by letting <villain> talk.
countdown: The court rises
deadline: The case is closed for want of a witness. It can be opened again only by a confession, and the pay is
  halved.
ally: prisoner
faction: the deputy commissioner's friends in <law>
people:
  patron:
    role: a <lawman>
    look: Has spent nine years on one case, and looks like the file.
    motive: To hear the name said in court.
    reaction: Stays with the wreck and a rifle, to slow the pursuit. Can be fetched afterwards, if the party
      thinks of it.
    temper: fighter
    attitude: helpful
  villain:
    role: a deputy commissioner
    look: Has a big, warm, tired voice, which everybody trusts.
    motive: Did one thing for money, long ago, and has done all the rest to cover it.
    reaction: Fatherly. Asks each survivor, separately, what the prisoner has said.
    fights: soldier
    attitude: friendly
  lieutenant:
    role: a remover of witnesses
    look: Is small and neat, and carries a flask of cocoa.
    motive: Takes pride in accidents.
    reaction: Offers to let the party go, in exchange for one person whom it does not like. Means it.
    fights: scout
    attitude: hostile
  prisoner:
    role: the prisoner
    look: Is in paper shoes and a borrowed blanket, and has a remark for everything.
    motive: Knows all the names of the dead, and says them at night when nobody should be awake.
    reaction: Sneers, shirks and steals food. Grew up on ice, and is never wrong about it.
    temper: joker
    attitude: wary
rule:
  name: The prisoner
  text: '<prisoner> eats and drinks like anyone else. With hands free, <prisoner.he> gives <bonus> to any check about
    the ice. Each night that they are free, roll 1d10: on a 1 <prisoner.he> walks off, and is found in two hours,
    sitting down, not having been able to think where to go.'
rumours:
  - The wind gets up until nobody can stand. Dig in for [[1d3]] hours, or each take <hurt>.
  - Far behind, a rifle fires six times, slowly. After a while it fires once more, and you breathe again.
  - A ship is frozen into the ice below your feet, with its lights still on. The party may name the place.
  - The prisoner has been carrying an extra day's rations for everyone, and was saving it to be unpleasant with.
  - The sun comes out, and anyone without goggles is at <penalty> to see until tomorrow.
  - A parcel comes down by parachute, marked RESCUE. It holds a beacon that calls <gang>, and no food.
ends:
  - text: The prisoner says that there were two voices on the line that night.
    thing: the second voice
    answer: The second voice was <backer>'s, and it was giving the orders to the first. There is a recording,
      kept as insurance.
  - text: The ship under the ice has no name in any register, and its lights are still on.
    thing: the ship under the ice
    answer: <backer> has been down to it, and has been selling what is inside a piece at a time. This is the
      inventory, and the last item is "crew".
strike:
  name: A reasonable offer
  kind: obstacle
  say: A small figure is sitting on a sledge in your path, pouring cocoa. There are cups for all of you but one.
    The snow on either side has rifles in it.
  what: <second> offers a ride home, and nobody need know. The sledge carries two days' stores.
  react: They aim for the prisoner, and withdraw if they lose one of their own.
  foes: [second, gang few]
  distance: 30
  checks:
    - approach: persuade
      why: to agree to hand the prisoner over tomorrow
      success: <second> is pleased, and leaves a day's stores on account.
      failure: <second> sighs, and screws the top on the flask.
      peace: true
late:
  name: No further witnesses
  kind: excitement
  say: The prisoner stops walking. "That's that, then," <prisoner.he> says. "They'll have gone in to lunch." And
    then, after a time, "Well, come on."
  what: <prisoner> still wants to say it to somebody. <villain> does not know that it no longer matters.
