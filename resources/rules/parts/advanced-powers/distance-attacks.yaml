powers:
  - name: Projectile Missile
    class: Distance Attacks
    roll: 1
    summary: Fires arrows, darts or shells of the character's own, with no penalty for range.
    epithets: [Volley, Flechette, Fletcher, Salvo]
    rules:
      - Anyone else who fires the weapon takes the usual penalty for range. Raising its rank needs only Karma, and no inventing.
    attack: shooting
    ranged: true
  - name: Ensnaring Missile
    class: Distance Attacks
    roll: 2
    summary: Shoots a net, web or line that ties up whoever it hits.
    epithets: [Gossamer, Tangle, Orbweaver, Snare]
    rules:
      - Any hit binds the target. The bonds hold with {rank} Strength, and have that material strength.
    attack: force
    damage: 0
    causes: entangled
    ranged: true
  - name: Ice Generation
    class: Distance Attacks
    roll: 3
    summary: Makes ice from the air, to throw, to trap foes in, or to build walls and slides.
    epithets: [Icicle, Hailstone, Floe, Rime]
    rules:
      - Can throw for less damage. Starts with one stunt, and can learn the rest.
      - Stunts are an ice trap of {rank} material, a slide at {ground -1CS} that climbs 2 stories a turn, and soaking up {number} points of cold.
      - Walls, slicks and ice armor are stunts at {rank -1CS}. Fire gains +1CS to hit and damage against the armor.
      - A wave of {rank} cold is a stunt that gives a target -1CS on FEATs, or -2CS if its Endurance is lower than that.
    attack: throwing-blunt
    ranged: true
    modes:
      - {name: Ice shards, attack: throwing-edged, ranged: true}
      - {name: Ice trap, stunt: true, attack: force, damage: 0, causes: entangled, ranged: true, range: 2 areas}
    variant_label: First stunt
    variants:
      - {name: Ice slide, moves: ground, speed: "{ground -1CS}"}
      - name: Ice trap
        modes:
          - {name: Ice shards, attack: throwing-edged, ranged: true}
          - {name: Ice trap, attack: force, damage: 0, causes: entangled, ranged: true, range: 2 areas}
      - {name: Ice armor, armor: all, armor_shift: -1, energy_armor: -20}
      - {name: Ice walls}
      - {name: Ice slick}
      - {name: Wave of cold}
      - {name: Soaking up cold, resists: cold}
  - name: Fire Generation
    class: Distance Attacks
    roll: 4
    summary: Hurls balls or jets of flame. Careless use costs Karma for what it burns.
    epithets: [Ember, Cinder, Pyre, Scorch]
    rules:
      - Can hold back on damage or color. Starts with one stunt, and can learn the rest.
      - Stunts are a ring of fire around one area that deals {number} to cross, soaking up {number} points of fire, and steering other fires at {rank -2CS}.
      - Two more, at {rank -1CS}, are images of flame, and heat that gives an area -1CS on FEATs.
      - A body of flame is a stunt that gives Body Armor and Flight at {rank -2CS}.
    attack: energy
    damage_kind: fire
    ranged: true
    variant_label: First stunt
    variants:
      - {name: Ring of fire}
      - {name: Body of flame, armor: all, armor_shift: -2, energy_armor: -20, moves: flight, speed: "{flight -2CS}"}
      - {name: Images of flame}
      - {name: Steering fires}
      - {name: Soaking up fire, resists: fire}
      - {name: Heat}
  - name: Energy Generation
    class: Distance Attacks
    roll: 5
    summary: Fires bolts that either burn or batter. The player picks one, and the other is a stunt.
    epithets: [Beam, Zap, Lance, Pulsar]
    rules:
      - Can hold back on damage, or take a lesser color than was rolled.
    attack: energy
    ranged: true
    modes:
      - {name: Force bolt, stunt: true, attack: force, ranged: true}
    variant_label: Kind of bolt
    variants:
      - {name: Energy, summary: Burns and can kill.}
      - name: Force
        summary: Batters and can stun.
        attack: force
        modes:
          - {name: Energy bolt, stunt: true, attack: energy, ranged: true}
  - name: Sound Generation
    class: Distance Attacks
    roll: 6
    summary: Batters one target at a time with a blast of sound.
    epithets: [Decibel, Klaxon, Clarion, Thunderclap]
    rules:
      - Stunts are a wide blast, a stunning note, walls of {rank -1CS} material, and taking {number -1CS} off sonic attacks.
      - Flight is a stunt at {flight -2CS}, or 1CS faster with wings or a cape. So are {rank -2CS} phantoms that hit for {number -3CS}.
    attack: force
    damage_kind: sound
    ranged: true
    modes:
      - {name: Wide blast, stunt: true, attack: force, damage: number -1CS, damage_kind: sound, ranged: true, whole_area: true}
      - {name: Stunning note, stunt: true, attack: force, damage: 0, damage_kind: sound, ignores_armor: true, against: Endurance, intensity: rank -1CS, causes: unconscious, lasts: d10, ranged: true}
  - name: Stunning Missile
    class: Distance Attacks
    roll: 7
    summary: Fires a bolt that either batters or knocks out. The player picks one, and the other is a stunt.
    epithets: [Knockout, Haymaker, Daze]
    rules:
      - Can be fired at less than full damage or effect.
    attack: force
    ranged: true
    modes:
      - {name: Stunning bolt, stunt: true, attack: force, damage: 0, against: Endurance, causes: unconscious, lasts: d10, ranged: true}
    variant_label: Kind of bolt
    variants:
      - {name: Force, summary: Deals damage.}
      - name: Stunning
        summary: Knocks out and deals no damage.
        damage: 0
        against: Endurance
        causes: unconscious
        lasts: d10
        modes:
          - {name: Force bolt, stunt: true, attack: force, ranged: true}
  - name: Corrosive Missile
    class: Distance Attacks
    roll: 8
    summary: Shoots acid that goes on burning for two more turns and eats through armor.
    epithets: [Vitriol, Caustic, Spitter]
    rules:
      - A hit deals {number -2CS} more on the next turn and {number -4CS} on the one after, unless it is washed off. It cannot be held back.
      - A FEAT at {rank} against armor or material of a lower strength ruins it. Force fields are not harmed.
    attack: energy
    damage_kind: corrosion
    ranged: true
  - name: Slashing Missile
    class: Distance Attacks
    roll: 9
    summary: Throws blades, quills or razor discs.
    epithets: [Razor, Quill, Buzzsaw]
    rules:
      - Cannot take a lesser color than was rolled. A blunt throw is a stunt.
    attack: throwing-edged
    ranged: true
    modes:
      - {name: Blunt throw, stunt: true, attack: throwing-blunt, ranged: true}
  - name: Darkforce Generation
    class: Distance Attacks
    roll: 10
    summary: Throws a chill, solid darkness that wounds or stuns. Blacking out an area is a stunt.
    epithets: [Umbra, Pitch, Nightfall]
    rules:
      - Stunts are flight at {flight -1CS}, each new shape of {rank} material strength, and darkness over 3 areas.
      - Ordinary eyes are useless in that darkness. Other sight, and light powers, need a FEAT against {rank}.
      - Can be fired at less than full damage.
    attack: energy
    damage_kind: darkforce
    ranged: true
    modes:
      - {name: Stunning bolt, attack: force, damage: 0, damage_kind: darkforce, against: Endurance, causes: unconscious, lasts: d10, ranged: true}
  - name: Nullifier Missile
    class: Distance Attacks
    summary: Switches off either a target's inborn powers or its devices, while the user concentrates.
    epithets: [Killswitch, Fizzle, Naught]
    rules:
      - "Holds one target at a time, who rolls again each turn: on Psyche for inborn powers, or on Reason for devices."
    against: Psyche
    damage_kind: power manipulation
    causes: powerless
    ranged: true
    variant_label: Works on
    variants:
      - {name: Inborn powers}
      - {name: Devices, against: Reason}
