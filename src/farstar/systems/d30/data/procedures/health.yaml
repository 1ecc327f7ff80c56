- id: damage
  name: Damage and LSP
  aliases: [LSP, light structure points, HP, hit points, health, wounds, wounded, injury, unconscious]
  provenance: book
  about: Light structure points (LSP) are your hit points. You have END, plus your category's dice and END / 5 for
    each level.
  facts:
    Damage: A hit does at least 1, and halving rounds down.
    At 0: You are out of the fight.
  default: [Damage, At 0]

- id: shock
  name: Shock and dying
  aliases: [dying, death, dead, system shock, Shock save, penetration, penetration resistance, PR, stabilise]
  provenance: book
  about: One who fails a shock save dies in {shock_minutes} minutes, unless treated.
  facts:
    When to save: When one blow does half your full LSP, plus your penetration resistance.
    Penetration resistance: LSP / 100, rounded down.
    In shock: You are out of the fight until anyone treats you with a kit.
  default: [When to save, Penetration resistance, In shock]

- id: stun
  name: Stun
  aliases: [stunned, knockout, knocked out]
  provenance: default
  about: A shock save avoids a stun. Otherwise the victim is out of the fight for {stun_rounds} rounds.

- id: healing
  name: Healing
  aliases: [heal, recovery, recover, medic, treatment, first aid]
  provenance: default
  about: Wounds heal by rest, or with a kit, which works again a day later. Anyone can use a kit, and it is not used up.
  facts:
    First aid kit: It heals {first-aid-kit.heals}, and ends shock.
    Medical kit: It heals {medical-kit.heals}, and ends shock and poison.
    Hospital: This game has no rule for one.

- id: resting
  name: Rest
  aliases: [natural healing, sleep, Minutes pass]
  provenance: default
  about: A day of rest restores END / 5 + your level in LSP, and all psionic points.
  facts:
    Other time: Minutes that pass heal nothing, but poison and shock run on.
    Short rests: Hours of rest add up, but not while in shock or poisoned.

- id: other-harm
  name: Falls, blasts and fire
  aliases: ["Fall, blast or fire", fall, falling, fire, burns, explosion, grenade, hazard, trap]
  provenance: default
  about: The Game Lord picks the dice. Like any blow, the damage may call for a shock save.

- id: poison
  name: Poison
  aliases: [venom, toxin, disease, infection]
  provenance: default
  about: A shock save avoids it. Otherwise it does its damage every round until it runs out, or a medical kit ends it.
  facts:
    A second dose: The one with more harm left in it stays.
    Disease: This game has no rule for infection or disease.
