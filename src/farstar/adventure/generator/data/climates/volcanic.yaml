supplies: counted
beasts: [cinder crab, vent creeper, slag hound]
beast: Plated like cooled lava, with a dull glow at the joints.
rules:
  - name: Tremors
    text: At the start of each round of a fight, roll 1d10. On a 1 the ground heaves, and everyone, <gang>
      included, must pass <check agility> or fall.
  - name: Bad air
    text: Gas pools in cellars, caves and hollows. A flame goes out in it. Anyone there without a mask must pass
      <check endure> every ten minutes or take <hurt>. <gang> leave such places unguarded.
attack:
  name: The warm rocks
  kind: excitement
  say: Boulders block the track, steaming gently. As you put your shoulder to the first, it opens an eye.
  what: The <beast> basks here among real rocks. Cold water sends it scuttling, and anything else annoys it.
  checks:
    - approach: science
      why: to guess what it dislikes
      success: A canteen clears the road.
      failure: It unfolds, and charges.
      peace: true
  foes: [beast]
  distance: 2
rows:
  - A tongue of lava has crossed the track. Finding a way round takes [[1d3]] hours.
  - Fresh ash shows every <truck> that <gang> have moved today, and so how many they are.
  - A new vent has thrown up gemstones worth [[2d10*5]] <money>.
  - Hot stones begin to fall. Shelter for two hours, or pass <check agility> to drive through.
terrain_events:
  - name: Ash drifts
    terrains: [dunes]
    text: Ash as fine as flour chokes the filters. <check machine> clears them dry. Otherwise it takes an hour,
      and a day's water for one to wash them.
  - name: The geyser
    terrains: [canyons, hills, mountains]
    text: The track runs over a geyser that is due. Whoever fails <check agility> takes <hurt>. Once it has
      cooled, the pool fills every canteen.
