format: farstar-pack
version: 1
name: Deadlier weapons
system: frontier
about: The common guns and blades do more damage, so fights are short and cover matters.

# Only the fields that are listed change. The rest stay as the book has them.
change:
  weapons:
    - {id: automatic-pistol, damage: 2d10, burst_damage: 7d10}
    - {id: automatic-rifle, damage: 2d10, burst_damage: 8d10}
    - {id: gyrojet-pistol, damage: 3d10}
    - {id: gyrojet-rifle, damage: 4d10}
    - {id: needler-pistol, damage: 3d10}
    - {id: needler-rifle, damage: 4d10}
    - {id: laser-pistol, damage: 2d10}  # For each SEU.
    - {id: laser-rifle, damage: 2d10}
    - {id: knife, damage: 2d10}
    - {id: axe, damage: 3d10}
    - {id: spear, damage: 3d10}
    - {id: sword, damage: 4d10}
    - {id: fragmentation-grenade, damage: 10d10}

add:
  weapons:
    - id: breaching-gun
      name: Breaching gun
      category: Ranged weapons
      about: Made for opening hatches. Ruinous across a room, and useless beyond it.
      cost: 250
      kg: 4
      long: true
      skill: projectile
      attack: inertia
      damage: 6d10
      # The far edge of point blank, short, medium, long and extreme range.
      ranges: [3, 8, 15, null, null]
      ammo: [breaching-shells]
      capacity: 4

  ammunition:
    - {id: breaching-shells, name: Breaching shells, category: Ammunition and power, cost: 12, rounds: 4,
       about: One load for a breaching gun.}
