equipment:
  - name: Knife
    class: Hand weapons
    summary: A blade of a foot or less.
    attack: edged
    damage: 10
    modes:
      - {name: thrown, attack: throwing-edged}
    material: Excellent
    price: Feeble
    tags: [starting]
  - name: Dagger
    class: Hand weapons
    attack: edged
    damage: 10
    modes:
      - {name: thrown, attack: throwing-edged}
    material: Excellent
    price: Feeble
    tags: [starting]
  - name: Kris
    class: Hand weapons
    summary: A wavy dagger.
    attack: edged
    damage: 10
    modes:
      - {name: thrown, attack: throwing-edged}
    material: Excellent
    price: Feeble
    tags: [oriental]
  - name: Sword
    class: Hand weapons
    attack: edged
    damage: 10
    material: Excellent
    price: Poor
    tags: [starting]
  - name: Katana
    class: Hand weapons
    attack: edged
    damage: 10
    material: Excellent
    price: Poor
    tags: [starting, oriental]
  - name: Sai
    class: Hand weapons
    summary: A three-pronged blade.
    attack: edged
    damage: 10
    material: Excellent
    price: Poor
    tags: [oriental]
  - name: Great Sword
    class: Hand weapons
    summary: Takes two hands, or -2CS in one.
    attack: edged
    damage: 15
    material: Excellent
    price: Good
  - name: Handaxe
    class: Hand weapons
    aliases: [Axe]
    summary: A hatchet or fire axe.
    attack: edged
    damage: 5
    material: Good
    price: Good
    tags: [starting]
  - name: Greataxe
    class: Hand weapons
    summary: Takes two hands.
    attack: edged
    damage: 15
    material: Good
    price: Excellent
    tags: [starting]
  - name: Spear
    class: Hand weapons
    summary: Takes two hands unless it is thrown.
    attack: edged
    damage: 10
    modes:
      - {name: thrown, attack: throwing-edged}
    material: Good
    price: Feeble
    tags: [starting]
  - name: Club
    class: Hand weapons
    summary: Or any handy piece of furniture.
    attack: blunt
    damage: 10
    modes:
      - {name: thrown, attack: throwing-blunt}
    material: Good
    price: Feeble
    tags: [starting]
  - name: Nightstick
    class: Hand weapons
    attack: blunt
    damage: 10
    modes:
      - {name: thrown, attack: throwing-blunt}
    material: Good
    price: Feeble
    tags: [starting]
  - name: Crowbar
    class: Hand weapons
    attack: blunt
    damage: 10
    modes:
      - {name: thrown, attack: throwing-blunt}
    material: Good
    price: Feeble
    tags: [starting]
  - name: Staff
    class: Hand weapons
    attack: blunt
    damage: 10
    modes:
      - {name: thrown, attack: throwing-blunt}
    material: Good
    price: Feeble
    tags: [starting]
  - name: Blackjack
    class: Hand weapons
    summary: A pocket-sized club.
    attack: blunt
    damage: Poor
    tags: [starting]
  - name: Sledgehammer
    class: Hand weapons
    attack: blunt
    damage: Excellent
    tags: [starting]
  - name: Leather Whip
    class: Hand weapons
    aliases: [Whip]
    summary: Holds or snatches from beyond arm's reach.
    attack: grappling
    rolled_on: Typical
    harmless: true
    modes:
      - {name: snatch, attack: grabbing, rolled_on: Typical, harmless: true}
    material: Typical
    price: Poor
  - name: Metal Whip
    class: Hand weapons
    summary: Holds or snatches from beyond arm's reach.
    attack: grappling
    rolled_on: Good
    damage: 10
    modes:
      - {name: snatch, attack: grabbing, rolled_on: Good, harmless: true}
    material: Good
    price: Good
  - name: Throwing Stars
    class: Bows and thrown weapons
    aliases: [Shuriken]
    attack: throwing-edged
    damage: 10
    range: 3
    material: Excellent
    price: Feeble
    tags: [starting, oriental]
  - name: Boomerang
    class: Bows and thrown weapons
    summary: Comes back only to someone with a talent for throwing.
    attack: throwing-blunt
    damage: 10
    material: Good
    price: Poor
  - name: Shortbow
    class: Bows and thrown weapons
    aliases: [Regular Bow, Bow]
    summary: Takes two hands.
    attack: shooting
    damage: 6
    range: 5
    load: 1
    material: Poor
    price: Poor
    tags: [starting, bow]
  - name: Longbow
    class: Bows and thrown weapons
    summary: Takes two hands.
    attack: shooting
    damage: 10
    range: 6
    load: 1
    material: Typical
    price: Typical
    tags: [starting, bow]
  - name: Compound Bow
    class: Bows and thrown weapons
    summary: Takes two hands.
    attack: shooting
    damage: 15
    range: 7
    load: 1
    material: Good
    price: Excellent
    tags: [bow]
  - name: Crossbow
    class: Bows and thrown weapons
    summary: One hand fires it at -2CS.
    attack: shooting
    damage: 10
    range: 3
    turns_per_shot: 2
    load: 1
    material: Typical
    price: Good
    tags: [starting, bow, oriental]
  - name: Spear Gun
    class: Bows and thrown weapons
    summary: A crossbow that loses nothing under water.
    attack: shooting
    damage: 10
    range: 3
    turns_per_shot: 2
    load: 1
    material: Typical
    price: Good
    tags: [bow]
  - name: Cheap Handgun
    class: Modern weapons
    summary: Takes no special ammunition.
    attack: shooting
    damage: 6
    range: 2
    load: 6
    material: Poor
    price: Feeble
    tags: [gun]
  - name: Pistol
    class: Modern weapons
    aliases: [Handgun]
    summary: The usual handgun. Some models hold 8 or 9 shots.
    attack: shooting
    damage: 6
    range: 3
    load: 6
    material: Excellent
    price: Typical
    tags: [starting, gun, handgun]
  - name: Target Pistol
    class: Modern weapons
    summary: In one hand, it takes the usual penalty for range.
    attack: shooting
    damage: 6
    range: 5
    no_range_penalty: true
    load: 1
    material: Excellent
    price: Typical
    tags: [gun, handgun]
  - name: Variable Pistol
    class: Modern weapons
    summary: Switches ammunition with no trip to the gunsmith. Some hold 8 or 9 shots.
    attack: shooting
    damage: 6
    range: 3
    load: 6
    material: Excellent
    price: Good
    tags: [gun, handgun]
  - name: Machine Pistol
    class: Modern weapons
    summary: Illegal for civilians.
    attack: shooting
    damage: 20
    range: 3
    targets: 3
    load: 6
    material: Excellent
    price: Excellent
    tags: [gun]
  - name: Gyro-Jet Pistol
    class: Modern weapons
    summary: Fires tiny rockets and nothing else. Illegal to own.
    attack: shooting
    damage: 10
    range: 5
    turns_per_shot: 2
    load: 3
    material: Good
    price: Excellent
    tags: [gun]
  - name: Rifle
    class: Modern weapons
    summary: One hand fires it at -2CS.
    attack: shooting
    damage: 10
    range: 10
    load: 4
    material: Good
    price: Typical
    tags: [starting, gun, rifle]
  - name: Hunting Rifle
    class: Modern weapons
    summary: One hand fires it at -2CS. Some models hold 7 or 8 shots.
    attack: shooting
    damage: 10
    range: 10
    load: 6
    material: Good
    price: Good
    tags: [gun, rifle]
  - name: Sniper Rifle
    class: Modern weapons
    attack: shooting
    damage: 15
    range: 10
    no_range_penalty: true
    load: 4
    material: Good
    price: Good
    tags: [gun, rifle]
  - name: Assault Rifle
    class: Modern weapons
    summary: Illegal for civilians.
    attack: shooting
    damage: 10
    range: 7
    shots: 2
    load: 20
    material: Good
    price: Excellent
    tags: [starting, gun]
  - name: Automatic Rifle
    class: Modern weapons
    summary: Illegal for civilians.
    attack: shooting
    damage: 15
    range: 5
    targets: 3
    load: 20
    material: Good
    price: Excellent
    tags: [gun]
  - name: Shotgun
    class: Modern weapons
    summary: Fires one barrel or both. Loaded with rock salt, it scores no Kill.
    attack: shooting
    damage: 20
    range: 3
    shots: 2
    targets: 3
    load: 2
    material: Good
    price: Good
    tags: [starting, gun]
  - name: Riot Gun
    class: Modern weapons
    summary: Also fires canisters. One hand fires it at -1CS.
    attack: shooting
    damage: 15
    range: 2
    load: 6
    material: Excellent
    price: Good
    tags: [gun]
  - name: Sub-Machine Gun
    class: Modern weapons
    summary: One hand fires it at -2CS. Illegal for civilians.
    attack: shooting
    damage: 25
    range: 7
    targets: 3
    load: 7
    material: Good
    price: Remarkable
    tags: [starting, gun]
