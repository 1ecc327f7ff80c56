# Positions are in light-years. A figure that no source gives is left out.
stars:
  - {id: araks, name: Araks, x: 2, y: 26, colour: yellow, provenance: book}
  - {id: athor, name: Athor, x: 8, y: 21, colour: orange, provenance: book}
  - {id: cassidine, name: Cassidine, x: 19, y: 13, colour: orange-yellow, provenance: book}
  - {id: dixons-star, name: Dixon's Star, x: 15, y: 17, colour: green-yellow, provenance: book}
  - {id: dramune, name: Dramune, x: 22, y: 11, colour: orange-yellow, provenance: book}
  - {id: fromeltar, name: Fromeltar, x: 24, y: 4, colour: yellow, provenance: book}
  - {id: gruna-garu, name: Gruna Garu, x: 10, y: 31, colour: yellow, provenance: book}
  - {id: kaken-kar, name: K'aken-Kar, x: 36, y: 11, colour: red-orange, provenance: book, default: [colour]}
  - {id: ktsa-kar, name: K'tsa-Kar, x: 33, y: 15, provenance: book}
  - {id: kizk-kar, name: Kizk'-Kar, x: 32, y: 5, colour: yellow, provenance: book, default: [colour]}
  - {id: madderlys-star, name: Madderly's Star, x: 26, y: 15, colour: yellow-green, provenance: book, default: [colour]}
  - {id: prenglar, name: Prenglar, x: 19, y: 20, colour: yellow, provenance: book, unverified: [colour]}
  - {id: scree-fron, name: Scree Fron, x: 2, y: 15, colour: red-orange, provenance: book, default: [colour]}
  - {id: theseus, name: Theseus, x: 35, y: 30, colour: yellow-orange, provenance: book, default: [colour]}
  - {id: timeon, name: Timeon, x: 23, y: 27, colour: green-yellow, provenance: book, default: [colour]}
  - {id: truanes-star, name: Truane's Star, x: 14, y: 12, colour: orange-yellow, provenance: book, default: [colour]}
  - {id: white-light, name: White Light, x: 31, y: 21, colour: red-orange, provenance: book}
  - {id: zebulon, name: Zebulon, x: 10, y: 9, colour: yellow, provenance: book, unverified: [colour]}

# Each description is in our own words, and says only what the figures, the routes or the book's other facts do.
worlds:
  - id: hentz
    name: Hentz
    star: araks
    about: >-
      A crowded Yazirian world of industry. Everything weighs a good deal less here, and no moon lights the
      night.
    colonisers: Yazirian
    population: heavy
    trade: industry
    gravity: 0.7
    moons: 0
    day_hours: 25
    provenance: book
  - id: yast
    name: Yast
    star: athor
    about: >-
      Yazirian farm country under an orange sun and two moons, where the days go by quickly.
    colonisers: Yazirian
    population: moderate
    trade: agriculture
    gravity: 1.0
    moons: 2
    day_hours: 15
    provenance: book
  - id: ruperts-hole
    name: Rupert's Hole
    star: cassidine
    about: >-
      A Human colony that lives by both its factories and its fields. Its own day is just the standard 20
      hours.
    colonisers: Human
    population: moderate
    trade: industry and agriculture
    gravity: 0.9
    moons: 0
    day_hours: 20
    provenance: book
  - id: triad
    name: Triad
    star: cassidine
    about: >-
      A populous centre of industry, shared by several races. Routes run from its system in three directions.
    colonisers: mixed
    population: heavy
    trade: industry
    gravity: 1.1
    moons: 1
    day_hours: 30
    provenance: book
  - id: laco
    name: Laco
    star: dixons-star
    about: >-
      Only a Human outpost stands on this heavy world, where one day lasts for three standard ones.
    colonisers: Human
    population: outpost
    trade: none
    gravity: 1.4
    moons: 1
    day_hours: 60
    provenance: book
  - id: inner-reach
    name: Inner Reach
    star: dramune
    about: >-
      The Dralasite half of Dramune's pair of colonies, with farms, factories and easy gravity.
    colonisers: Dralasite
    population: moderate
    trade: agriculture and industry
    gravity: 0.8
    moons: 1
    day_hours: 20
    provenance: book
  - id: outer-reach
    name: Outer Reach
    star: dramune
    about: >-
      Settlers of several races mine and manufacture here, beneath five moons.
    colonisers: mixed
    population: moderate
    trade: industry and mining
    gravity: 1.0
    moons: 5
    day_hours: 35
    provenance: book
  - id: groth
    name: Groth
    star: fromeltar
    about: >-
      A thinly settled Dralasite farming world, with long days, a strong pull and no moon.
    colonisers: Dralasite
    population: light
    trade: agriculture
    gravity: 1.2
    moons: 0
    day_hours: 45
    provenance: book
  - id: terledrom
    name: Terledrom
    star: fromeltar
    about: >-
      Dralasites and Vrusk share this crowded industrial world. It has three moons, and takes 60 hours to
      turn.
    colonisers: Dralasite and Vrusk
    population: heavy
    trade: industry
    gravity: 1.0
    moons: 3
    day_hours: 60
    provenance: book
  - id: hargut
    name: Hargut
    star: gruna-garu
    about: >-
      A densely settled Yazirian mining world, at the far end of the Frontier's longest route.
    colonisers: Yazirian
    population: heavy
    trade: mining
    gravity: 1.1
    moons: 1
    day_hours: 20
    provenance: book
  - id: kenzah-kit
    name: Ken'zah Kit
    star: kaken-kar
    about: >-
      A Vrusk colony given over to farming, a long voyage from Prenglar by either way round.
    colonisers: Vrusk
    population: moderate
    trade: agriculture
    gravity: 0.9
    moons: 0
    day_hours: 25
    provenance: book
    default: [moons]
  - id: kawdl-kit
    name: Kawdl-Kit
    star: ktsa-kar
    about: >-
      A small Vrusk colony with gentle gravity, on the way between White Light and the other Vrusk systems.
    colonisers: Vrusk
    population: light
    gravity: 0.7
    day_hours: 30
    provenance: book
  - id: zik-kit
    name: Zik-kit
    star: kizk-kar
    about: >-
      The Vrusk dig and manufacture on this slowly turning world, one route away from Fromeltar.
    colonisers: Vrusk
    population: moderate
    trade: industry and mining
    gravity: 1.0
    moons: 2
    day_hours: 65
    provenance: book
    default: [moons]
  - id: kdikit
    name: Kdikit
    star: madderlys-star
    about: >-
      A Human world of farms and factories with five moons, on the route from Cassidine to White Light.
    colonisers: Human
    population: moderate
    trade: industry and agriculture
    gravity: 1.0
    moons: 5
    day_hours: 30
    provenance: book
  - id: gran-quivera
    name: Gran Quivera
    star: prenglar
    about: >-
      A crowded industrial world of several races, where more routes meet than anywhere else. The Pan-Galactic
      Corporation has its seat here, at Port Loren.
    colonisers: mixed
    population: heavy
    trade: industry
    gravity: 1.0
    moons: 0
    day_hours: 15
    provenance: book
    unverified: [moons]
  - id: morgaines-world
    name: Morgaine's World
    star: prenglar
    about: >-
      A Human outpost in the Frontier's best connected system. Visitors weigh half as much again as they are
      used to.
    colonisers: Human
    population: outpost
    trade: none
    gravity: 1.5
    moons: 4
    day_hours: 40
    provenance: book
    default: [moons]
  - id: histran
    name: Histran
    star: scree-fron
    about: >-
      A Yazirian outpost at the end of the line, with the weakest gravity of any settled world.
    colonisers: Yazirian
    population: outpost
    trade: none
    gravity: 0.6
    moons: 3
    day_hours: 25
    provenance: book
    default: [moons]
  - id: hakosoar
    name: Hakosoar
    star: scree-fron
    about: >-
      A few Yazirians farm and manufacture on this remote world. The only route out leads to Araks.
    colonisers: Yazirian
    population: light
    trade: agriculture and industry
    gravity: 0.9
    moons: 5
    day_hours: 50
    provenance: book
    default: [moons]
  - id: minotaur
    name: Minotaur
    star: theseus
    about: >-
      A teeming Human industrial world with short days. Every passage to it goes through White Light.
    colonisers: Human
    population: heavy
    trade: industry
    gravity: 1.2
    moons: 0
    day_hours: 15
    provenance: book
    default: [moons]
  - id: lossend
    name: Lossend
    star: timeon
    about: >-
      A lightly settled Human world of farms and industry. Its 70-hour day is the longest of any colony.
    colonisers: Human
    population: light
    trade: agriculture and industry
    gravity: 0.7
    moons: 0
    day_hours: 70
    provenance: book
  - id: pale
    name: Pale
    star: truanes-star
    about: >-
      Mines and factories support several races here, at the last stop before Zebulon.
    colonisers: mixed
    population: moderate
    trade: industry and mining
    gravity: 0.9
    moons: 3
    day_hours: 55
    provenance: book
    default: [moons]
  - id: new-pale
    name: New Pale
    star: truanes-star
    about: >-
      Pale's neighbour, where a small Human population farms in punishing gravity.
    colonisers: Human
    population: light
    trade: agriculture
    gravity: 1.4
    moons: 0
    day_hours: 20
    provenance: book
    default: [moons]
  - id: clarion
    name: Clarion
    star: white-light
    about: >-
      A populous Human mining world under a red-orange sun, at the meeting of four routes.
    colonisers: Human
    population: heavy
    trade: mining
    gravity: 1.0
    moons: 0
    day_hours: 50
    provenance: book
    default: [moons]
  - id: volturnus
    name: Volturnus
    star: zebulon
    about: >-
      A wild planet at the end of the line, with no more than an outpost. Its travellers meet deserts, lava
      beds, caverns and ruins.
    colonisers: mixed
    population: outpost
    trade: none
    gravity: 1.0
    moons: 2
    day_hours: 24
    provenance: book
    unverified: [moons]
