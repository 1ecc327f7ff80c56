names:
  - The Breaker's Yard
  - Cinder Wharf
marks:
  - a gate made from two rocket nozzles
  - a red chimney that smokes all night
lure: where every scrap of the ship is taken to be melted
look: Dead ships lie in rows behind <mark>. The ground trembles with the draught of a furnace coming up to heat.
features: The din of the furnace covers any noise short of a grenade.
map: outpost
events:
  - name: Above the melt
    kind: obstacle
    say: An orange box swings in a skip over white-hot metal. "Six hundred people work for me," says the figure
      at the lever. "Would you ruin them for one pilot?"
    what: In <@furnace>, <villain> pulls the lever without waiting for an answer. Pushing it back stops the
      skip.
    timer:
      name: The skip tips
      amount: 3
      text: The recorder drops into the melt. It survives there for a minute, and there are tongs.
      stopped_by: [goal]
    react: <villain> surrenders when wounded. <gang> stop when their wages do.
    foes: [villain, gang few]
    gives: [goal]
    room: furnace
    distance: 14
  - name: The second set of books
    kind: puzzle
    say: The computer asks for a password. Four portraits look down, each with a ship's name on a brass plate.
    what: The password in <@office> is the name under the founder's portrait. Players who think of it need no
      roll.
    react: The robot comes to any alarm, with its torch lit.
    foes: [robot]
    checks:
      - approach: computer
        why: to copy the true manifest
        success: It shows the sale of the <cargo>, a week before the flight.
        failure: The alarm sounds. The party must carry off the whole memory unit, past the robot.
        wins: [goal]
        anyway: [goal]
        peace: true
    room: office
    distance: 8
  - name: A voice from the dead
    kind: boon
    needs: [truth]
    say: The shipowner hears the pilot's name, and has to feel for a chair.
    what: <villain> has dreamed of <pilot> every night. With a radio left open to the inquiry, anything
      <villain.he> says is evidence.
    checks:
      - approach: persuade
        difficulty: easy
        why: to keep <villain.him> talking
        success: <villain> confesses everything, almost gladly.
        failure: <villain> says just enough, sees the radio, and flees the planet.
        wins: [goal]
        anyway: [goal]
    room: furnace
  - id: torch
    name: Everything is scrap
    kind: puzzle
    room: robot
    say: A screen on the cradle shows what the robot has been told to cut up today. The last line says ANYTHING
      THAT MOVES.
    what: One line can be changed from here.
    checks:
      - approach: robot
        why: to change the last line
        success: It spends the night cutting the gang's <truck>s into neat squares, and stays out of any fight.
        failure: It notices, and <villain> is warned.
rooms:
  - name: Weighbridge gate
    say: The floor sinks a little as you step on it, and a dial on the wall tells everyone what you weigh.
    note: The ledger here lists every load from the <ship>. The hold's contents are down as "ballast".
  - name: Sorting bay
    say: Hull plate is heaped higher than your head, in alleys. You can read part of a name on one piece.
    note: The heaps give hard cover, and anyone who is shoved into one takes <hurt>.
  - name: Canteen
    say: Forty mugs hang on forty hooks. A notice promises a bonus for all when the insurance comes through.
    note: The rota on the wall shows who is in which room. Most of the hands know nothing.
  - name: Robot workshop
    say: Spare torches hang in order of size. In the middle is a charging cradle, with scorch marks all round
      it.
    note: The <robot> is here unless an alarm has called it.
  - name: Office
    say: Four portraits of the same chin look down on a desk. The carpet has been sold, and you can see where it
      was.
    note: The true manifest is in the computer. A drawer holds nine letters of condolence, all dated before the
      crash.
  - name: Furnace hall
    say: The heat leans on you like a crowd. A gantry crosses above a lake of white metal.
    note: Anyone who falls from the gantry catches the rail below, for <harm>. <villain> has come to watch.
things:
  - id: wages
    kind: container
    name: The wages safe
    room: office
    look: It is older than the yard.
    level: 2
    strength: safe
    money: 4
inhabitants: <villain.full>, <second.full>, the rest of <gang>, and the <robot>.
