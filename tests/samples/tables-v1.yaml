format: farstar-tables
version: 1
tables:
  - name: Night in the hills
    about: Roll once a night.
    rows:
      - roll: 01-60
        text: Wind, and nothing else
      - roll: 61-99
        text: "[[2d6]] raiders carrying [[Loot]]"
      - roll: 00
        text: Kaźmierz the hermit
        once: true
  - name: Loot
    rows:
      - text: water
        weight: 3
      - a laser pistol
