equipment:
  - name: Machine Gun
    class: Heavy weapons
    summary: Takes two hands. Illegal for civilians.
    attack: shooting
    damage: 30
    range: 10
    targets: 3
    load: 20
    material: Good
    price: Incredible
    tags: [heavy]
  - name: Grenade Launcher
    class: Heavy weapons
    summary: Does whatever its grenade does. Illegal for civilians.
    attack: shooting
    range: 4
    no_range_penalty: true
    turns_per_shot: 2
    load: 1
    material: Good
    price: Excellent
    tags: [heavy]
  - name: Flamethrower
    class: Heavy weapons
    summary: Its fire goes on for 1-10 turns, at 10 a turn, unless put out. Illegal for civilians.
    attack: energy
    damage: 30
    range: 2
    damage_kind: fire
    whole_area: true
    load: 5
    material: Typical
    price: Incredible
    tags: [heavy]
  - name: Bazooka
    class: Heavy weapons
    summary: Needs a crew of two; one alone has -2CS and half the rate. Illegal for civilians.
    attack: shooting
    damage: 40
    range: 4
    turns_per_shot: 2
    load: 1
    material: Good
    price: Incredible
    tags: [heavy]
  - name: Light Anti-Tank Weapon
    class: Heavy weapons
    aliases: [LAW]
    summary: Illegal for civilians.
    attack: shooting
    damage: 40
    range: 4
    load: 6
    material: Good
    price: Amazing
    tags: [heavy]
  - name: Light Artillery
    class: Heavy weapons
    summary: A mortar or field gun. Needs a crew of two; one alone has -2CS and half the rate. Illegal for civilians.
    attack: shooting
    damage: 40
    range: 10
    load: 20
    material: Excellent
    price: Amazing
    tags: [heavy, artillery]
  - name: Heavy Artillery
    class: Heavy weapons
    summary: Cannot fire on the move. Needs a crew of two; one alone has -2CS and half the rate. Illegal for civilians.
    attack: shooting
    damage: 50
    range: 40
    whole_area: true
    load: 30
    material: Remarkable
    price: Monstrous
    tags: [heavy, artillery]
  - name: Superheavy Artillery
    class: Heavy weapons
    summary: Turns on a fixed mount. Needs a crew of two; one alone has -2CS and half the rate. Illegal for civilians.
    attack: shooting
    damage: 50
    range: 80
    load: 30
    material: Incredible
    price: Unearthly
    tags: [heavy, artillery]
  - name: Missile Launcher
    class: Heavy weapons
    summary: Each shot takes a missile, a guidance system and a warhead. Unguided, it hits on the Shift 0 column. Illegal for civilians.
    attack: shooting
    load: 10
    material: Remarkable
    price: Incredible
    tags: [heavy]
  - name: Stun Pistol
    class: Science fiction weapons
    summary: Runs on a power pack.
    attack: shooting
    harmless: true
    against: Endurance
    intensity: Typical
    causes: unconscious
    lasts: d10
    range: 2
    load: 10
    material: Poor
    price: Remarkable
    tags: [high-tech, gun]
  - name: Stun Rifle
    class: Science fiction weapons
    summary: Runs on a power pack. Illegal to own.
    attack: shooting
    harmless: true
    against: Endurance
    intensity: Remarkable
    causes: unconscious
    lasts: d10
    range: 5
    load: 20
    material: Typical
    price: Remarkable
    tags: [gun]
  - name: Stun Cannon
    class: Science fiction weapons
    summary: Runs on a power pack. Cannot fire on the move. Needs a crew of two; one alone has -1CS.
    attack: shooting
    harmless: true
    against: Endurance
    intensity: Incredible
    causes: unconscious
    lasts: d10
    range: 10
    targets: 3
    load: 10
    material: Remarkable
    price: Amazing
    tags: [heavy]
  - name: Laser Pistol
    class: Science fiction weapons
    summary: Runs on a power pack. Illegal to own.
    attack: energy
    damage: 10
    range: 10
    damage_kind: light
    load: 10
    material: Poor
    price: Remarkable
    tags: [high-tech, gun]
  - name: Laser Rifle
    class: Science fiction weapons
    summary: Runs on a power pack. Illegal to own.
    attack: energy
    damage: 20
    range: 4
    damage_kind: light
    load: 20
    material: Typical
    price: Remarkable
    tags: [high-tech, gun]
  - name: Laser Cannon
    class: Science fiction weapons
    summary: Runs on a power pack. Cannot fire on the move.
    attack: energy
    damage: 30
    range: 20
    damage_kind: light
    load: 10
    material: Excellent
    price: Amazing
    tags: [heavy]
  - name: Concussion Pistol
    class: Science fiction weapons
    summary: Runs on a power pack. Illegal to own.
    attack: force
    damage: 10
    range: 4
    load: 5
    material: Typical
    price: Incredible
    tags: [gun]
  - name: Concussion Rifle
    class: Science fiction weapons
    summary: Runs on a power pack. Illegal to own.
    attack: force
    damage: 10
    range: 7
    load: 12
    material: Good
    price: Remarkable
    tags: [gun]
  - name: Concussion Cannon
    class: Science fiction weapons
    summary: Runs on a power pack. Cannot fire on the move.
    attack: force
    damage: 40
    range: 15
    load: 10
    material: Remarkable
    price: Amazing
    tags: [heavy]
  - name: Plasma Beam Handgun
    class: Science fiction weapons
    summary: Runs on a power pack. Illegal to own.
    attack: force
    damage: 20
    range: 7
    load: 10
    material: Excellent
    price: Amazing
    tags: [gun]
  - name: Stasis Ray
    class: Science fiction weapons
    summary: A fixed trap that drinks power. Its victim stays frozen for as long as it shines.
    attack: shooting
    harmless: true
    against: Endurance
    intensity: Amazing
    causes: paralyzed
    price: Monstrous
  - name: Mutant Neutralizer
    class: Science fiction weapons
    summary: A target that fails loses its inborn powers, and has no ability above Excellent.
    attack: shooting
    harmless: true
    damage_kind: power manipulation
    against: Endurance
    causes: powerless
    lasts: d10
    range: 3
    price: Unearthly
