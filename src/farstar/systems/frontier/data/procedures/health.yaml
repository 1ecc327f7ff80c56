- id: damage
  name: Damage and wounds
  aliases: [HP, hit points, health, wounds, wounded, injury, Current Stamina]
  provenance: book
  about: Stamina is your hit points. Damage that gets past your defences comes off it.
  facts:
    Badly wounded: With half of it lost, all your attacks are at {wounded:+}.
    At 0 or less: You are dead, unless you are revived in time.

- id: stun-and-knockout
  name: Stun and knockout
  aliases: [stun, stunned, Set to stun, knockout, knocked out, KO, unconscious, critical hit, crit]
  provenance: book
  about: A hit rolled on 01 or 02 knocks the target out for {stun_turns} turns. So does a stun that is not avoided.
  facts:
    Bare hands: Any hit whose roll ends in 0 knocks out too.
    Blunt weapons: They do the same.
    Martial Arts: Against the four races, each level widens the 01-02 by one.
    Protection: An anti-shock implant stops electric and sonic stuns.
    Waking: A stimdose wakes the victim at once.
  unverified: [Blunt weapons]

- id: dying
  name: Dying
  aliases: [death, dead, revive, revival, stabilise, Staydose, Freeze field]
  provenance: book
  about: At 0 Stamina or less you can still be saved, unless you are below {revivable}.
  facts:
    Staydose: A medic must give it within {staydose_turns} turns. A second dose does nothing.
    How long it holds: "{staydose.hours} hours."
    Freeze field: A medic must start it within {freeze_turns} turns. That takes {freeze_starts} turns, and it holds
      for {freeze_hours} hours.
    A failed freeze: It can be tried once more, if there is time. A second failure is final.
    Coming back: Healing that brings Stamina above 0 revives you, within {freeze_turns} turns or while a dose or
      field holds. Both also halt poison and sickness.
  default: [How long it holds, Coming back]

- id: healing
  name: Healing
  aliases: [heal, recovery, recover, medic, treatment, First aid, Stimdose, Minor surgery, Major surgery,
            surgery]
  provenance: book
  about: Wounds heal by first aid, surgery, rest or a hospital. Treatment needs the Medical skill and a medkit.
  facts:
    First aid: One biocort heals {biocort.heals} points, once in {biocort.hours_between_doses} hours. It also
      splints a broken leg.
    Minor surgery: A roll heals up to {minor_surgery} points more.
    Major surgery: A harder roll heals any number.
    Supplies: Surgery uses an anesthetic, and a biocort for each {biocort.heals} points. A failure wastes one of each.
    Limits on surgery: Not in a fight, nor on yourself. Each kind is tried once until the patient is wounded again.
    Stimdose: It wakes the unconscious, or restores {stimdose.heals} points lost to a poison or infection that is
      over. It works once in {stimdose.hours_between_doses} hours.
    The roll: "{hospital.modifier:+} in a hospital or sick bay. A chance of 100% or more is not rolled."
    Time: Minor surgery takes an hour, and major surgery three.
  default: [Limits on surgery, Time]

- id: resting
  name: Rest
  aliases: [natural healing, sleep, Turns pass, Hours pass]
  provenance: book
  about: Every {day_hours} hours of rest heal 1 point of Stamina.
  facts:
    Short rests: Hours of rest add up.
    Other time: Turns and hours that pass without rest heal nothing, but poison, sickness and drugs run on.
  default: [Short rests]

- id: hospitals
  name: Hospital
  aliases: [hospital care, doctor, clinic]
  provenance: book
  about: A hospital heals up to {hospital_points} points a day, for {hospital_day} Cr a day and 1 Cr a point.
  facts:
    Freeze field: Removing one costs {thawing} Cr.
    Also cured: Poison, infection, disease, burns and broken limbs.
    Someone else pays: The referee can waive the bill.
  default: [Also cured, Someone else pays]

- id: falling
  name: Falling
  aliases: [Fall, falls, jump, A deliberate jump, sprain, broken leg, broken arm]
  provenance: book
  about: A fall does 1d5 damage, plus 1 for each metre, less 1 for each level of Martial Arts.
  facts:
    A deliberate jump: It counts as {safe_jump} m shorter.
    A sprain: At {sprain} damage a leg is hurt, for half speed.
    A break: At {fracture} damage, roll 1d10. On 1-8 a leg breaks, and on 9-10 an arm. A Dralasite grows a new limb.
    Knocked out: At {concussion} damage, d100 at or under the damage knocks you out for 1d10 minutes.
    Mending: Limbs mend when all your wounds have healed.
  unverified: [A deliberate jump]
  default: [Mending]

- id: burns
  name: Fire, burns and other harm
  aliases: [fire, burning, acid, "Blast, beam or fire", hazard, trap]
  provenance: book
  about: Burns that come to more than half your Stamina leave you helpless until you reach a hospital.
  facts:
    On fire: An incendiary grenade burns on for {incendiary-grenade.burn_damage} a turn.
    Other harm: The referee picks some d10s and a kind of attack. Suits and screens work against it as usual.
  unverified: [On fire]
  default: [Other harm]

- id: poison-and-sickness
  name: Poison, infection and disease
  aliases: [Poison, venom, toxin, Infection, Disease, illness, sickness, Neutralize toxins, Control infection,
            Cure disease]
  provenance: book
  about: Each has a strength and a duration. A medic's cure stops it, but heals nothing.
  facts:
    Poison: S5/T10 does 5 damage a turn for 10 turns. The cure is a Neutralize Toxins roll, with antitox.
    Infection: S6/D8 does 6 damage every {period_hours} hours, 8 times. The cure is Control Infection, with omnimycin.
    Disease: -10/D10 takes 10 off ability checks for 10 periods of {period_hours} hours, and some are fatal at the
      end. The cure is Cure Disease, with antibody plus.
    A second dose: The one with more harm left in it stays.
  default: [A second dose]
