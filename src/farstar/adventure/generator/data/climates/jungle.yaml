supplies: counted
beasts: [bough leaper, vine mimic, mottled snatcher]
beast: Long-limbed and mossy. It hangs overhead, and imitates voices.
rules:
  - name: Spore fall
    text: The trees shed spores for two hours at dawn. Anyone outside with a bare face must pass <check endure>
      or sneeze for an hour, at <penalty> to hide or to persuade. The guards at <lair> stay indoors then.
  - name: The daily rain
    text: For three hours each afternoon the rain drowns all sound and halves all speed. It washes out tracks,
      and a fight during it is not heard by the rest of <gang>.
attack:
  name: A voice in the trees
  kind: excitement
  say: Somebody just off the track is calling, "Over here, hurry up." It calls again, in exactly the same way.
  what: The voice is <second>'s, learned by the <beast> that is waiting in the branches. One of <gang> fell for
    it, and left a purse of <tip>.
  checks:
    - approach: notice
      why: to look up
      success: There is time to back away, or to shoot first.
      failure: It drops on whoever leads.
      peace: true
  foes: [beast]
  distance: 6
rows:
  - The track has grown shut since yesterday. Cutting through takes [[1d3]] hours.
  - A flock of mimics flies over, repeating tonight's password at <lair>.
  - A grove of fruit that the guidebook calls safe, and for once is right. An hour's rest here is as good as
    five.
  - A ford is in flood. Wait two hours, or pass <check strength> to get a line across.
terrain_events:
  - name: Light fingers
    terrains: [forest, jungle]
    text: Something small and many-armed has been riding on the roof. Unless the party passes <check notice>, it
      leaves with a day's rations.
  - name: Black water
    terrains: [swamp]
    text: The vehicle settles to its axles. <check machine> rigs a winch in an hour. A failure takes two, and
      a day's drinking water is fouled.
