names:
  - The bonded shed
  - Customs Shed C
purpose: To find one trunk among nine hundred, and its owner.
look: A building the size of a small county stands at the edge of the field. Through its doors you can see
  luggage, going up into the dark.
inhabitants: <second>, the rest of <gang>, the <robot>, and before long the killer.
features: The belts run all the time. Anyone who steps on one is in the next room a turn later.
map: building
rooms:
  - name: Claims counter
    say: There is a bell with no clapper, and a form with no end.
    note: <second> is behind it, eating somebody's chocolates.
  - name: Sorting floor
    say: Belts cross and recross overhead. Every so often a suitcase falls a long way, and a robot cheers.
    note: The <robot> is here, and treats people as oversize items.
  - name: Lost property
    say: Umbrellas stand in sheaves. There is a stuffed bear, a coffin, and a wedding cake with a forwarding
      address.
    note: A fine place to hide. The handlers keep their takings in the bear.
  - name: Fumigation room
    say: Yellow mist lies on the floor. Something wet has been dragged through it lately, from the back door.
    note: The buyer has been waiting here, and has left for now.
  - name: Strong cage
    say: First-class luggage sits behind wire, on a carpet. Three heaps have three names on them.
    note: The papers are in the culprit's heap. Opening a wrong one costs an hour.
things:
  - id: slime
    kind: tracks
    name: A wet trail
    room: fumigation
    look: It is as wide as a tray, and has no footprints in it.
    reveals: It was one of <enemy>. It went as far as the cage, and lay for a while against the heap that is
      marked <villain>.
  - id: wire
    kind: lock
    name: The cage door
    room: strong
    look: It has the only good padlock on the field.
    level: 2
  - id: thrower
    kind: robot
    name: The <robot>
    room: sorting
    look: It is weighing you up, literally.
    model: heavy-duty
    mission: Send everything to the wrong place, hard
  - id: bear
    kind: container
    name: The stuffed bear
    room: lost
    look: It has a zip.
    unlocked: true
    money: 3
    goods: {goggles: 1}
events:
  - id: counter
    name: Have you got the form?
    kind: obstacle
    room: claims
    say: '"Nothing here," says the foreman, through a mouthful. "Never has been." Hooks are being taken down from
      the wall.'
    what: <second> thinks that it is jewels, and would not care to be hanged for treason.
    foes: [second, gang few]
    distance: 6
    checks:
      - approach: command
        why: to say what is in the trunk
        success: <second> goes to lunch, and takes the staff.
        failure: <second> has heard that one.
        peace: true
  - id: killer
    name: Excess baggage
    kind: obstacle
    room: strong
    say: Somebody you have met is kneeling by an open trunk, and gets up without any of the old manner at all.
    what: It is <villain>, who has come down the luggage chute, and is very much better at this than anyone has
      seen.
    react: <villain> fights towards the belts, and bites on a capsule if taken.
    foes: [villain, gang few]
    distance: 6
    gives: [goal]
