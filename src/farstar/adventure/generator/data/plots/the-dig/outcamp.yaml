extra: true
names:
  - The pottery camp
  - Outlier Two
purpose: To fetch in two diggers who do not know that there is a war on.
look: Two tents stand by a trench, an hour from anywhere. A gramophone is playing.
inhabitants: <local> and a colleague, who have not spoken to each other since an argument about a handle.
features: They have the expedition's <crawler>, and its spare fuel.
onward: [opening, lair]
people:
  local:
    role: an authority on handles
    look: Wears two pairs of spectacles, one for each opinion.
    motive: To be proved right before being killed.
    reaction: Will not leave until the other one does.
events:
  - id: handle
    name: It is a spout
    kind: excitement
    say: '"Tell that person," says one, "that I am not moving." On the skyline behind them, three dots have changed
      direction.'
    what: Somebody must settle it, or seem to. It is in fact a trigger.
    foes: [gang few]
    distance: 80
    checks:
      - approach: science
        why: to say what it really is
        success: They are both so annoyed that they come at once, with the <crawler>.
        failure: They are still arguing when the dots arrive.
        peace: true
things:
  - id: crawler
    kind: vehicle
    name: The expedition's <crawler>
    look: It is full of labelled gravel.
    model: crawler
    unlocked: true
