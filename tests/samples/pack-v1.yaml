format: farstar-pack
version: 1
name: Rim rules
system: frontier
about: What our table does differently.
options: {automatic_checks: true}
add:
  skills:
    - {id: piloting, name: Piloting, area: technological, about: Flying a shuttle.}
  subskills:
    - {id: hard-landing, name: Hard Landing, skill: piloting, base: 40}
  gear:
    - {id: cafe-flask, name: Café flask, category: Gear, cost: 7, kg: 0.5}
  opponents:
    - id: dock-rat
      name: Dock rat
      kind: creature
      stats: {STA: 12, RS: 60, attack: 40}
      attacks:
        - {name: Bite, damage: 1d10}
replace:
  gear:
    - {id: rope, name: Smart rope, category: Gear, cost: 40}
change:
  weapons:
    - {id: knife, cost: 12, source: "Our book, page 40"}
    - {id: sword, damage: 5d10}
  races:
    - {id: vrusk, modifiers: {STR/STA: 0}}
  tables:
    - id: base-score
      rows: [[01-50, 40], [51-00, 60]]
