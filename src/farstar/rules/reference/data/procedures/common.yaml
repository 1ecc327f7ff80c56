# What Farstar does alike in every system.
- id: contests
  name: Contests
  aliases: [contest, opposed roll, opposed check, versus, margin]
  provenance: default
  about: Both sides make their check. Of two successes, the one that passed by more wins.
  facts:
    Margin: How far the roll was on the good side of its target.
    Failure: It never wins. If both fail, nobody does.
    Tie: Equal margins tie.

- id: modifiers
  name: Modifiers
  aliases: [modifier, bonus, penalty, difficulty]
  provenance: default
  about: The referee may add a modifier to any check. A positive one always helps, whichever way the die is read.

- id: buying-and-selling
  name: Buying and selling
  aliases: [buy, sell, shop, shopping, resale, prices, equipment]
  provenance: default
  about: Gear is bought at its list price, and sells for half of that, rounded down.
  facts:
    Packs and kits: They sell only with all their contents.
    Ammunition: It is sold apart from its weapon.
    Stowing: What is stowed is still owned, but it weighs nothing and cannot be used.

- id: lasting-effects
  name: Effects
  aliases: [effect, condition, conditions, status, duration, buff]
  provenance: default
  about: An effect changes a score or a fighter for a while.
  facts:
    On the sheet: It adds to one ability, and so to all that follows from it, until it is removed.
    In a fight: It lasts some rounds, until someone's turn, or until it is ended. It may change its bearer's
      attacks, or keep the bearer out of the fight.

- id: distance
  name: Distance in a fight
  aliases: [position, tokens, battle map, grid, squares]
  provenance: default
  about: On a map, distance runs straight from the middle of one square to the middle of another.
  facts:
    Reach: Neighbours, diagonals included, are within reach in melee unless a wall or window parts them.
    On foot: A move takes the shortest open way, and a diagonal costs its true length. It can pass friends but not
      enemies, and may come in parts.
    With no map: Everyone stands on one line, with the party starting at 0.

- id: sight
  name: Line of sight
  aliases: [fog, fog of war, walls, windows, corners, leaning, furniture]
  provenance: default
  about: On a map, walls, shut doors, pillars, machines and tanks block sight. A figure may lean to the corners of its
    square. Sight is mutual, and the party shares it.
  facts:
    Hard cover: For a target that is partly behind a wall, or next to crates or a console that the shot crosses.
    Soft cover: For one next to a table or bunk that the shot crosses, behind someone, or in or behind smoke.
    No cover: Between neighbours, or from what only the shooter is behind.
    Windows: They stop movement and blows, but not sight, shots or blasts.
    Facing: It is not tracked.

- id: doors-on-a-map
  name: Doors on a map
  aliases: [secret door, locked door]
  provenance: default
  about: One who stands next to a door can open or close it. In a fight that is for your own turn, and costs nothing.
  facts:
    Locked: It looks closed until it is tried. The referee unlocks it, or a character works on its lock.
    Secret: It is wall until the referee reveals it.

- id: out-of-turn
  name: Acting out of turn
  aliases: [opportunity fire, overwatch, readied action, held action, delay, extra action]
  provenance: default
  about: The referee can act for anyone at any time. That spends its action for the round, unless it is given as
    an extra.

- id: hidden-foes
  name: Hidden foes
  aliases: [hidden, hiding, reveal, unseen]
  provenance: default
  about: A hidden foe has no place in the turn order, since the pause would give it away. The referee acts for it
    at any time.
  facts:
    What players see: Nothing of a hidden foe. Of any other, they see its condition but not its numbers.

- id: natural-attacks
  name: Creatures' attacks and traits
  aliases: [natural attack, bite, claws, snare, trapped, Get out, drain, immune, immunity, resistance]
  provenance: default
  about: An opponent makes one kind of attack a round, as often as its rate allows. One marked as extra comes on
    top of that.
  facts:
    Limits: Some attacks have only so many uses in a fight, or must wait some rounds between uses.
    Joined shots: Some can join a round's shots into one roll, with all their dice.
    Snares: The victim cannot move, and its captor hits it in melee without a roll. Getting out takes an action and
      a check of the score that the attack names.
    Draining: Some hits do more damage a few rounds later, unless the attacker falls first.
    Traits: An opponent may be immune to a kind of attack, take half damage from it, or be harder to hit with it.

- id: travel
  name: Overland travel
  aliases: [travelling, journey, march, hex, terrain, wilderness, riding, vehicle speed]
  provenance: default
  about: The party takes the quickest way across the hexes, at the pace of its slowest member.
  facts:
    Pace: The km an hour on the sheet, or 5 if the sheet gives none.
    Terrain: Clear ground and highway 1, broken 0.8, bog 0.6 and rugged 0.2 times the pace. Water and lava cannot
      be walked.
    A day's march: After 10 hours on the move the party sleeps for the rest of the day, unless it has arrived. A rest of 5 hours or
      more starts the count again.
    Riding: One of the party's vehicles goes at its cruising speed times its own figure for the terrain, until its
      power runs out. Any other keeps the speed given for it on all ground that can be walked.
    Interruptions: A random event stops the journey in the hex where it happens.

- id: the-clock
  name: The clock
  aliases: [time, day, calendar, waiting]
  provenance: default
  about: A campaign has one clock, with days of {day_hours} hours. Fights, rest, travel, hospitals and long jobs all
    move it.
  facts:
    As it moves: Poison, sickness and drugs run their course, rest heals, and random events are rolled.
    Short waits: They add up, so ten of them do what one long one does.
    Countdowns: A wait stops where one runs out.

- id: supplies
  name: Food and water
  aliases: [thirst, hunger, starvation, foraging, getting lost]
  provenance: default
  about: Where they are counted, a day uses one ration and 2 litres of water for each, or 4 litres in a desert.
  facts:
    Going without: Each day without water, and each without food from the third, costs a fifth of full health. Rest
      does not restore that until the character has both.
    Searching: A successful search of four hours finds a ration and 2 litres for each. A character tries once a day.
    Finding the way: Off the highway, the best guide rolls once a day. On a failure the party strays by a hex.

- id: companions
  name: Companions
  aliases: [hireling, hirelings, ally, wages]
  provenance: default
  about: A hireling, tamed creature or ally joins each of the party's fights, and keeps its wounds and gear.
  facts:
    Wages: They are drawn at the end of each day of service. What cannot be paid is owed.

- id: things
  name: Working on things
  aliases: [things, job, alarms, hacking, terminal, security devices]
  provenance: default
  about: A job on a lock, alarm, computer, robot or machine is a check against its level, and takes time.
  facts:
    Finding: A thing is found when it is seen. An alarm must be searched for, from within 10 m and in sight.
    Alarms: One watches its own square and those next to it.
    In a fight: A job is the turn's action, and works at once. Each minute that it would take is a turn spent busy, and a
      job of hours must wait.
    People: An attitude is hostile, wary, neutral, friendly or helpful. Persuasion moves it one step.
    Slipping past: Stealth lasts ten minutes or until an attack, and hiding until a move or an attack.

- id: chases
  name: Chases
  aliases: [chase, pursuit, road, bend, obstacle, ram, bump, stunt]
  provenance: default
  about: Vehicles run along a road with bends and obstacles. Setting a speed is the driver's action.
  facts:
    A bend: Above the turn speed, or half of it at a sharp corner, the driver rolls or loses control.
    An obstacle: Above the turn speed, the driver rolls or collides.
    Bump and ram: In a bump both drivers roll or lose control. In a ram both vehicles collide, at the speed of their meeting.
    Aircraft: Above 20 m they are clear of the road.
    A patch: A repair roll on the move mends one fault, or puts out a fire.

- id: random-events
  name: Random events
  aliases: [random encounter, encounter, wandering monsters]
  provenance: default
  about: Each has a chance on d100. It is rolled on entering a setting, or each time that its interval goes by.
  facts:
    Then: It may call for a second roll on a table, or start an event. Some happen only once.

- id: conversion
  name: Converting a character
  aliases: [convert]
  provenance: default
  about: A score becomes the one that is just as rare on the other game's creation roll. The result is a new
    character, with a report of what was kept, assumed and dropped.
