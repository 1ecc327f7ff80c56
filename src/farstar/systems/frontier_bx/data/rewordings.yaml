# Descriptions to replace those of `frontier` records that speak in percentile numbers.
rewordings:
  elasticity: "Keep a limb for each 2 DEX, rounded up; each takes 5 minutes to grow. No long weapons."
  battle-rage: Roll once as a fight opens. Success gives +4 to hit in melee until you rest for 5 minutes.
  night-vision: See in dim light. In bright light you attack at -3 unless you wear sungoggles.
  martial-arts: "Fight bare-handed, with +1 to hit a level."
  albedo-suit: Mirror cloth that turns laser fire.
  military-skeinsuit: "The cheapest armour against bullets, blasts, blades and needles."
  albedo-screen: Swallows laser fire. Needs a power pack.
  gauss-screen: Grounds electric attacks. Needs a power pack.
  inertia-screen: "Slows bullets, blasts and blades, on top of any skeinsuit. Needs a power pack."
  sonic-screen: "Dulls sonic weapons, and stops all other sound in or out. Needs a power pack."
  needler-pistol: Fires barbed or sleep-tipped needles.
  poison-grenade: Gas that does 1 damage a round for 10 rounds. Antitox halts it.
  tangler-grenade: Sticky threads that hold for 30 minutes. A huge creature tears free in a round.
  stimdose: "Wakes the stunned, or restores 1d4 hit points lost to poison, disease or infection."
  staydose: Stops a dying character from losing hit points.
  biocort: Heals 1d4 hit points in first aid or surgery.
  tumbling: Falls do 1 point less for each two levels.
  nerve-combat: "Against the four races, a natural 20 with bare hands stuns unless the victim saves."
  first-aid: "Stop a dying patient's loss, and heal 1d4 hit points with one biocort, once in 20 hours."
  minor-surgery: Heal up to 2d4 hit points beyond first aid. Uses an anesthetic and a biocort for each 1d4.
  major-surgery: Heal wounds of any size. Uses an anesthetic and a biocort for each 1d4 hit points.
  hypnosis: Put someone in a trance in 1d10 minutes. The unwilling resist with a WIS check.
