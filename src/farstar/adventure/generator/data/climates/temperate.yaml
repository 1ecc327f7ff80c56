beasts: [hedge prowler, moon howler, tusked strider]
beast: Lean and striped. It has learned that <truck>s carry food.
rules:
  - name: Three moons
    text: The night is as bright as dusk, but for one hour after midnight when all three moons are down. In that
      hour, checks to slip past <gang> are at <bonus>, and checks to notice anything are at <penalty>.
  - name: The party line
    text: 'Every farm shares one radio channel, and everyone listens. Once in each setting the party may ask it a
      question, and get a true answer if any farmer could know. Roll 1d10 each time: on 1 to 3, <villain> is warned.'
attack:
  name: Highway robbery
  kind: excitement
  say: An animal lies in the track with one leg in the air, whimpering. It is watching your food locker.
  what: The <beast> is shamming, as it did for <gang> yesterday. Throwing it a day's rations ends the matter.
  checks:
    - approach: notice
      why: to see through the act
      success: It gets up, looking embarrassed, and can be driven off.
      failure: It goes for whoever has the keys.
      peace: true
  foes: [beast]
  distance: 8
rows:
  - A plank bridge has been pulled down by <gang>. Mending it takes [[1d3]] hours.
  - A child on a gate has counted every <truck> that went to <lair>, and will tell for a sweet.
  - A farmer insists that the party stay to eat. An hour's rest here is as good as five.
  - Fog fills the low ground. Stop for two hours, or pass <check notice> to keep the track.
terrain_events:
  - name: The fallen tree
    terrains: [forest]
    text: A trunk lies across the track, freshly sawn by <gang>. <check strength> shifts it at once, and a
      failure takes an hour.
  - name: The shepherd's glass
    terrains: [hills, mountains]
    text: A shepherd with a telescope has been watching <gang> for weeks, for want of anything else. The party
      learns the way to one setting not yet found.
