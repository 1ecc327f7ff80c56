tables:
  - id: base-score
    name: Base ability score
    aliases: [ability scores, ability score table]
    about: Roll once for each pair of abilities. Both start at this score.
    provenance: book
    die: 100
    columns: [d100, Score]
    rows: [["01-10", "30"], ["11-20", "35"], ["21-35", "40"], ["36-55", "45"], ["56-70", "50"],
           ["71-80", "55"], ["81-90", "60"], ["91-95", "65"], ["96-00", "70"]]

  - id: punching-score
    name: Punching Score
    aliases: [PS, punch]
    about: The damage of a punch, also added to blows with a club, a sword or the like.
    provenance: book
    die: 100
    columns: [Strength, Punching Score]
    rows: [["01-20", "+1"], ["21-40", "+2"], ["41-60", "+3"], ["61-80", "+4"], ["81-00", "+5"]]

  - id: range-bands
    name: Range modifiers
    aliases: [range, ranges]
    about: Each weapon lists how far each of its bands reaches.
    provenance: book
    columns: [Band, To hit]
    rows: [[Point blank, "0"], [Short, "-10"], [Medium, "-20"], [Long, "-40"], [Extreme, "-80"]]

  - id: robot-malfunction
    name: Robot malfunction
    aliases: [malfunction]
    about: Roll after a failed try at a robot's security lock, function or mission.
    provenance: book
    die: 100
    columns: [d100, Result]
    rows:
      - ["01-25", No malfunction]
      - ["26-50", One program is lost]
      - ["51-75", Short circuit]
      - ["76-90", Haywire]
      - ["91-00", Explodes for 2d10 times its parabattery's type]

  - id: security-levels
    name: Security levels
    aliases: [alarms, locks, security devices]
    about: Each level takes 10 off a technician's chance. Locks usually match the alarms near them.
    provenance: book
    columns: [Level, Device]
    rows:
      - ["1", Simple mechanical or electrical]
      - ["2", Motion or pressure sensor]
      - ["3", Infrared beam or sound sensor]
      - ["4", Video]
      - ["5", Heat sensor]
      - ["6", Personal recognition]

  - id: repair-time
    name: Repair time
    aliases: [repairs]
    about: A field repair fails 10% of the time on its first day, 20% on its second, and so on.
    provenance: book
    columns: [Damage, Time]
    rows: [[Minor, 1d10 minutes], [Major, 1d10 hours], [Total, 1d10 × 10 hours]]

  - id: hirelings
    name: Hireling availability
    aliases: [hireling, hiring]
    about: The chance to find someone for hire with a given level of skill.
    provenance: book
    columns: [Skill level, Available]
    rows: [["1", 90%], ["2", 75%], ["3", 60%], ["4", 45%], ["5", 30%], ["6", 15%]]

  - id: pay
    name: Pay
    aliases: [wages, cost of living]
    about: What a job should pay, and what is left of it.
    provenance: book
    columns: [Item, Amount]
    rows:
      - [Daily pay, 10 Cr for each skill level]
      - [Danger money, 10 to 100 Cr a day]
      - [Daily total, 20 to 500 Cr]
      - [Working week, "5 days on, 3 off"]
      - [Cost of living, Half of all pay]
      - [Between adventures, 5 Cr a week after living costs]

  - id: experience
    name: Experience
    aliases: [XP, XP awards]
    about: How much XP to award, and what it buys besides skills.
    provenance: book
    columns: [Item, XP]
    rows:
      - [Each goal, "1 to 3, by how well it went"]
      - [A usual evening, 3 to 7]
      - [The most for one evening, "10"]
      - [Raising an ability, "1 a point, up to a score of 100"]
      - [Raising a racial ability, "1 a point, up to 100%"]

  - id: training
    name: Training
    aliases: [hypno-training]
    about: The referee may ask for one of these, as well as the XP, before a skill goes up.
    provenance: book
    columns: [Method, Needs]
    rows:
      - [Hypno-training, 5 days (100 hours) and 100 Cr]
      - [A teacher, A month with someone at least 2 levels higher]
      - [Practice, Using the skill]
