# The game has no setting, so its star map starts empty. These classes price the routes that a Game Lord adds.
tickets:
  - {id: luxury, name: Luxury passage, about: A suite and the best of everything., fare: 25, provenance: default}
  - {id: cabin, name: Cabin passage, about: A small room with a door that locks., fare: 10, provenance: default}
  - {id: steerage, name: Steerage, about: A bunk in the hold., fare: 3, provenance: default}
