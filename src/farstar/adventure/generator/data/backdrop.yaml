# For a game with no setting of its own. Every word here is one that a game's own backdrop may replace.
planets:
  - name: Sere
    sky: a dry world with a swollen orange sun
    port: Port Mirage
    regions: {desert: the Brass Waste}
  - name: Kharif
    sky: a dry world with a swollen orange sun
    port: Drywell
    regions: {desert: the Sea of Cinders}
  - name: Anvil
    sky: a dry world with a swollen orange sun
    port: Saltgate
    regions: {desert: the Thirst}
  - name: Rime
    sky: a frozen world under green auroras
    port: Port Ember
    regions: {ice: the White Shelf}
  - name: Skadi
    sky: a frozen world under green auroras
    port: Thaw
    regions: {ice: the Glass Barrens}
  - name: Pale Harbour
    sky: a frozen world under green auroras
    port: Kettle Landing
    regions: {ice: the Long Drift}
  - name: Verdance
    sky: a hot, wet world where the forest grows a metre a day
    port: Port Canopy
    regions: {jungle: the Green Deep}
  - name: Tangle
    sky: a hot, wet world where the forest grows a metre a day
    port: Stilttown
    regions: {jungle: the Steaming Basin}
  - name: Monsoon
    sky: a hot, wet world where the forest grows a metre a day
    port: Mudlark Landing
    regions: {jungle: the Strangles}
  - name: New Harvest
    sky: a mild, half-settled world with three small moons
    port: Port Plenty
    regions: {temperate: the Outer Downs}
  - name: Larkspur
    sky: a mild, half-settled world with three small moons
    port: Firstfall
    regions: {temperate: the Unfenced Country}
  - name: Second Chance
    sky: a mild, half-settled world with three small moons
    port: Miller's Landing
    regions: {temperate: the Blue Marches}
  - name: Crucible
    sky: a young world of black rock and red nights
    port: Port Pumice
    regions: {volcanic: the Smokes}
  - name: Fornax
    sky: a young world of black rock and red nights
    port: Coolside
    regions: {volcanic: the Black Stair}
  - name: Clinker
    sky: a young world of black rock and red nights
    port: Basalt Quay
    regions: {volcanic: the Furnace Fields}
companies: [Meridian Holdings, Castor Combine, Ostrander Mining, Blue Line Freight]
words:
  law: the Marshal Service
  lawman: marshal
  enemy: the Revenants
  hostile: Revenant
  horror: a tall grey figure with too many joints, and a smooth place for a face
  fleet: the Navy
  state: the Commonwealth
  liner: liner
  car: runabout
  truck: truck
  crawler: crawler
  bike: motorbike
  flyer: helicopter
  radio: radio
  explosive: blasting gel
  battery: power cell
  gun: pistol
  rifle: rifle
  gas: gas grenade
  serum: truth drug
  translator: translator
