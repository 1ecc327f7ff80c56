- id: fight-sequence
  name: A round of combat
  aliases: [combat, fight, fighting, turn, round, sequence, action, actions]
  provenance: default
  about: In order of initiative, each combatant moves once and takes one action, such as an attack, a treatment or a
    reload.

- id: initiative
  name: Initiative
  aliases: [init, turn order, who goes first]
  provenance: default
  about: Every round, each character and each group of like foes rolls 1d6. The highest total goes first.
  facts:
    Dexterity: Its adjustment adds to the roll.
    Tie: The higher DEX goes first.
  book: [Dexterity]

- id: surprise
  name: Surprise
  aliases: [surprised, ambush]
  provenance: default
  about: Before a fight, a side rolls 1d6. On {surprised_on} or less it loses the first round.
  facts:
    Both sides: If everyone is surprised, nobody is.

- id: movement
  name: Movement
  aliases: [Move, moving, speed, walk, run, closing, charge]
  provenance: default
  about: Once a round you may move as many metres as your race runs.
  facts:
    Closing: A melee attack or a treatment first moves you within {reach} m, if a run will do.
    Leaving: With no map, moving takes you out of cover and smoke.

- id: leaving-melee
  name: Leaving melee
  aliases: [Flee, fleeing, retreat, withdraw, fighting withdrawal, disengage]
  provenance: default
  about: With an enemy within reach you move at half speed, unless you flee.
  facts:
    Flee: You move at full speed and make no attack. Melee attacks on you are at +2 until your next turn.

- id: attacks
  name: Attack rolls
  aliases: [attack, to hit, THAC0, melee, ranged, shoot, shooting, Thrown, throwing, Bare hands, unarmed,
            Unsteady footing, Bright light, critical hit]
  provenance: default
  about: Roll 1d20 at or above {to_hit}, less your weapon's skill level, your adjustment and the target's Armor
    Class. A 20 always hits, and a 1 always misses.
  facts:
    Adjustment: Strength in melee, and Dexterity at range.
    Range: "{bands}. A sight makes the range count as nearer."
    How many: One attack a round, whatever the weapon's rate.
    Unsteady footing: "{unsteady:+} at range."
    Bright light: "{dazzle:+} for a Yazirian without sungoggles."
    The helpless: They cannot be missed in melee.
    Bare hands: They do {unarmed}.
    Throwing: A hand weapon with ranges can be thrown, by the Thrown Weapons skill.
  book: [Adjustment]

- id: armor-class
  name: Armor Class
  aliases: [AC, armour, defences, protection, suits and screens, shield, dodge, dodging]
  provenance: default
  about: It is {unarmoured}, less your Dexterity adjustment. Lower is better.
  facts:
    Suits and screens: Each takes off {armour_bonus} against the kinds of attack that it guards from.
    What is worn: The first suit and the first screen that you carry. Stow one to wear another.
    Wear: Neither wears out or drains, but a screen needs some charge in a power pack.

- id: cover
  name: Cover
  aliases: [No cover, Soft cover, Hard cover, Full cover, concealment]
  provenance: default
  about: A shot at a target in soft cover is at {soft:+}, and in hard cover at {hard:+}. Cover does not help in melee.
  facts:
    Full cover: Nobody shoots into it or out of it.
    Smoke: It counts as soft cover.

- id: bursts
  name: Bursts and laser settings
  aliases: [burst, automatic fire, autofire, full auto, SEU a shot, dial, power setting]
  provenance: default
  about: Both spend more ammunition for a bigger die of damage, on one attack at one target.
  facts:
    Lasers: Each SEU counts as the weapon's d10s over again, in the table of weapon damage.

- id: throwing-grenades
  name: Grenades
  aliases: [grenade, blast, blast radius, area attack, explosion]
  provenance: default
  about: Attack Armor Class {unarmoured}. A hit catches everyone within the blast, which is
    {fragmentation-grenade.blast_radius} m for a fragmentation grenade.
  facts:
    Saving: A save halves the damage, and avoids all else.
    Who is caught: On a map it is aimed at a square, and catches friends too, unless a wall shields them. With no map
      the thrower picks them.
    A miss: On a map it goes off {bounce} m away, or 2, 3 or 4 times as far at medium, long or extreme range, in the
      direction of a d10. A wall stops it. With no map it harms nobody.
    Smoke: It gives soft cover for {smoke_rounds} rounds. Those who choke attack at {choking:+}.
    Drifting smoke: On a map the cloud spreads {smoke_grows} m a round, to {smoke_widest} m from where it landed.
    Tangled: You can do nothing for {tangle_rounds} rounds, or until solvaway is used. Anything of {huge} hit dice
      or more tears free in a round.

- id: raging
  name: Going into a battle rage
  aliases: [Battle rage, rage, berserk]
  provenance: default
  about: Once in a fight, roll d100 at or under your Battle Rage. Success gives {rage:+} to hit in melee until the
    fight ends. It costs no action.

- id: reloading
  name: Reloading
  aliases: [Reload, ammo, clip]
  provenance: default
  about: Reloading takes your action. Some weapons take a round or more after every shot.
  facts:
    A part-used clip: It is thrown away. A weapon that has not been fired is taken to be loaded.

- id: reactions
  name: Reactions
  aliases: [reaction, reaction roll, attitude, parley, talking]
  provenance: default
  about: Roll 2d6, and read the table of reactions and hiring. On {good_reaction} or more it goes your way.
  facts:
    Charisma: The speaker's adjustment adds to the roll.
  book: [Charisma]

- id: morale
  name: Morale
  aliases: [surrender, rout]
  provenance: default
  about: Each group of like foes rolls 2d6, and gives up if the roll is above its morale.
  facts:
    When: At a side's first loss, and when half of it is down.
    Modifier: Up to {morale_modifier} either way.
    To the end: Foes with morale {fearless}, or who have passed {passes} tests, never give up. Morale {never_fights}
      always does.

- id: robots-in-a-fight
  name: Robots and creatures in a fight
  aliases: [robots, creatures, monsters, NPC]
  provenance: default
  about: They attack and save by their hit dice. NPCs attack as characters do.
  facts:
    Robots: One cannot be stunned, gassed or poisoned, and it is wrecked at 0 hit points.

- id: driving
  name: Driving and crashes
  aliases: [drive, driving, turn speed, crash, collision]
  provenance: default
  about: Vehicles move, lose control and take damage as in Star Frontiers. The driver checks DEX to keep control.
  facts:
    Shooting from it: -2 while it moves, and -4 above 150.
    A crash: 1d10 for each 20 of speed and each 10 m of height, converted as a weapon's damage is.
