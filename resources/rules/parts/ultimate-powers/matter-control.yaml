rank_tables:
  - name: diminished size
    summary: The part of its size that Diminution leaves a target.
    rows:
      - {rank: Feeble, value: 50%}
      - {rank: Poor, value: 25%}
      - {rank: Typical, value: 12.5%}
      - {rank: Good, value: 6.25%}
      - {rank: Excellent, value: 3%}
      - {rank: Remarkable, value: 1%}
      - {rank: Incredible, value: 0.5%}
      - {rank: Amazing, value: 0.25%}
      - {rank: Monstrous, value: 0.1%}
      - {rank: Unearthly, value: 0.01%}
      - {rank: Shift X, value: 0.001%}
      - {rank: Shift Y, value: 0.00001%}
      - {rank: Shift Z, value: 0.0000001%}
      - {rank: Class 1000, value: 0.00000000001%}
      - {rank: Class 3000, value: 0.00000000000000001%}
      - {rank: Class 5000, value: next to none}
  - name: enlarged size
    summary: How many times its size Enlargement makes a target.
    rows:
      - {rank: Feeble, value: "1.5"}
      - {rank: Poor, value: "2"}
      - {rank: Typical, value: "3"}
      - {rank: Good, value: "4"}
      - {rank: Excellent, value: "6"}
      - {rank: Remarkable, value: "8"}
      - {rank: Incredible, value: "10"}
      - {rank: Amazing, value: "12"}
      - {rank: Monstrous, value: "15"}
      - {rank: Unearthly, value: "20"}
      - {rank: Shift X, value: "50"}
      - {rank: Shift Y, value: "100"}
      - {rank: Shift Z, value: "200"}
      - {rank: Class 1000, value: "500"}
      - {rank: Class 3000, value: "1,000"}
      - {rank: Class 5000, value: "10,000"}
  - name: weather radius
    summary: How far Weather reaches. Range column C gives the width of its circle, and this is half of that.
    rows:
      - {rank: Feeble, value: same area}
      - {rank: Poor, value: 5 areas}
      - {rank: Typical, value: 20 areas}
      - {rank: Good, value: 60 areas}
      - {rank: Excellent, value: 3 miles}
      - {rank: Remarkable, value: 6 miles}
      - {rank: Incredible, value: 12.5 miles}
      - {rank: Amazing, value: 25 miles}
      - {rank: Monstrous, value: 60 miles}
      - {rank: Unearthly, value: 125 miles}
      - {rank: Shift X, value: 250 miles}
      - {rank: Shift Y, value: 600 miles}
      - {rank: Shift Z, value: "1,250 miles"}
      - {rank: Class 1000, value: "2,500 miles"}
      - {rank: Class 3000, value: "6,000 miles"}
      - {rank: Class 5000, value: "125,000 miles"}
      - {rank: Beyond, value: unlimited range}

powers:
  - name: Bonding
    class: Matter Control
    roll: 01-05
    summary: Fuses surfaces together, so that doors seal and boots stick to the floor.
    rules:
      - The user touches two solids, and they join where they meet. The bond is Feeble material after a turn and gains 1CS a turn, up to {rank}.
      - "A power FEAT sets how long: {number of reason *10|minute} on green, {number of reason *50/3|hour} on yellow, for good on red."
      - Tearing or phasing free does 6 damage to a living target.
    range: touch
    links: {optional: [Missile Creation, Spray, Webcasting, Weapons Tinkering], nemesis: [Phasing, Body Transformation, Energy Body]}
    epithets: [Solder, Rivet, Epoxy, Weld]
  - name: Collection
    class: Matter Control
    roll: 06-17
    summary: Gathers any one substance from all around into a heap, such as salt from seawater.
    rules:
      - Brings {number|pound} a turn to a spot in sight. It must already be within range, and not bound in a compound.
      - "Power FEAT: green for raw matter, yellow for made things, red for living matter. Drawing something out of a body takes touch and a red."
    ranged: true
    range: "{range C}"
    links:
      optional: [Crystallization, Matter Animation, Micro-Environment, Molding, Weather, Combustion, Elemental Conversion, Molecular Conversion]
      nemesis: [Matter Animation]
    epithets: [Gleaner, Prospector, Hoard]
  - name: Crystallization
    class: Matter Control
    roll: 18-22
    summary: Turns matter, or the dust in the air, into crystal as hard as its rank.
    rules:
      - Makes {number|square foot|square feet} of {rank} crystal a turn, in any shape and anywhere in sight. It reverts after {number|minute}.
      - Still objects need no roll; a moving target takes an Agility FEAT to hit. A living one stays aware, and never reverts if shattered.
    against: Endurance
    damage_kind: energy
    causes: paralyzed
    lasts: number *10
    ranged: true
    range: "{range C}"
    links:
      optional: [Weapons Creation, Collection, Matter Animation, Missile Creation, Spray]
      nemesis: [Force Field vs. Energy, Force Field vs. Physical, "Resist: Energy", "Resist: Physical", Disintegration]
    epithets: [Quartz, Geode, Shard]
  - name: Diminution
    class: Matter Control
    roll: 23-29
    summary: Shrinks an object or a creature, so that a car fits in a pocket.
    rules:
      - "Shrinks a target in sight to {diminished size} of its size. A Reason FEAT sets how long: {number of reason *10|minute} on green, {number of reason *50/3|hour} on yellow, for good on red."
      - Still objects need no roll; a moving target takes an Agility FEAT to hit. Shrinking only a part is a power FEAT against its material.
    against: Endurance
    damage_kind: energy
    causes: transformed
    ranged: true
    range: 1 area
    links: {nemesis: [Force Field vs. Energy, "Resist: Energy", True Invulnerability, Enlargement]}
    variant_label: Method
    variants:
      - name: Atomic shrinkage
        rules:
          - Weight and Strength fall with size. For 1 user in 20, settled at creation, the shrunken cannot breathe, eat or drink.
      - name: Atomic collapse
        rules:
          - The target keeps its weight and Strength.
      - name: Atomic reduction
        rules:
          - Weight and Strength fall with size. From Shift X, too little is left to hold life until the effect ends.
    epithets: [Miniature, Thimble, Bonsai]
  - name: Disruption
    class: Matter Control
    roll: 30-39
    summary: Loosens the bonds in an object until it crumbles to dust or slumps into liquid.
    rules:
      - Breaks down {number|pound} a turn of anything in sight, on a power FEAT against its material.
      - A moving target takes an Agility FEAT to hit. A living one resists as it would an energy attack.
      - At creation, columns of range can be traded for columns of weight, or the reverse.
    against: material strength
    user_rolls: true
    damage_kind: energy
    ranged: true
    links: {nemesis: [Force Field vs. Energy, "Resist: Energy", True Invulnerability, Collection with Molding]}
    variant_label: Duration
    variants:
      - {name: Permanent}
      - name: Temporary
        rank_shift: 1
        rules:
          - "A Reason FEAT sets when the target re-forms: {number of reason *10|minute} on green, {number of reason *50/3|hour} on yellow, never on red. The living stay aware."
    epithets: [Crumble, Ruin, Rubble]
  - name: Enlargement
    class: Matter Control
    roll: 40-46
    summary: Makes an object or a creature many times larger.
    rules:
      - "Makes a target in sight {enlarged size} times its size. A Reason FEAT sets how long: {number of reason *10|minute} on green, {number of reason *50/3|hour} on yellow, for good on red."
      - Still objects need no roll; a moving target takes an Agility FEAT to hit. Enlarging only a part is a power FEAT against its material.
    against: Endurance
    damage_kind: energy
    causes: transformed
    ranged: true
    range: 1 area
    links: {nemesis: [Force Field vs. Energy, "Resist: Energy", True Invulnerability, Shrinking, Diminution]}
    variant_label: Method
    variants:
      - name: Atomic dispersal
        roll: 01-30
        rules:
          - Weight stays the same, and each doubling costs 1CS of material strength. At Shift X the target floats; at Class 1000 it is intangible.
      - name: Atomic growth
        roll: 31-60
        rules:
          - Weight grows, but the target lifts no more. For 1 user in 20, settled at creation, the enlarged cannot breathe, eat or drink.
      - name: Atomic gain
        roll: 61-00
        rules:
          - At full size the target's Strength is {grown strength}. Each column gained is also -1CS to the physical damage that it takes.
    epithets: [Jumbo, Magnifier, Monument]
  - name: Geoforce
    class: Matter Control
    roll: 47-51
    summary: Commands the ground itself, raising quakes, fissures, landslides and lava.
    rules:
      - Moves {number *10|ton} of rock, concrete or asphalt, to open pits and tunnels or raise lava. The changes stay. Takes {number|point} off a quake.
      - "Senses the ground out to {range C}: green FEAT for heat, caves or the kind of rock, yellow for faults or burrowers, red for one mineral."
      - A red FEAT speaks with a being of stone.
    attack: force
    ranged: true
    range: "{range B}"
    links: {nemesis: [Geoforce, Disintegration, Phasing]}
    epithets: [Bedrock, Tectonic, Landslide, Caldera]
  - name: Matter Animation
    class: Matter Control
    roll: 52-61
    slots: 2
    summary: Makes raw matter of one state move and strike, as a fist of earth, a wave or a gale.
    rules:
      - Moves {number *1000|pound} while the user concentrates, but never a machine or what is or was alive. Taken for one substance only, it is +1CS.
    attack: force
    ranged: true
    range: "{range B}"
    links: {nemesis: [Matter Animation, Disintegration]}
    variant_label: State of matter
    variants:
      - name: Air
        roll: 01-20
        rules:
          - Winds ({flight}) form {rank} shields and gales, which cannot pass a force field. Gliding, fog and storms are stunts.
      - name: Liquid
        roll: 21-50
        rules:
          - Currents ({ground}) can stand up as {rank} material, or make a shield that takes {number} off energy attacks.
      - name: Solid
        roll: 51-00
        rules:
          - Solids move on land or in air ({ground}), lift {lift} and keep any new shape.
    epithets: [Golem, Elemental, Maelstrom]
  - name: Machine Animation
    class: Matter Control
    roll: 62-68
    slots: 2
    summary: Makes machines run and move by themselves, with no driver or fuel.
    rules:
      - "It adds no abilities: a crane lifts, and a drill drills. It travels on its own wheels or legs ({ground}), or else slides at -2CS."
      - Each further machine is -1CS range. One with no mind needs no roll. For a worn suit or a cyborg's parts, roll against the owner's Psyche.
    ranged: true
    range: "{range B}"
    modes:
      - {name: Seize a robot, against: Psyche, user_rolls: true, causes: controlled, ranged: true, range: "{range B}"}
    links: {optional: [Communicate with Cybernetics, Communicate with Non-Living, Matter Animation]}
    epithets: [Gremlin, Clockwork, Sprocket]
  - name: Micro-Environment
    class: Matter Control
    roll: 69-73
    summary: Keeps a bubble of fresh air and mild weather around the character, even in space or under the sea.
    rules:
      - The bubble reaches {number|foot|feet} from its center, and can be reshaped, sent elsewhere or given a floor. Harmful gases and liquids stay out.
      - Also takes {number} off pressure, weather, and wind or water attacks. It stops only what comes from outside, and never blows or bullets.
    ranged: true
    range: "{range B}"
    resists: fire, cold, electricity, radiation, gravity, disease
    links: {nemesis: [Matter Animation]}
    epithets: [Oasis, Greenhouse, Terrarium]
  - name: Molding
    class: Matter Control
    roll: 74-83
    summary: Reshapes solid matter like clay, to open a wall or wrap a girder around a foe.
    rules:
      - "Shapes {number *100|pound}, which keeps its material strength. Reason FEAT: green for one simple piece, yellow for several, red for a clock or a copy."
      - Still objects need no other roll; a moving target takes an Agility FEAT to hit. A living one is reshaped unharmed.
      - At creation, columns of range can be traded for columns of weight, or the reverse.
    against: Endurance
    damage_kind: energy
    causes: transformed
    ranged: true
    links: {optional: [Elemental Conversion, Molecular Conversion, Collection, Crystallization], nemesis: [Force Field, Molding]}
    variant_label: Material
    variants:
      - {name: Any solid}
      - name: One material
        rank_shift: 1
        rules:
          - Shapes only one chosen material. Not open to a user who can create or convert elements or molecules.
    epithets: [Sculptor, Potter, Mason]
  - name: Weather
    class: Matter Control
    roll: 84-93
    summary: Calls up or calms wind, rain, fog, snow and lightning.
    rules:
      - Changes the weather all around by up to {number|degree}, {number} mph of wind, {number}% humidity or {number|inch|inches} of rain an hour.
      - "Turning the wind takes a power FEAT: green for 60 degrees, yellow for 120, red for 180. The same colors forecast 1, 2 or 3 days."
      - Usable for a minute a day for each point of Health. Changes linger as long again, at intensity {number /2}. Lightning needs a thundercloud.
    attack: energy
    damage_kind: electricity
    ranged: true
    range: "{weather radius}"
    links: {optional: [Environmental Awareness, True Flight, Whirlwind, Gliding], nemesis: [Weather, Phasing]}
    epithets: [Squall, Monsoon, Thunderhead, Gale]
  - name: Zombie Animation
    class: Matter Control
    roll: 94-00
    slots: 2
    summary: Raises corpses as mindless servants, which obey until they are destroyed.
    rules:
      - Readying a corpse takes 101 turns minus {number}, if that leaves any. Raising it takes a red FEAT, which can be tried again each minute.
      - Commands up to {number of psyche|zombie} at once; any more roam free. Each has {rank -3CS} physical abilities, no mind and {number} Health.
      - They ignore mental powers, illusions, disease, poison, radiation and sound, and resist Lifeform Control at {rank}. Healing destroys them.
    links:
      optional: [Extradimensional Detection, Forced Reincarnation, Summoning, Undead Control, Communicate with Non-Living]
      nemesis: [Exorcism, healing, Undead Control]
    epithets: [Boneyard, Charnel, Lich]
