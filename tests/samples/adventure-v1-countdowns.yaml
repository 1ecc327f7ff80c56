format: farstar-adventure
version: 1
id: long-walk
system: frontier
title: The Long Walk
goal: Reach the liner, and get her passengers off.
supplies: desert
stores: 6
settings:
- {id: camp, name: The camp, purpose: To set out., map: waste, key: 1, leads_to: [liner]}
- {id: liner, name: The liner, purpose: To find the passengers., map: waste, key: 2}
events:
- {id: reactor, name: The reactor, setting: liner, leads_to: [code, goal]}
- {id: blast, name: The blast, read_aloud: The deck bulges.}
clues:
- {id: code, name: The shutdown code, text: Café 1138.}
random_events:
- id: sinkhole
  name: A sinkhole
  chance: 10
  terrains: [dunes, hills]
  text: The sand gives way.
countdowns:
- id: fuse
  name: The liner explodes
  amount: 20
  unit: turns
  event: blast
  started_by: [reactor]
  stopped_by: [code, goal]
- id: dawn
  name: The raiders come
  amount: 2
  unit: days
  at: "09:30"
  secret: true
  text: Six raiders ride in.
- id: alarms
  name: Alarms
  amount: 3
  unit: times
  stepped_by: [liner, reactor]
  text: The doors lock.
cast:
- {id: captain, name: The captain, look: Singed.}
maps:
  waste:
    kind: wilderness
    name: The waste
    cells: |
      .ddh
      .ddh
    keys:
    - {label: 1, name: The camp, at: [0, 0]}
    - {label: 2, name: The liner, at: [3, 1]}
pictures:
  code: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAGCAIAAABxZ0isAAAAEklEQVR4nGP8z4AdMOEQp4sEAJiFAQtsMIKbAAAAAElFTkSuQmCC
