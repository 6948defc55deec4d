# What every rule set takes from the Streamlined text.
equipment:
  - name: Blaster Carbine
    class: Science fiction weapons
    attack: energy
    damage: Excellent
    range: 7
    stuns: true
    tags: [high-tech]
  - name: Energy Sword
    class: Science fiction weapons
    attack: edged
    damage: Incredible
    harm: energy
    tags: [high-tech]
    summary: Its blade does energy damage.
  - name: Beam Pistol
    class: Science fiction weapons
    attack: energy
    damage: Incredible
    range: 6
    stuns: true
    tags: [high-tech]
    summary: Can be set to do less damage.
  - name: Atomic Breath
    class: Superweapons
    attack: energy
    damage: Shift Y
    range: 10
    summary: The blast of a monster as tall as a tower.
  - name: Starship Beam Bank
    class: Superweapons
    attack: energy
    damage: Shift Z
    summary: A warship's main battery, fired from ship to ship or from orbit.
  - name: Small Atomic Bomb
    class: Superweapons
    attack: energy
    damage: Class 1000
    whole_area: true
    summary: About 20 kilotons.
  - name: Large Atomic Bomb
    class: Superweapons
    attack: energy
    damage: Class 3000
    whole_area: true
    summary: About 60 megatons.
  - name: Antimatter Missile
    class: Superweapons
    attack: energy
    damage: Class 3000
    summary: A starship's torpedo.
  - name: Battlesuit
    class: Armor and relics
    attack: energy
    damage: Good
    range: 6
    armor: Excellent
    summary: "Arm blasters; 16 hours of sealed air and water; adds 1,200 lb. Its computer lends one trait, changed in an hour: Heavy Weaponry, Knowledge, Medical, Personal Weaponry, Primal, Starships, Tech or Vehicles."
  - name: Necronomicon
    class: Armor and relics
    summary: "A tome. Each hour of study allows a Psyche FEAT: red teaches Charisma, Primal or Weird for good, and anything less calls up a demon 1 time in 10."
