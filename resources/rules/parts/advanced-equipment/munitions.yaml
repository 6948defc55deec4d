equipment:
  - name: Fragmentation Grenade
    class: Grenades and gas
    summary: Illegal for civilians.
    attack: throwing-edged
    results: edged
    damage: 30
    whole_area: true
    ammunition_for: [Grenade Launcher]
    price: Excellent
  - name: Concussive Grenade
    class: Grenades and gas
    summary: Illegal for civilians.
    attack: throwing-blunt
    results: blunt
    damage: 40
    whole_area: true
    ammunition_for: [Grenade Launcher]
    price: Remarkable
  - name: Sonic Grenade
    class: Grenades and gas
    summary: Illegal for civilians.
    attack: throwing-blunt
    results: energy
    damage: 20
    damage_kind: sound
    against: Endurance
    intensity: Excellent
    causes: unconscious
    lasts: d10
    whole_area: true
    ammunition_for: [Grenade Launcher]
    price: Incredible
  - name: Flash Grenade
    class: Grenades and gas
    summary: Spares anyone who is facing away. Illegal for civilians.
    attack: throwing-blunt
    harmless: true
    damage_kind: light
    against: Endurance
    intensity: Amazing
    causes: blinded
    whole_area: true
    ammunition_for: [Grenade Launcher]
    price: Excellent
  - name: Smoke Grenade
    class: Grenades and gas
    summary: Excellent smoke gives -2CS on every FEAT in one area. Illegal for civilians.
    attack: throwing-blunt
    harmless: true
    causes: in smoke
    whole_area: true
    ammunition_for: [Grenade Launcher]
    price: Good
  - name: Tear Gas Grenade
    class: Grenades and gas
    summary: A victim can only move, until a turn after leaving the gas. Illegal for civilians.
    attack: throwing-blunt
    harmless: true
    damage_kind: toxins
    against: Endurance
    intensity: Typical
    causes: sickened
    whole_area: true
    ammunition_for: [Grenade Launcher]
    price: Excellent
  - name: Mild Knockout Grenade
    class: Grenades and gas
    summary: Illegal for civilians.
    attack: throwing-blunt
    harmless: true
    damage_kind: toxins
    against: Endurance
    intensity: Good
    causes: unconscious
    lasts: d10
    whole_area: true
    ammunition_for: [Grenade Launcher]
    price: Incredible
  - name: Knockout Grenade
    class: Grenades and gas
    summary: Illegal for civilians.
    attack: throwing-blunt
    harmless: true
    damage_kind: toxins
    against: Endurance
    intensity: Excellent
    causes: unconscious
    lasts: d10
    whole_area: true
    ammunition_for: [Grenade Launcher]
    price: Amazing
  - name: Strong Knockout Grenade
    class: Grenades and gas
    summary: Illegal for civilians.
    attack: throwing-blunt
    harmless: true
    damage_kind: toxins
    against: Endurance
    intensity: Remarkable
    causes: unconscious
    lasts: d10
    whole_area: true
    ammunition_for: [Grenade Launcher]
    price: Monstrous
  - name: Smoke Charge
    class: Grenades and gas
    summary: Excellent smoke gives -2CS on every FEAT in one area.
    price: Good
  - name: Tear Gas
    class: Grenades and gas
    summary: Fills one area at Typical intensity. A victim can only move, until a turn after leaving the gas.
    price: Excellent
  - name: Knockout Gas
    class: Grenades and gas
    summary: Fills one area; a failed Endurance FEAT means 1-10 turns unconscious. The price is for Feeble gas, and rises a rank at Poor, Good, Remarkable, Amazing and Unearthly.
    price: Excellent
  - name: Standard Ammunition
    class: Ammunition
    summary: Buys 50 shots for a handgun or rifle, 30 for an assault rifle, 10 for a shotgun, one clip, or one bazooka or anti-tank rocket.
    price: Feeble
  - name: Machine Gun Clip
    class: Ammunition
    summary: Holds 20 shots.
    price: Poor
  - name: Gyro-Jet Rockets
    class: Ammunition
    summary: Five of them.
    price: Poor
  - name: Artillery Shell
    class: Ammunition
    summary: One light shell. A heavy one costs Typical, and a superheavy one Good.
    price: Poor
  - name: Pistol Power Pack
    class: Ammunition
    price: Typical
  - name: Rifle Power Pack
    class: Ammunition
    price: Good
  - name: Cannon Power Pack
    class: Ammunition
    price: Excellent
  - name: Mercy Shot
    class: Ammunition
    summary: Its drug works only if a bullet would have passed the armor. Buys 10 shots, or 5 for an assault rifle; an automatic rifle's clip costs Typical.
    harmless: true
    damage_kind: toxins
    against: Endurance
    intensity: Remarkable
    causes: unconscious
    lasts: d10
    ammunition_for: [handgun, rifle, Assault Rifle, Automatic Rifle]
    price: Feeble
  - name: Armor-Piercing Shot
    class: Ammunition
    aliases: [AP Shot]
    summary: Buys 10 bullets or one rocket.
    pierces: 2
    ammunition_for: [handgun, Sniper Rifle, Bazooka, Light Anti-Tank Weapon]
    price: Feeble
  - name: Rubber Shot
    class: Ammunition
    summary: Can Stun, but never Slam or Kill. Buys 40 shots.
    results: throwing-blunt
    damage_kind: blunt
    ammunition_for: [handgun, rifle]
    price: Feeble
  - name: Explosive Shot
    class: Ammunition
    summary: Buys 10 bullets. One bazooka rocket costs Good.
    damage_times: 2
    ammunition_for: [handgun, rifle, Bazooka]
    price: Typical
  - name: Explosive Gyro-Jet
    class: Ammunition
    summary: One rocket.
    damage_times: 2
    ammunition_for: [Gyro-Jet Pistol]
    price: Poor
  - name: Heat-Seeking Gyro-Jet
    class: Ammunition
    summary: One rocket, which flies at the hottest thing ahead of it.
    no_range_penalty: true
    ammunition_for: [Gyro-Jet Pistol]
    price: Poor
  - name: Explosive Heat-Seeking Gyro-Jet
    class: Ammunition
    summary: One rocket, which flies at the hottest thing ahead of it.
    damage_times: 2
    no_range_penalty: true
    ammunition_for: [Gyro-Jet Pistol]
    price: Good
  - name: Tear Gas Canister
    class: Ammunition
    summary: A victim can only move, until a turn after leaving the gas. For heavy artillery it costs Excellent, and for superheavy Remarkable.
    harmless: true
    damage_kind: toxins
    against: Endurance
    intensity: Incredible
    causes: sickened
    whole_area: true
    ammunition_for: [Riot Gun, Bazooka, Light Anti-Tank Weapon, artillery]
    price: Good
  - name: Knockout Canister
    class: Ammunition
    summary: For heavy artillery it costs Excellent, and for superheavy Remarkable.
    harmless: true
    damage_kind: toxins
    against: Endurance
    intensity: Remarkable
    causes: unconscious
    lasts: d10
    whole_area: true
    ammunition_for: [Riot Gun, Bazooka, Light Anti-Tank Weapon, artillery]
    price: Good
  - name: Smoke Canister
    class: Ammunition
    summary: Excellent smoke gives -2CS on every FEAT in one area. For heavy artillery it costs Excellent, and for superheavy Remarkable.
    harmless: true
    causes: in smoke
    whole_area: true
    ammunition_for: [Riot Gun, Bazooka, Light Anti-Tank Weapon, artillery]
    price: Good
  - name: Explosive Canister
    class: Ammunition
    summary: The areas next to it take the usual damage. For heavy artillery it costs Excellent, and for superheavy Remarkable.
    damage_times: 2
    whole_area: true
    ammunition_for: [Riot Gun, Bazooka, Light Anti-Tank Weapon, artillery]
    price: Good
  - name: Incendiary Canister
    class: Ammunition
    summary: Burns as fiercely for 1-10 turns. For heavy artillery it costs Excellent, and for superheavy Remarkable.
    harm: energy
    damage_kind: fire
    ammunition_for: [Riot Gun, Bazooka, Light Anti-Tank Weapon, artillery]
    price: Good
  - name: Standard Missile
    class: Missiles
    summary: Has Excellent Body, Remarkable Control and Excellent air speed.
    price: Amazing
  - name: High-Tech Missile
    class: Missiles
    summary: Has Excellent Body, Incredible Control and Excellent air speed.
    price: Monstrous
  - name: High-Speed Missile
    class: Missiles
    summary: Has Excellent Body, Incredible Control and Amazing air speed.
    price: Monstrous
  - name: Wire Guidance
    class: Missiles
    summary: Hits on the gunner's Agility out to 10 areas, with no penalty for range. The wire is Feeble material.
    price: Remarkable
  - name: Camera Guidance
    class: Missiles
    summary: Steered from up to 5 miles off, on the lower of Agility and the missile's Control.
    price: Incredible
  - name: Computer Guidance
    class: Missiles
    summary: Hunts one target by itself. Picking it out from look-alikes is a Poor FEAT.
    price: Amazing
  - name: Radio Guidance
    class: Missiles
    summary: Follows a signal or a planted tracer, and goes astray if that stops.
    price: Incredible
  - name: Heat Guidance
    class: Missiles
    summary: Chases the hottest thing ahead of it.
    price: Remarkable
  - name: Standard Warhead
    class: Missiles
    results: edged
    damage: 40
    whole_area: true
    ammunition_for: [Missile Launcher]
    price: Remarkable
  - name: Concentrated Warhead
    class: Missiles
    results: edged
    damage: 40
    ammunition_for: [Missile Launcher]
    price: Remarkable
  - name: High-Explosive Warhead
    class: Missiles
    summary: The areas next to it take 20.
    results: edged
    damage: 70
    whole_area: true
    ammunition_for: [Missile Launcher]
    price: Amazing
  - name: Incendiary Warhead
    class: Missiles
    summary: Burns on at Good intensity until put out.
    results: energy
    damage: 40
    damage_kind: fire
    whole_area: true
    ammunition_for: [Missile Launcher]
    price: Incredible
  - name: Knockout Warhead
    class: Missiles
    harmless: true
    damage_kind: toxins
    against: Endurance
    intensity: Amazing
    causes: unconscious
    lasts: d10
    whole_area: true
    ammunition_for: [Missile Launcher]
    price: Amazing
  - name: Tear Gas Warhead
    class: Missiles
    summary: A victim can only move, until a turn after leaving the gas.
    harmless: true
    damage_kind: toxins
    against: Endurance
    intensity: Amazing
    causes: sickened
    whole_area: true
    ammunition_for: [Missile Launcher]
    price: Amazing
