equipment:
  - name: Handaxe
    class: Hand weapons
    attack: edged
    damage: Poor
    modes: [{name: thrown, attack: throwing-edged}]
    tags: [starting]
  - name: Blackjack
    class: Hand weapons
    attack: blunt
    damage: Poor
    tags: [starting]
    summary: A pocket-sized club.
  - name: Dagger
    class: Hand weapons
    attack: edged
    damage: Typical
    modes: [{name: thrown, attack: throwing-edged}]
    tags: [starting]
  - name: Knife
    class: Hand weapons
    attack: edged
    damage: Typical
    modes: [{name: thrown, attack: throwing-edged}]
    tags: [starting]
  - name: Club
    class: Hand weapons
    attack: blunt
    damage: Typical
    tags: [starting]
  - name: Nightstick
    class: Hand weapons
    attack: blunt
    damage: Typical
    tags: [starting]
  - name: Crowbar
    class: Hand weapons
    attack: blunt
    damage: Typical
    tags: [starting]
  - name: Staff
    class: Hand weapons
    attack: blunt
    damage: Good
    tags: [starting]
  - name: Sword
    class: Hand weapons
    attack: edged
    damage: Good
    tags: [starting]
  - name: Katana
    class: Hand weapons
    attack: edged
    damage: Good
    tags: [starting]
  - name: Spear
    class: Hand weapons
    attack: edged
    damage: Good
    modes: [{name: thrown, attack: throwing-edged}]
    tags: [starting]
  - name: Greataxe
    class: Hand weapons
    attack: edged
    damage: Excellent
    tags: [starting]
  - name: Sledgehammer
    class: Hand weapons
    attack: blunt
    damage: Excellent
    tags: [starting]
  - name: Throwing Stars
    class: Bows and thrown weapons
    attack: throwing-edged
    damage: Poor
    range: 2
    tags: [starting]
  - name: Shortbow
    class: Bows and thrown weapons
    attack: shooting
    damage: Typical
    range: 2
    tags: [starting]
  - name: Longbow
    class: Bows and thrown weapons
    attack: shooting
    damage: Typical
    range: 3
    tags: [starting]
  - name: Crossbow
    class: Bows and thrown weapons
    attack: shooting
    damage: Good
    range: 3
    tags: [starting]
  - name: Pistol
    class: Modern weapons
    attack: shooting
    damage: Good
    range: 3
    tags: [starting]
  - name: Rifle
    class: Modern weapons
    attack: shooting
    damage: Good
    range: 10
    tags: [starting]
  - name: Assault Rifle
    class: Modern weapons
    attack: shooting
    damage: Good
    range: 7
    shots: 2
    tags: [starting]
  - name: Shotgun
    class: Modern weapons
    attack: shooting
    damage: Excellent
    range: 3
    targets: 2
    tags: [starting]
  - name: Sub-Machine Gun
    class: Modern weapons
    attack: shooting
    damage: Excellent
    range: 7
    targets: 3
    tags: [starting]
  - name: Machine Gun
    class: Heavy weapons
    attack: shooting
    damage: Remarkable
    range: 10
    whole_area: true
  - name: Flamethrower
    class: Heavy weapons
    attack: energy
    damage: Remarkable
    damage_kind: fire
    range: 2
    whole_area: true
  - name: Bazooka
    class: Heavy weapons
    attack: shooting
    damage: Incredible
    range: 4
    turns_per_shot: 2
  - name: Light Anti-Tank Weapon
    class: Heavy weapons
    attack: shooting
    damage: Incredible
    range: 4
  - name: Light Artillery
    class: Heavy weapons
    attack: shooting
    damage: Incredible
    range: 10
    whole_area: true
  - name: Heavy Artillery
    class: Heavy weapons
    attack: shooting
    damage: Amazing
    range: 20
    whole_area: true
  - name: Stun Pistol
    class: Science fiction weapons
    attack: shooting
    range: 2
    stuns: true
    tags: [high-tech]
  - name: Laser Pistol
    class: Science fiction weapons
    attack: energy
    damage: Good
    damage_kind: light
    range: 10
    tags: [high-tech]
  - name: Laser Rifle
    class: Science fiction weapons
    attack: energy
    damage: Excellent
    damage_kind: light
    range: 14
    tags: [high-tech]
  - name: Laser Cannon
    class: Science fiction weapons
    attack: energy
    damage: Remarkable
    damage_kind: light
    range: 20
  - name: Flak Vest
    class: Armor and relics
    armor: Typical
    summary: Covers the chest and back.
