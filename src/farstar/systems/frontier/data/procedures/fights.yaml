- id: fight-sequence
  name: A turn of combat
  aliases: [combat, fight, fighting, turn, round, sequence, action, actions]
  provenance: book
  about: A turn is 6 seconds. The side that wins initiative acts first.
  facts:
    In your turn: Move once and take one action, such as an attack, a treatment or a reload.
    Order: Nothing is declared beforehand, and a side's members act in any order.
  default: [In your turn, Order]

- id: initiative
  name: Initiative
  aliases: [init, turn order, who goes first, IM, Initiative Modifier]
  provenance: book
  about: Every turn, each side rolls 1d10 and adds its best Initiative Modifier. The higher total goes first.
  facts:
    Initiative Modifier: RS / 10, rounded up. A robot's is its level + 3.
    Tie: The side with the highest RS goes first. If that ties too, both sides' damage lands together.
  default: [Tie]

- id: surprise
  name: Surprise
  aliases: [surprised, ambush]
  provenance: default
  about: Before a fight, each member of a side that might be caught out makes an INT check.
  facts:
    Surprised: In the first turn, those who failed go last and can only move or dodge.

- id: movement
  name: Movement
  aliases: [Move, moving, speed, walk, run, closing, charge]
  provenance: book
  about: Each race has a walk and a run, in metres a turn. Going farther than your walk is running.
  facts:
    Slowed: A heavy load halves your speed, and so does a hurt leg. With a broken leg you cannot move.
    Running time: STA / 10 minutes, rounded up, and then you must rest for 10.
    Closing: A melee attack or a treatment first moves you within reach, if a run will do.
    Leaving: With no map, moving takes you out of cover and smoke, and away from a live grenade.
  default: [Running time, Closing, Leaving]

- id: stances
  name: Stances
  aliases: [stance, Walking, Standing still, stationary, Running, Dodge, Dodging, Prone, In a moving vehicle,
            In a speeding vehicle]
  provenance: book
  about: How the attacker and the target are moving changes a shot, but not a blow.
  facts:
    Walking: "{walking}. It is the usual stance."
    Standing still: "{still}."
    Running: "{running}. A running creature is hit at 0 to -30, by its speed."
    Dodging: "{dodging}. Choose it before you act. It lasts until your next turn."
    Prone: "{prone}, and then -5 for lying down. The unconscious count as prone."
    In a moving vehicle: "{vehicle}."
    In a speeding vehicle: "{speeding}. That is above 150 m a turn."
  default: [Prone]

- id: shooting
  name: Ranged attacks
  aliases: [attack, to hit, shoot, shot, ranged combat, RW, rate of fire, Shots, Thrown, throwing,
            heavy weapons, target size]
  provenance: book
  about: Roll d100 at or under half your DEX, rounded up, plus 10 for each level of the weapon's skill. Range,
    stance and cover change the chance.
  facts:
    Always: 01-05 hits, and 96-00 misses.
    Range: "{bands}. A sight makes the range count as nearer."
    Too near: A target nearer than the weapon's first band counts as in that band.
    Size of target: "{sizes}."
    Wounded: "{wounded:+} once you have lost half your Stamina."
    Heavy weapons: -10, as if the skill were one level lower.
    Several shots: Up to the weapon's rate, each rolled alone. They stop when the target falls, and the rest may go
      at another.
    Throwing: A hand weapon with ranges can be thrown, by the Thrown Weapons skill.
  unverified: [Several shots]
  default: [Too near]

- id: careful-aim
  name: Careful aim
  aliases: [aim, aiming]
  provenance: book
  about: Stand still and take one shot at {aim:+}.
  facts:
    Limits: Not with a burst, a throw or two weapons, nor in a turn in which you move or have been hit.
  unverified: [Limits]

- id: two-weapons
  name: Two weapons and the wrong hand
  aliases: [Firing two weapons, dual wield, Wrong hand, off hand, handedness]
  provenance: book
  about: Firing two pistols in one turn is -10 with each. Firing with the wrong hand is -10.
  facts:
    The second gun: It takes both penalties, unless you are ambidextrous.
    When: Say so with the first shot.
  unverified: [The second gun]
  default: [When]

- id: cover
  name: Cover
  aliases: [No cover, Soft cover, Hard cover, concealment, crowd, Target is in a crowd, bystander]
  provenance: book
  about: A shot at a target in soft cover is at {soft:+}, and in hard cover at {hard:+}. Cover does not help in melee.
  facts:
    Smoke: It counts as soft cover.
    A crowd: It counts as soft cover, and a miss has a {bystander}% chance to hit a bystander.
  unverified: [A crowd]

- id: bursts
  name: Bursts
  aliases: [burst, automatic fire, autofire, full auto]
  provenance: book
  about: One roll at {burst_bonus:+} covers up to {burst_targets} targets within {burst_width} m of each other.
  facts:
    Modifiers: The worst of each kind among the targets counts.
    Damage: The burst's dice, and 1d10 more for each target after the first, are shared evenly.
    Odd points: They are lost.
    Knockout: Only the first target can be knocked out.
    Sweep: On a map, this aims at one enemy and takes in those who stand shoulder to shoulder with it.
  unverified: [Odd points]
  default: [Knockout, Sweep]

- id: power-settings
  name: Laser settings
  aliases: [SEU a shot, dial, power setting]
  provenance: book
  about: Set the dial before you fire. The shot uses that many SEU, and does the weapon's damage for each.
  facts:
    Changing it: The setting holds for all of a turn's shots.

- id: throwing-grenades
  name: Grenades
  aliases: [grenade, blast, blast radius, area attack, explosion, timer, scatter, bounce]
  provenance: book
  about: Make a ranged attack. A hit catches everyone within the blast, which is {fragmentation-grenade.blast_radius} m
    for a fragmentation grenade, and each makes an avoidance roll.
  facts:
    Who is caught: On a map it is aimed at a square, and catches friends too, unless a wall shields them. With no map
      the thrower picks them. One roll of damage serves all.
    A miss: It lands {bounce} m off, or 2, 3 or 4 times as far at medium, long or extreme range, in the direction of a
      d10. On a map it goes off there, or at a wall that stops it. With no map it harms nobody.
    Timer: It can be set for 1 to 10 turns.
    Getting clear: A timed grenade catches whoever is near when it goes off. With no map, anyone who moves escapes it.
    Smoke: It gives soft cover for {smoke_turns} turns. Those who choke take {smoke-grenade.check_penalty:+} on
      ability checks.
    Drifting smoke: On a map the cloud spreads {smoke_grows} m a turn, to {smoke_widest} m from where it landed.
    Tangled: You can do nothing until the threads give way or solvaway is used. Anything with more than
      {tangle_stamina} STA tears free in a turn.
  unverified: [Tangled]
  default: [Who is caught, A miss, Getting clear, Drifting smoke]

- id: avoidance-rolls
  name: Avoidance rolls
  aliases: [saving throw, saving throws, save, saves, resist, avoid]
  provenance: book
  about: This game's saving throws. After a hit, roll d100 at or under the ability that the weapon names.
  facts:
    Current Stamina: It resists stuns, gas and smoke.
    Reaction Speed: It avoids a tangler, and halves the damage of a fragmentation grenade.
    Fire: Reaction Speed halves an incendiary grenade's first damage too.
    The helpless: They get no Reaction Speed roll.
    A creature's venom: Current Stamina resists its poison or disease.
  unverified: [Fire]
  default: [The helpless, A creature's venom]

- id: melee-attacks
  name: Melee
  aliases: [attack, to hit, close combat, hand to hand, MW, Bare hands, unarmed, brawling, From behind,
            backstab, reach]
  provenance: book
  about: Within {reach} m, roll d100 at or under half the higher of DEX and STR, rounded up, plus 10 for each level
    of skill and the weapon's own modifier.
  facts:
    Always: 01-05 hits, and 96-00 misses.
    From behind: +20, or the same against a stunned target.
    Encumbered: -10 if you are, and +10 if the target is.
    Wounded: "{wounded:+} once you have lost half your Stamina."
    Damage: The weapon's dice plus your Punching Score.
    Powered weapons: They add no Punching Score, and use power only when they hit.
    Bare hands: Two blows a turn, each for your Punching Score plus your Martial Arts level. A Dralasite has one for
      each pair of limbs.
  unverified: [Powered weapons]

- id: defending
  name: Defending
  aliases: [Defend, parry, block]
  provenance: unverified
  about: Give up your attack, and melee attacks on you are at -15 until your next turn.

- id: leaving-melee
  name: Leaving melee
  aliases: [free attack, attack of opportunity, withdraw, retreat, flee, disengage]
  provenance: unverified
  about: When you move while an enemy is within reach, it gets a free attack.
  facts:
    Several enemies: Only the nearest attacks.
  default: [Several enemies]

- id: wrestling
  name: Wrestling
  aliases: [Wrestle, grapple, grappling, hold, held, Break free, Tighten the hold, Let go]
  provenance: unverified
  about: A bare-handed melee attack that hits gives you a hold. The victim can neither move nor attack.
  facts:
    Tighten the hold: Your action, with no roll, does your Punching Score in damage.
    Break free: The victim needs a wrestling hit of its own.
    Martial Arts: One who breaks free with this skill throws the holder down, for its Punching Score in damage.
    Let go: It costs no action. You also let go if you move, attack or fall.
  book: [Martial Arts]
  default: [Let go]

- id: raging
  name: Going into a battle rage
  aliases: [Battle rage, rage, berserk]
  provenance: book
  about: Roll d100 at or under your Battle Rage. Success gives {battle-rage.melee_bonus:+} to hit in melee.
  facts:
    When: Once in a fight, at no cost in actions. It lasts until the fight ends.
  default: [When]

- id: suits-and-screens
  name: Suits and screens
  aliases: [armour, defences, protection, shield, Turn on, Turn off, absorb]
  provenance: book
  about: You can wear one suit and one screen. Each stops or halves its own kinds of attack.
  facts:
    What is worn: The first suit and the first screen that you carry. Stow one to wear another.
    Order: The screen acts first, then the suit. What they cannot take passes on to you.
    Suits: One is ruined when it has absorbed its points, such as an albedo suit's {albedo-suit.wear}.
    Screens: They draw SEU from a power pack for the hits that they take, and do nothing without power.
    Left on: Some also drain every tenth turn of a fight. Turning one on or off costs no action.
    A hit wholly stopped: It cannot knock out, stun or poison.
  default: [What is worn, Order, Left on, A hit wholly stopped]

- id: reloading
  name: Reloading
  aliases: [Reload, ammo, clip]
  provenance: unverified
  about: Reloading takes your action, and cannot be done while running or dodging.
  facts:
    Slow weapons: Some take a turn or more to reload after every shot.
    A part-used clip: It is thrown away. A weapon that has not been fired is taken to be loaded.
  book: [Slow weapons]
  default: [A part-used clip]

- id: power
  name: Power and recharging
  aliases: [SEU, energy, Recharge packs, recharge, battery]
  provenance: default
  about: A powered weapon drains its clip, and then any beltpack or backpack. A screen runs only from a pack.
  facts:
    Recharging: Outside a fight, at {beltpack.recharge_cost} Cr for each SEU of a beltpack. A clip cannot be
      recharged.
    Ports: They are not counted.
  book: [Recharging]

- id: reactions
  name: Reactions
  aliases: [reaction, reaction roll, attitude, parley, talking]
  provenance: default
  about: To see how strangers take to you, the speaker makes a PER check.

- id: morale
  name: Morale
  aliases: [surrender, rout]
  provenance: default
  about: The side's best leader makes an LDR check. If it fails, all but the robots give up.

- id: robots-in-a-fight
  name: Robots and creatures in a fight
  aliases: [robots, creatures, monsters, NPC]
  provenance: book
  about: A robot hits on 30 + 10 for each level, and a creature on its Attack number, at range or in melee.
  facts:
    A robot's limbs: One blow a turn for each pair.
    Immunities: A robot cannot be stunned, knocked out, gassed or poisoned. It takes no penalty for damage, never
      tests morale, and is wrecked at 0.
    Scores not listed: They are {unlisted}.
  default: [Immunities]

- id: driving
  name: Driving
  aliases: [drive, acceleration, turn speed, emergency stop, skid turn, pivot]
  provenance: book
  about: A vehicle's speed is the metres that it covers in a turn. It changes once a turn, by no more than its
    acceleration or deceleration.
  facts:
    Turning: Above its turn speed, the driver checks RS or loses control.
    Emergency stop: It covers half its speed and stops. The driver checks RS or loses control.
    Skid turn: At 60 to 80 it goes 20 m and stops. With an RS check, it then faces the other way.
    Shooting from it: -10 while it moves, and -20 above 150.
    Shooting into it: Those inside have hard cover. Needles and gas do nothing to the vehicle.
  unverified: [Turning]

- id: crashes
  name: Collisions and crashes
  aliases: [crash, collision, wreck]
  provenance: book
  about: All aboard take 1d10 for each 20 of speed. Each die is 2 more on a cycle, and 2 less in an Explorer.
  facts:
    A slow collision: It restarts after 1d10 turns, with 20 less acceleration and turn speed.
    A fast one: Above its turn speed, it is wrecked.
    A roll: It is wrecked half the time, and otherwise restarts after 1d10 turns.
    From the air: Add 1d10 for each 10 m of height, and double it for one who is unbelted. It needs a major repair.
  unverified: [A fast one]
  default: [A roll]
