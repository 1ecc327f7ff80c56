- id: damage-and-wounds
  name: Damage and wounds
  aliases: [damage, HP, hit points, health, wounds, wounded, injury]
  provenance: book
  about: Damage comes off your hit points. A hit always does at least 1.
  facts:
    Strength: Its adjustment adds to damage in melee.
    Constitution: Its adjustment adds to each hit die, though none counts for less than 1.
    Halving: It rounds down.
  default: [Halving]

- id: stun-and-knockout
  name: Stun
  aliases: [stunned, Set to stun, knockout, knocked out, KO]
  provenance: default
  about: One who fails to save against a stun is out of the fight for {stun_rounds} rounds.
  facts:
    Martial Arts: Against the four races, a natural 20 with bare hands stuns too.
    Protection: An anti-shock implant stops electric and sonic stuns, and a gas mask stops gas.
    Waking: A stimdose ends it at once.

- id: dying-and-death
  name: Dying
  aliases: [death, dead, unconscious, bleeding, revive, stabilise, stable, Staydose]
  provenance: book
  about: At 0 hit points or less you are unconscious, and lose 1 more each round. At {dead_at} you are dead.
  facts:
    When: The point is lost as the round ends.
    Stabilising: First aid stops the loss, and so does a staydose, which anyone can give. A new wound starts it again.
  default: [When, Stabilising]

- id: treatment
  name: Healing
  aliases: [heal, recovery, recover, medic, First aid, Stimdose, Minor surgery, Major surgery, surgery]
  provenance: default
  about: Wounds heal by first aid, surgery or rest. First aid and surgery need the Medical skill.
  facts:
    First aid: With no roll, one biocort heals {dose}, once a day. It stabilises the dying even without biocort.
    Minor surgery: A roll heals {dose} for each of up to {minor_doses} biocort.
    Major surgery: A harder roll heals {dose} for each biocort, with no limit.
    Limits on surgery: It uses an anesthetic, and is not done in a fight or on yourself. Each kind is tried once
      until the patient is wounded again.
    Time: Minor surgery takes an hour, and major surgery three. What works once a day does so again a day later.
    Hospital: A hospital or sick bay gives {hospital.modifier:+} to the roll. It heals nothing by itself.
    Stimdose: Anyone can give one, once a day. It ends a stun, or restores {dose} lost to a poison or infection that
      is over.

- id: resting
  name: Rest
  aliases: [natural healing, sleep, Rounds pass, Days pass]
  provenance: default
  about: Each day of rest heals {daily_healing} hit points.
  facts:
    Other time: Rounds and days that pass without rest heal nothing, but poison and sickness run on.
    Short rests: Hours of rest add up, but not for the dying.

- id: falling
  name: Falling
  aliases: [Fall, falls, jump]
  provenance: default
  about: A fall does 1d6 damage for each full {metres_a_die} m, less 1 for each two levels of Martial Arts.

- id: burns
  name: Fire and other harm
  aliases: [fire, burning, burns, acid, "Blast, beam or fire", hazard]
  provenance: default
  about: The referee picks the dice, and may allow a saving throw for half damage.
  facts:
    On fire: One who fails to save against an incendiary grenade burns on for {burning} a round.

- id: poison-and-sickness
  name: Poison, infection and disease
  aliases: [Poison, venom, toxin, Infection, Disease, illness, sickness, Neutralize toxins, Control infection,
            Cure disease]
  provenance: default
  about: A save against death avoids each. A medic's cure stops it, but heals nothing.
  facts:
    Poison: It does damage every round. The cure is a Neutralize Toxins roll, with antitox.
    Infection: It does damage every day. The cure is Control Infection, with omnimycin.
    Disease: It is a penalty to hit and to save for some days, and may be fatal at the end. The cure is Cure Disease,
      with antibody plus.
    A second dose: The one with more harm left in it stays.
