rank_tables:
  - name: energies dimmed
    summary: What Shadowcasting weakens.
    rows:
      - {rank: Feeble, value: light}
      - {rank: Excellent, value: light and heat}
      - {rank: Remarkable, value: "light, heat and radiation"}
      - {rank: Incredible, value: "light, heat, radiation and radio"}
      - {rank: Amazing, value: "light, heat, radiation, radio and Energy Doppelgangers"}
      - {rank: Monstrous, value: "light, heat, radiation, radio, Energy Doppelgangers and Energy Bodies"}

powers:
  - name: Cold Generation
    class: Energy Emission
    roll: 01-10
    summary: Projects a killing chill that freezes water, numbs foes and makes metal brittle.
    rules:
      - Chills a target by {number *10} degrees on a FEAT against Typical, {number *20} against Remarkable, or {number *40} against Unearthly.
      - Can cancel {number|point} of another source of cold, but never warms anything.
    attack: energy
    damage_kind: cold
    ranged: true
    resists: cold
    links: {optional: [Coldshaping, Energy Solidification, Molding], nemesis: [Heat, Fire Generation, Thermal Control]}
    epithets: [Frostbite, Sleet, Coldsnap, Tundra]
  - name: Electrical Generation
    class: Energy Emission
    roll: 11-20
    summary: Throws lightning, shocks by touch and can power machines.
    rules:
      - Cannot cross a vacuum until it is Shift X. It can also run or overload devices, and jam signals with static.
      - Extreme heat takes its intensity off this power's rank, and extreme cold adds its own.
    attack: energy
    damage_kind: electricity
    ranged: true
    resists: electricity
    links: {optional: [Electrical Control, Energy Sheath]}
    variant_label: Form
    variants:
      - {name: Any current}
      - name: Contact only
        summary: Does +2CS damage, but only by touch or along a solid conductor.
        damage: number +2CS
        range: touch
      - name: Lightning
        rank_shift: 1
        rules:
          - Makes only raw bolts, which cannot run a device.
      - name: Static
        rank_shift: 1
        rules:
          - Makes only static, which also causes things to cling together.
      - name: Alternating current
        rank_shift: 1
        rules:
          - Makes only the current that plug-in devices use.
      - name: Direct current
        rank_shift: 1
        rules:
          - Makes only the current that battery devices use. It shorts out plug-in ones.
    epithets: [Volt, Arc, Spark, Dynamo]
  - name: Energy Doppelganger
    class: Energy Emission
    roll: 21-22
    summary: Sends out a flying double made of energy, to scout and fight.
    rules:
      - Makes {number /100|double} for {number|turn}. It flies ({flight}) and has the powers that the player assigns it, at {rank} or better.
      - Damage to it comes off the user's Psyche. It resists light, heat, sound and vibration at +4CS, and plasma at -2CS.
    attack: energy
    ranged: true
    links: {nemesis: [Plasma Control]}
    variant_label: Mind
    variants:
      - name: Steered
        summary: The double is an extension of the character's will.
      - name: Own mind
        rank_shift: 1
        rules:
          - The double thinks for itself, and obeys.
      - name: Trance
        rank_shift: 1
        rules:
          - The user is unconscious while the double is out.
      - name: Own mind and trance
        rank_shift: 2
        rules:
          - The double thinks for itself, and obeys. The user is unconscious while it is out.
    epithets: [Afterimage, Proxy, Fetch]
  - name: Fire Generation
    class: Energy Emission
    roll: 23-34
    summary: Hurls flame that burns foes and sets their surroundings alight.
    rules:
      - "Below Shift X it needs oxygen: without any, it gives one flame that dies after a turn."
      - Against powers of cold or water it is +1CS to attack and -1CS to defend.
    attack: energy
    damage_kind: fire
    ranged: true
    links: {optional: [Fire Control, Energy Sheath, Energy Body], nemesis: [Cold Generation, Coldshaping, powers of water]}
    epithets: [Ember, Cinder, Pyre, Scorch]
  - name: Hard Radiation
    class: Energy Emission
    roll: 35-37
    summary: Emits ultraviolet, X-rays, gamma rays or other harmful radiation.
    rules:
      - Harms only its target, and leaves no contamination behind.
    attack: energy
    damage_kind: radiation
    ranged: true
    links: {optional: [Hard Radiation Control]}
    variant_label: Kind of ray
    variants:
      - {name: Any ray}
      - {name: Ultraviolet, rank_shift: 1}
      - {name: X-rays, rank_shift: 1}
      - {name: Alpha particles, rank_shift: 1}
      - {name: Beta particles, rank_shift: 1}
      - {name: Gamma rays, rank_shift: 1}
      - {name: Cosmic rays, rank_shift: 1}
    epithets: [Fallout, Gamma, Meltdown, Radium]
  - name: Heat
    class: Energy Emission
    roll: 38-42
    summary: Radiates flameless heat that wilts foes, boils water and softens steel.
    rules:
      - Works under water and without oxygen. Against powers of cold or water it is +1CS to attack and -1CS to defend.
      - "Stunts: demagnetize, temper metal, stir up a storm, or break up molecules (a FEAT against Amazing) or atoms (Unearthly)."
    attack: energy
    damage_kind: fire
    ranged: true
    links: {nemesis: [Cold Generation, Coldshaping, powers of water]}
    epithets: [Furnace, Swelter, Sirocco, Smelter]
  - name: Kinetic Bolt
    class: Energy Emission
    roll: 43-52
    summary: Fires a bolt of pure impact that hits like a battering ram.
    rules:
      - Counts as {rank} material, and the user picks its width. The intangible are safe from it.
      - The resistance covers Kinetic Bolts, Kinetic Control and Telekinesis.
    attack: force
    ranged: true
    resists: force
    links: {optional: [Kinetic Control, Telekinesis], nemesis: [Kinetic Control, Telekinesis]}
    epithets: [Piledriver, Recoil, Wallop, Salvo]
  - name: Light Emission
    class: Energy Emission
    roll: 53-62
    summary: Shines with anything from a lamp's glow to a blinding flash or a cutting laser.
    rules:
      - A laser burns, and can carry signals or holograms. An optic blast batters. Plain light can blind, and dispels shadow powers.
    attack: energy
    damage_kind: light
    ranged: true
    variant_label: Form
    variants:
      - name: Any light
        modes: [{name: Flash, against: Endurance, damage_kind: light, causes: blinded, lasts: d10, ranged: true}, {name: Optic blast, attack: force, ranged: true}]
      - name: Plain light
        rank_shift: 2
        modes: [{name: Flash, against: Endurance, damage_kind: light, causes: blinded, lasts: d10, ranged: true}]
        rules:
          - Makes plain light only.
      - name: Laser
        rank_shift: 2
        rules:
          - Makes lasers only.
      - name: Optic blast
        rank_shift: 2
        attack: force
        damage_kind: force
        rules:
          - Makes optic blasts only.
    epithets: [Flare, Strobe, Daybreak, Limelight]
  - name: Magnetism
    class: Energy Emission
    roll: 63-72
    summary: Puts out a magnetic field that drags or repels iron and steel, and wipes electronics.
    rules:
      - Pulls iron and steel with {rank} Strength, or magnetizes them. A magnet is pulled at +1CS, or pushed away. Only electronics take damage.
      - Deflects weaker electricity on a FEAT against Typical, equal against Remarkable, and stronger against Unearthly. It can also upset magnetic powers.
      - "A careless user draws lightning and iron: such attacks get +2CS."
    ranged: true
    modes:
      - {name: Scramble electronics, attack: energy, damage_kind: magnetism, ranged: true}
    against: Strength
    damage_kind: magnetism
    links: {nemesis: [Magnetism]}
    epithets: [Magnet, Northpole, Solenoid]
  - name: Plasma Generation
    class: Energy Emission
    roll: 73-75
    summary: Fires charged gas that batters its target, with lesser side effects such as heat or radiation.
    rules:
      - Each bolt also has the same two side effects at {rank -2CS}, chosen from light, heat, flame, radiation, magnetism and electricity.
      - Another pair is a stunt. +1CS against an Energy Sheath or Energy Body.
    attack: force
    damage_kind: plasma
    ranged: true
    modes:
      - {name: Side effect, attack: energy, damage: number -2CS, ranged: true}
    links: {nemesis: [Plasma Control, Control]}
    epithets: [Sunforge, Flashpoint, Helios]
  - name: Radiowave Generation
    class: Energy Emission
    roll: 76-78
    summary: Broadcasts signals and scrambles electronics. Its microwaves cook a living target at two ranks lower.
    rules:
      - Sends AM, FM or microwaves. Only electronics and broadcasts suffer its full damage and range.
    attack: energy
    damage: number -2CS
    ranged: true
    range: "{range -2CS}"
    modes:
      - {name: Against electronics, attack: energy, ranged: true}
    links:
      optional: [Radiowave Control, Energy Sheath, Carrier Wave]
      nemesis: [Radiowave Control, Absorption Power, Force Field vs. Energy]
    epithets: [Airwave, Signal, Megahertz]
  - name: Shadowcasting
    class: Energy Emission
    roll: 79-83
    summary: Pours out darkness that blinds everyone in it and smothers light and other radiation.
    rules:
      - Takes {number} off the intensity of {energies dimmed}. The user sees through any shadow below {rank}.
      - Breaks up weaker Darkforce on a FEAT against Typical, equal against Remarkable, and stronger against Unearthly.
    ranged: true
    links: {optional: [Shadowshaping, Darkforce Manipulation], nemesis: [Light Emission]}
    epithets: [Dusk, Inkwell, Curfew, Soot]
  - name: Sonic Generation
    class: Energy Emission
    roll: 84-93
    summary: Lets out a blast of sound that batters, deafens and shatters glass.
    rules:
      - Can be pitched beyond hearing, or set against another sound power to take {number|point} off it.
      - In a vacuum it travels only through a solid that the user touches, or by Speechthrowing.
    attack: force
    damage_kind: sound
    ranged: true
    links:
      optional: [Sound Manipulation, Vibration, Vibration Control]
      nemesis: [Sonic Generation, Sound Manipulation, Vibration, Vibration Control]
    epithets: [Decibel, Klaxon, Clarion, Thunderclap]
  - name: Vibration
    class: Energy Emission
    roll: 94-00
    summary: Sends shock waves through air or ground that knock foes down and crack walls.
    rules:
      - Makes no sound, and can cancel sonic and vocal powers. Its wounds are internal, and can kill.
      - "Stunts: a shield that turns weapons aside (up to +2CS protection), choking off a voice, or shaking a machine out of true."
    attack: force
    damage_kind: vibration
    ranged: true
    resists: vibration
    links: {optional: [Vibration Control, Sonic Generation]}
    epithets: [Tremor, Rumble, Aftershock, Shudder]
