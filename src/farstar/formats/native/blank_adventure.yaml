# Fill in the blanks, copy a part to add another, and then run: farstar adventure review FILE
format: farstar-adventure
version: 1
id: $id
system: $system
title: $title

# 1. The theme: explore, information, retrieve, criminals, rescue, mad-scientist, or your own words.
themes: []
briefing:       # What the players are told.
before:         # What has happened that leads to this?
goal:           # What must the party do?
obstacles:      # What stands in the way?

# 2. The settings. Play starts in the first. `leads_to` lists ids of settings, events and clues, or `goal`.
settings:
- id: first-place
  name: The first place
  purpose:      # What part of the job can be done here?
  when:         # At what point does the party arrive?
  learned:      # What can they find out?
  look:         # Read to the players.
  inhabitants:  # Creatures, characters, robots, plants, weather.
  features:     # What hinders, hides or must be overcome?
- id: last-place
  name: The last place
  purpose:
  look:

# 3. The events, each an obstacle, puzzle, boon or excitement, and the clues that join them up.
events:
- id: search
  name: The search
  kind: puzzle
  setting: first-place
  read_aloud:
  elements:     # Who and what is involved?
  reactions:    # How do they respond?
  checks:
  - what: $ability
    success:
    success_leads_to: [trail]
    failure:    # A setback is better than a dead end.
    failure_leads_to: [last-place]
- id: showdown
  name: The showdown
  kind: obstacle
  setting: last-place
  cast: [villain]
  # foes: [{who: villain, count: 1, distance: 20}]
  leads_to: [goal]
clues:
- id: trail
  name: The trail
  text:         # The players' handout.
  leads_to: [last-place]
# random_events:
# - {id: trouble, name: Trouble, chance: 20, hours: 5, table: Troubles}
# - {id: sinkhole, name: A sinkhole, chance: 10, terrains: [dunes, swamp], text: The ground gives way.}
# tables:
# - {name: Troubles, once: true, rows: [A storm, "[[1d5]] strangers"]}

# 4. NPCs, creatures and robots. One who fights needs statistics.
cast:
- id: villain
  name: The villain
  purpose:
  motive:
  look:
  reaction:
  # statistics: {id: villain, system: $system, name: The villain, attacks: [{name: Blade, damage: 1d6}]}

# 5. Special rules. A countdown lasts turns, minutes, hours or days. With the unit `times` it is a counter.
# countdowns:
# - {id: ship, name: The ship leaves, amount: 12, unit: hours, text: The villain is gone., stopped_by: [goal]}
# - {id: alarms, name: Alarms, amount: 3, unit: times, secret: true, stepped_by: [search], text: Guards come.}
supplies: uncounted  # With counted or desert, days use food and water, and the party can get lost.
stores: 0            # Days of both that the party is given.
# special_rules:
# - {id: thin-air, name: Thin air, text: Nobody can run for more than a minute.}

# 6. The outline, and what each character earns.
outline:
awards: {pay: 0, experience: 0}

# 7. Maps. A setting says where it is with `map: camp` and `key: 1`.
# maps:
#   camp:
#     kind: interior
#     name: The camp
#     cells: |
#       #####
#       #...+
#       #####
#     keys: [{label: 1, name: Hut, at: [2, 1]}]

# A setting, clue or cast member can have a picture: farstar adventure picture FILE first-place photo.jpg
