format: farstar-map
version: 1
map:
  kind: interior
  name: Relay hut
  cells: |
    #############
    #..c#...#..x#
    +...L...S...#
    #...#b..#...#
    #############
  keys:
    - label: 1
      name: Porch
      at: [2, 2]
    - label: 2
      name: Bunk room
      at: [6, 2]
    - label: 3
      name: Smugglers' cache
      at: [10, 2]
      note: Forty stolen power clips.
