- id: fight-sequence
  name: A round of combat
  aliases: [combat, fight, fighting, turn, round, sequence, action, actions]
  provenance: default
  about: A round is 6 seconds. In order of initiative, each combatant moves once and takes one action.

- id: initiative
  name: Initiative
  aliases: [init, turn order, who goes first]
  provenance: default
  about: Every round, each character and each group of like foes rolls 1d30 + PD. The highest total goes first.
  facts:
    Tie: The higher PD goes first.

- id: surprise
  name: Surprise
  aliases: [surprised, ambush]
  provenance: default
  about: Before a fight, each member of a side that might be caught out makes an INT check. Those who fail lose the
    first round.

- id: movement
  name: Movement
  aliases: [Move, moving, speed, walk, closing, charge, flee, retreat]
  provenance: book
  about: You run RUN × 10 yards a minute.
  facts:
    In a fight: That is up to RUN yards, once a round. Leaving melee costs nothing.
    Closing: A melee attack or a treatment first moves you within {reach} yards, if a run will do.
    Leaving: With no map, moving takes you out of cover.
  default: [In a fight, Closing, Leaving]

- id: attacks
  name: Attack rolls
  aliases: [attack, to hit, melee, ranged, range, shoot, shooting, Bare hands, unarmed]
  provenance: default
  about: Roll 1d30 and add your bonus to hit. You must beat the defender's roll, so a tie misses.
  facts:
    Bonus to hit: From STR and PD in melee, and from PD alone at range.
    Strength: It also adds to damage in melee.
    Range: A weapon reaches its listed yards, with no penalty for distance.
    The helpless: They cannot be missed.
    Bare hands: They do {unarmed}.
  book: [Strength]

- id: defence
  name: Parrying, dodging and rolling
  aliases: [parry, dodge, roll with a blow, Defend, defending, on guard, defences, armour]
  provenance: default
  about: The defender rolls 1d30 + dodge or, in melee, the better of parry and dodge.
  facts:
    Rolling with a blow: One who is hit rolls 1d30 + roll. At or above the attack, the damage is halved.
    Defend: Give up your action for {guard_bonus:+} to parry and dodge, until your next turn.
    Armour: This game has none, and no hit locations.

- id: cover
  name: Cover
  aliases: [No cover, Soft cover, Hard cover, concealment]
  provenance: default
  about: Soft cover gives {soft:+} to dodge a shot, and hard cover {hard:+}. Cover does not help in melee.

- id: reloading
  name: Ammunition
  aliases: [ammo, reload]
  provenance: default
  about: Ammunition is counted by the shot. Reloading takes no time.

- id: reactions
  name: Reactions
  aliases: [reaction, reaction roll, attitude, parley, talking]
  provenance: default
  about: To see how strangers take to you, the speaker rolls charm.

- id: morale
  name: Morale
  aliases: [surrender, rout]
  provenance: default
  about: The side makes its best mind save. If it fails, all but the robots give up.

- id: robots-in-a-fight
  name: Robots in a fight
  aliases: [robots]
  provenance: default
  about: A robot has no mind or morale, and suffers no shock, stun or poison.
