supplies: desert
beasts: [glassback, dune lurker, sand harrier]
beast: Flat, scaled and the colour of the ground, until it moves.
rules:
  - name: The noon heat
    text: For five hours around noon, anyone working outside must pass <check endure> each hour or take <hurt>.
      Sentries keep to the shade then, so checks to slip past them are at <bonus>.
  - name: Blowing sand
    text: 'The wind rises for two hours at dusk. Nothing can be seen beyond 20 metres, radios fail, and <gang> cannot
      call <villain>: no warning given then counts.'
attack:
  name: The only shade
  kind: excitement
  say: The engine boils, and you pull in under the one overhang for miles. The sand there is covered in small,
    clean bones.
  what: This is the den of the <beast>. One of <gang> stopped here too, and left a boot and a purse of <tip>.
  checks:
    - approach: notice
      why: to see the sand breathing
      success: There is time to back out, or to shoot first.
      failure: It erupts underfoot.
      peace: true
  foes: [beast]
  distance: 4
rows:
  - The crust gives way under a wheel. Digging out takes [[1d3]] hours.
  - A mirage shows <lair> hanging upside down in the sky, clear enough to count the guards.
  - A seep of sweet water, ringed with flowers. An hour's rest here is as good as five.
  - A wall of dust rolls over. Stop for two hours, or pass <check notice> to keep the track.
terrain_events:
  - name: Dry quicksand
    terrains: [dunes]
    text: The slope turns to powder, and the vehicle sinks to its doors. <check strength> digs it out in an
      hour. A failure takes two, and a litre of water each.
  - name: The old cistern
    terrains: [canyons, hills, mountains]
    text: Steps lead down to a cistern cut in the rock. It holds two days' water for everyone, and a ration tin
      marked with <badge>.
