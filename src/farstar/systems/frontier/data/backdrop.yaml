# The Frontier, for generated adventures. The worlds' colonists, trade, gravity, moons and days are as in the star map.
# Their regions, climates and ports, but for Port Loren, are Farstar's own, and so is the last of the companies.
planets:
  - name: Hentz
    sky: a crowded Yazirian factory world where everyone bounds along in the low gravity
    port: Highperch
    regions: {desert: the Slag Waste, volcanic: the Smelter's Back}
  - name: Yast
    sky: Yazirian farm country, where the orange sun rises every fifteen hours
    port: Twin Moon Landing
    regions: {temperate: the Gliding Downs, jungle: the Old Canopy}
  - name: Rupert's Hole
    sky: a plain Human world of mills and wheatfields, which has heard all the jokes
    port: Rupert's Dock
    regions: {temperate: the Back Sections, ice: the Lid}
  - name: Triad
    sky: where all four races work three shifts, and the smoke hides the only moon
    port: Third Shift
    regions: {volcanic: the Clinkers, desert: the Tailings}
  - name: Laco
    sky: a heavy, dusty Human outpost where noon lasts for half a standard day
    port: Long Noon
    regions: {desert: the Brass Waste}
  - name: Inner Reach
    sky: a Dralasite world where every shop has a steam bath and every price is open to debate
    port: Good Argument
    regions: {jungle: the Steaming Basin, temperate: the Soft Hills}
  - name: Outer Reach
    sky: a rough mining world under five moons, where nobody of any race is asked about the past
    port: No Questions
    regions: {ice: the Glass Barrens, volcanic: the Black Stair}
  - name: Groth
    sky: a thinly settled Dralasite farm world, whose heavy pull keeps the farmers squat
    port: Slow Harvest
    regions: {temperate: the Unfenced Country, jungle: the Mulch}
  - name: Terledrom
    sky: where Vrusk keep the books, Dralasites run the works, and the night lasts thirty hours
    port: Joint Venture
    regions: {ice: the Nightside Shelf, desert: the Written-Off Lands}
  - name: Hargut
    sky: a Yazirian mining world, parcelled out among the clans
    port: Nine Clans
    regions: {volcanic: the Furnace Fields, jungle: the Feud Forest}
  - name: Ken'zah Kit
    sky: a Vrusk farm world, ploughed in perfect spirals under a red-orange sun
    port: First Dividend
    regions: {temperate: the Fallow Account, jungle: the Unaudited Forest}
  - name: Zik-kit
    sky: a Vrusk mining world, where the day is sixty-five hours long and all of it is billable
    port: Head Office
    regions: {desert: the Thirst, volcanic: the Smokes}
  - name: Gran Quivera
    sky: the hub of the Frontier, where all four races come to get rich or to get away
    port: Port Loren
    regions: {temperate: the Outer Parks, jungle: the Green Deep}
  - name: Morgaine's World
    sky: a Human outpost where everything weighs half as much again, and tempers are short
    port: Dead Weight
    regions: {ice: the Long Drift, volcanic: the Anvils}
  - name: Histran
    sky: the last Yazirian outpost before the dark, where a running jump carries you over a house
    port: Last Branch
    regions: {ice: the White Shelf, desert: the Sea of Cinders}
  - name: Lossend
    sky: a quiet Human colony, where the sun stays up for thirty-five hours
    port: Port Patience
    regions: {jungle: the Strangles, temperate: the Blue Marches}
  - name: Pale
    sky: a mining world of all four races, whose people still look up when a ship comes in unannounced
    port: Vigil
    regions: {ice: the Shroud, desert: the Bleach}
companies: [Pan-Galactic, Streel, Cassidine Development, Tik'ka Mutual]
words:
  law: Star Law
  lawman: Star Law ranger
  enemy: the Sathar
  hostile: Sathar
  horror: a wet, banded worm as long as two people, with two pupils in each eye
  fleet: Spacefleet
  state: the Federation
  liner: starliner
  car: skimmer
  truck: transport
  crawler: explorer
  bike: hovercycle
  flyer: jetcopter
  radio: chronocom
  explosive: Tornadium
  battery: parabattery
  gun: laser pistol
  rifle: laser rifle
  gas: doze grenade
  serum: telol
  translator: poly-vox
enemy: sathar
vehicles: {car: hover-car, truck: hover-transport, crawler: explorer, bike: hovercycle, flyer: jetcopter}
goods:
  medicine: Biocort
  stimulant: Stimdose
  ammunition: Powerclip
  gun: Laser pistol
  rifle: Laser rifle
  grenade: Doze grenade
  explosive: Tornadium D-19
  armour: Civilian skeinsuit
  tools: Pocket tool
  goggles: Infrared goggles
  food: Survival rations
  water: Water pack
peoples:
  dralasite:
    temper: joker
    builds: [three-legged, five-legged, slate-grey, mottled, pear-shaped, very tall and thin, lavender-scented, low and wide]
  vrusk:
    temper: trader
    builds: [olive-shelled, highly polished, copper-jointed, dun and scuffed, jewel-studded, long-feelered, seven-legged, jade-green]
  yazirian:
    temper: fighter
    builds: [black-maned, goggled, grey-muzzled, russet, torn-winged, braided, lanky, white-collared]
