format: farstar-adventure
version: 1
id: salt-mine
system: frontier
title: The Salt Mine
themes: [retrieve]
briefing: Fetch the payroll from the mine.
before: The foreman hid it.
goal: Bring back the payroll.
obstacles: A lock and a guard.
start: gate
settings:
- id: gate
  name: The gate
  purpose: To find a way in.
  look: A fence, white with salt.
  map: yard
  key: '1'
- id: office
  name: The office
  purpose: To find the payroll.
  map: yard
  key: '2'
events:
- id: lock
  name: The padlock
  kind: puzzle
  setting: gate
  read_aloud: The gate is chained.
  checks:
  - what: open-locks
    modifier: 10
    against: 2
    success: It opens, and a note falls out.
    success_leads_to: [note]
    failure: They climb over.
    failure_leads_to: [office]
- id: showdown
  name: The night guard
  setting: office
  foes:
  - {who: guard, count: 2, distance: 10}
  leads_to: [goal]
clues:
- id: note
  name: A note
  text: Café closed. The money is in the office.
  leads_to: [office]
random_events:
- {id: weather, name: Weather, chance: 30, hours: 5, table: Winds}
tables:
- name: Winds
  once: true
  rows:
  - {roll: 1-7, text: 'Dust for [[1d10]] minutes'}
  - {roll: 8-10, text: A salt storm}
cast:
- id: guard
  name: Guard
  purpose: To keep the payroll.
  statistics:
    id: guard
    system: frontier
    name: Guard
    stats: {STA: 30}
    gear: {nightstick: 1}
special_rules:
- {id: glare, name: Glare, text: 'By day, shots are at -10.'}
outline: The gate, and then the office.
awards: {pay: 1200, experience: 3}
loose_ends: [The foreman is still at large.]
maps:
  yard:
    kind: interior
    name: The yard
    cells: |
      ###########
      +...+...S.#
      ###########
    keys:
    - {label: '1', name: Gate, at: [1, 1]}
    - {label: '2', name: Office, at: [6, 1]}
    - {label: '3', name: Hiding place, at: [9, 1], note: The payroll is here.}
