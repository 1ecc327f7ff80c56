names:
  - The cutting yard
  - Last Stop Salvage
purpose: To stop the saw, and take back the core.
look: Twelve empty casings stand along the fence, like eggshells. The thirteenth is on a cradle in the middle,
  shimmering, with a saw being wheeled up to it.
inhabitants: <villain>, <second>, the rest of <gang>, and <stowaway>.
features: Everyone but the collector is ill, and would like an excuse to sit down.
map: fort
rooms:
  - name: Yard
    say: The forty-wheeler stands with its tyres smoking. Its crew are sitting along the shady side, not
      talking.
    note: <second> is here, waiting for a signature.
  - name: Crane cab
    say: Levers stick up on all sides. The hook is hanging right over the core.
    note: From here it can be put back on the <truck> in a minute.
  - name: Site office
    say: Twelve town signs have been screwed to the wall, like antlers. There is a space ready.
    note: The payments of thirteen towns are in the safe.
  - name: Wash house
    say: There is a shower, a stack of lead aprons, and a notice saying that they are for management only.
    note: A hose from here will reach the core, and buys an hour.
  - name: Cutting shed
    say: The saw is three metres across, and is already turning. From inside the casing comes a slow knock.
    note: <villain> is at the switch, behind a lead screen.
things:
  - id: crane
    kind: machinery
    name: The yard crane
    room: crane
    look: The key is in it.
    gives: [goal]
    reveals: The core swings up out of the saw's reach, and down on to the <truck>. All that remains is to
      drive.
  - id: safe
    kind: container
    name: The collector's safe
    room: site
    look: It has been repossessed from a bank.
    level: 2
    strength: safe
    money: 6
events:
  - id: haulier
    name: Sign here
    kind: obstacle
    room: yard
    say: "\"It's all legal,\" says the big one, getting up in stages. \"I've got a paper.\""
    what: <second> will fight for a lawful load, ill as <second.he> is.
    foes: [second, gang few]
    distance: 14
    checks:
      - approach: command
        why: to tell them why they are sick
        success: They look at the lead coat, and sit down again.
        failure: They have heard every excuse.
        peace: true
  - id: collector
    name: Clause nineteen
    kind: obstacle
    room: cutting
    say: '"The occupant was given notice," says someone in a heavy coat, and leans on the switch.'
    what: <villain> has known about <stowaway> since the first hour.
    timer:
      name: The saw reaches the casing
      amount: 5
      unit: turns
      text: It bites, as if the deadline had passed.
      stopped_by: [goal]
    react: <villain> keeps the core at <villain.his> back, so that every miss is a risk.
    foes: [villain, gang few]
    distance: 10
    gives: [goal]
  - id: strike
    name: Down tools
    kind: boon
    room: yard
    needs: [weigh-paid, pass-knocks]
    say: The haulage boss listens to the end. Then <second.he> goes over to the casing, lays an ear to it, and
      knocks. Something knocks back.
    what: The crew have never dropped a load, and have never delivered one with a child in it.
    checks:
      - approach: persuade
        difficulty: easy
        why: to ask them to turn round
        success: They pull the saw's fuse, and back the <truck> in.
        failure: They do, but the collector slips away while they argue.
        wins: [goal]
        anyway: [goal]
