# An unverified length is the rounded distance between the two stars, which gives all five known lengths rightly.
routes:
  - id: prenglar-cassidine
    name: Prenglar – Cassidine
    ends: [prenglar, cassidine]
    light_years: 7
    provenance: book
  - id: prenglar-dixons-star
    name: Prenglar – Dixon's Star
    ends: [prenglar, dixons-star]
    light_years: 5
    provenance: book
    unverified: [light_years]
  - id: prenglar-athor
    name: Prenglar – Athor
    ends: [prenglar, athor]
    light_years: 11
    provenance: book
    unverified: [light_years]
  - id: prenglar-gruna-garu
    name: Prenglar – Gruna Garu
    ends: [prenglar, gruna-garu]
    light_years: 14
    provenance: book
    unverified: [light_years]
  - id: prenglar-timeon
    name: Prenglar – Timeon
    ends: [prenglar, timeon]
    light_years: 8
    provenance: book
    unverified: [light_years]
  - id: dixons-star-truanes-star
    name: Dixon's Star – Truane's Star
    ends: [dixons-star, truanes-star]
    light_years: 5
    provenance: book
    unverified: [light_years]
  - id: truanes-star-zebulon
    name: Truane's Star – Zebulon
    ends: [truanes-star, zebulon]
    light_years: 5
    provenance: book
    unverified: [light_years]
  - id: athor-araks
    name: Athor – Araks
    ends: [athor, araks]
    light_years: 8
    provenance: book
    unverified: [light_years]
  - id: araks-scree-fron
    name: Araks – Scree Fron
    ends: [araks, scree-fron]
    light_years: 11
    provenance: book
    unverified: [light_years]
  - id: araks-gruna-garu
    name: Araks – Gruna Garu
    ends: [araks, gruna-garu]
    light_years: 9
    provenance: book
    unverified: [light_years]
  - id: timeon-white-light
    name: Timeon – White Light
    ends: [timeon, white-light]
    light_years: 10
    provenance: book
  - id: white-light-theseus
    name: White Light – Theseus
    ends: [white-light, theseus]
    light_years: 10
    provenance: book
  - id: white-light-madderlys-star
    name: White Light – Madderly's Star
    ends: [white-light, madderlys-star]
    light_years: 8
    provenance: book
  - id: white-light-ktsa-kar
    name: White Light – K'tsa-Kar
    ends: [white-light, ktsa-kar]
    light_years: 6
    provenance: book
  - id: madderlys-star-cassidine
    name: Madderly's Star – Cassidine
    ends: [madderlys-star, cassidine]
    light_years: 7
    provenance: book
    unverified: [light_years]
  - id: cassidine-dramune
    name: Cassidine – Dramune
    ends: [cassidine, dramune]
    light_years: 4
    provenance: book
    unverified: [light_years]
  - id: dramune-fromeltar
    name: Dramune – Fromeltar
    ends: [dramune, fromeltar]
    light_years: 7
    provenance: book
    unverified: [light_years]
  - id: fromeltar-kizk-kar
    name: Fromeltar – Kizk'-Kar
    ends: [fromeltar, kizk-kar]
    light_years: 8
    provenance: book
    unverified: [light_years]
  - id: kizk-kar-kaken-kar
    name: Kizk'-Kar – K'aken-Kar
    ends: [kizk-kar, kaken-kar]
    light_years: 7
    provenance: book
    unverified: [light_years]
  - id: kaken-kar-ktsa-kar
    name: K'aken-Kar – K'tsa-Kar
    ends: [kaken-kar, ktsa-kar]
    light_years: 5
    provenance: book
    unverified: [light_years]

tickets:
  - id: first
    name: First class
    about: Fine cabins by the lifeboats.
    fare: 200
    cargo_kg: 1000
    provenance: book
    unverified: [fare]
  - id: journey
    name: Journey class
    about: An ordinary cabin.
    fare: 100
    cargo_kg: 500
    provenance: book
    unverified: [fare, cargo_kg, about]
  - id: storage
    name: Storage class
    about: Frozen for the voyage.
    fare: 30
    cargo_kg: 100
    provenance: book
    unverified: [fare, cargo_kg]
