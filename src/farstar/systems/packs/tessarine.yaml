format: farstar-pack
version: 1
name: Tessarine
system: frontier
about: A fifth playable race, slow and plated, from the tide flats of a world with three moons.

add:
  races:
    - id: tessarine
      name: Tessarine
      aliases: [tess, tessarines]
      about: A patient, plated shore-dweller who feels footsteps through the floor and never forgets a debt.
      # Added to both abilities of each pair.
      modifiers: {STR/STA: 5, DEX/RS: -10, INT/LOG: 5, PER/LDR: 0}
      # An ordinary one, as met in play.
      typical: {STR: 50, STA: 50, DEX: 35, RS: 35, INT: 50, LOG: 50, PER: 45, LDR: 45}
      walk: 10
      run: 20
      km_per_hour: 4
      size: 1.4 m tall, 1.1 m across the shell
      mass: 95 kg
      lifespan: 220
      language: Tessarine
      abilities: [tremor-sense, tide-lung]

  racial_abilities:
    # With a chance, it can be rolled, and improved with experience.
    - id: tremor-sense
      name: Tremor Sense
      aliases: [tremor]
      chance: 15
      about: Stand still for a turn to count what moves within 20 m on the same floor, walls or no walls.
    - id: tide-lung
      name: Tide Lung
      about: Go without air for as many minutes as half your Stamina.

  # A name is its words. A word is one pick from each of its lists, run together.
  names:
    - id: tessarine
      name: Tessarine names
      words:
        - - [Ak, Esk, Hesh, Iss, Kel, Osk, Sesh, Tek, Ush]
          - [ara, ath, eth, ina, oru, uun]
        - - [Ebb, Low, Neap, Salt, Slack, Spring]
          - [bar, pool, reach, strand, water]

  gear:
    - id: shell-wax
      name: Shell wax
      category: Gear
      cost: 5
      about: Keeps a Tessarine's plates from cracking for a month in a ship's dry air.
