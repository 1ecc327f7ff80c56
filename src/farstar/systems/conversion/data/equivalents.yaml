# All of this is Farstar's own: no book converts to another.

# Abilities in the same column answer to each other. Of two columns with one ability, the first feeds it.
abilities:
  frontier:    [STR, STA, DEX, RS, LOG, INT, PER, LDR]
  frontier-bx: [STR, CON, DEX, DEX, INT, WIS, CHA, CHA]
  d30:         [STR, END, PD, PD, INT, IE, CA, CA]

# A career's D30 category, and a category's career for a character none of whose skills carries over.
careers: {military: MMW, technological: TS, biosocial: TS}
categories: {MMW: military, TS: technological, PMP: biosocial, DR: technological}

# D30 skills that count as a Frontier skill, beside that skill's own names.
skills:
  projectile: [Pistol shooting, Marksmanship, Archery, Shooting, Firearms]
  melee: [Swordplay, Mace fighting, Staff fighting, Baton fighting, Knife fighting, Fencing]
  martial-arts: [Brawling, Boxing, Wrestling]
  computer: [Programming, Research]
  robotics: [Electronics]
  technician: [Engineering, Mechanics, Lockpicking, Driving, Piloting]
  environmental: [Survival, Tracking, Stealth, Biology, Chemistry]
  medical: [First aid, Healing, Surgery, Herbalism]
  psycho-social: [Oratory, Haggling, Deception, Intimidation, Persuasion, Diplomacy]

# Each D30 item with the Frontier items that become it. It becomes the first of them.
gear:
  knife: [knife, vibroknife, sonic-knife]
  staff: [nightstick, spear, whip]
  mace: [club, axe, chain]
  sword: [sword, machete, sonic-sword, electric-sword]
  shock-baton: [stunstick, shock-gloves]
  great-axe: [polearm]
  bow: [bow]
  pistol: [automatic-pistol, gyrojet-pistol, needler-pistol]
  rifle: [automatic-rifle, gyrojet-rifle, needler-rifle]
  beam-pistol: [laser-pistol, electrostunner, sonic-stunner]
  beam-rifle: [laser-rifle, sonic-disruptor]
  arrows: [arrows]
  pistol-magazine: [pistol-bulletclip, pistol-jetclip, pistol-needleclip]
  rifle-magazine: [rifle-bulletclip, rifle-jetclip, rifle-needleclip]
  power-cell: [powerclip, beltpack, backpack]
  medical-kit: [medkit]
  tool-kit: [techkit, robcomkit]
  science-kit: [envirokit]
  rations: [survival-rations]
  canteen: [water-pack]
  lamp: [flashlight]
  rope: [rope]
  radio: [chronocom, radiophone]
  binoculars: [magnigoggles]
