names:
  - Widow's Crossing
  - The Long Span
  - Cable Gap
marks:
  - two iron towers leaning towards each other
  - a cable car painted like a fish
  - a bell as big as a <truck>
lure: where <gang> have to take everything across the gorge
look: The ground ends at a gorge, eighty metres across. You see <mark>, and a winch house with its door kicked
  in.
inhabitants: <local>, stranded in the car halfway over since <gang> wrecked the winch behind them.
features: The car takes one vehicle. Going round costs five hours. A net hangs under the cable, so a fall does
  only <harm>.
people:
  local:
    role: the ferry keeper
    motive: Asked <second> for the fare, and has been hanging over the gorge ever since.
    reaction: Hoarse and furious. Remembers every load that has crossed in thirty years.
events:
  - name: Hand over hand
    kind: excitement
    say: Far out over the drop, someone in the car is waving a shirt. The wind is rising, and the cable has
      begun to sing.
    what: The car's brake has jammed, and must be freed from the car itself. Roping the climber gives <bonus>.
    checks:
      - approach: agility
        why: to climb out along the cable
        success: The brake comes free, and <local> is brought in talking.
        failure: 'The climber drops into the net for <hurt>, and has to start again: two hours in all.'
        wins: [near]
        anyway: [near]
        hours: 2
  - name: The keeper's thanks
    kind: boon
    say: The keeper drinks a litre of water without stopping. "Now. Who do you want to know about?"
    what: <local> has overheard a great deal, including <aid>. A crate fell from the last load, and lies on a
      ledge below.
    gives: [aid]
    checks:
      - approach: strength
        why: to haul up the fallen crate
        success: It holds medical supplies worth <reward>, and has a label.
        failure: The rope parts, and the crate is gone.
        wins: [far]
clues:
  near:
    name: What the keeper heard
    text: "\"They were arguing about the road to <to>. That's <to.way>, <to.lure>. You can't miss <to.the-mark>.\""
  far:
    name: The label on the crate
    text: '"For <boss>. Deliver to <to>, <to.way>. Unload at <to.the-mark>, and do not sound the horn."'
