powers:
  - name: Earth Control
    class: Matter Control
    roll: 1-2
    summary: Moves soil and stone, to raise walls, open pits or pelt foes with rock.
    epithets: [Bedrock, Landslide, Boulder, Quarry]
    rules:
      - Moves {lift} a turn of soil, rock, concrete or glass; never alloys, machines or anything that has lived.
      - "A missile deals its material strength in damage, and a shield has that strength: asphalt 10, concrete 20, solid stone 40."
      - Stunts are a quake, digging, a rising pillar, trapping a foe, and riding a wave of earth at {ground}.
      - Another stunt makes a servant, with {number} points to share among its physical abilities and its material as armor.
    ranged: true
    modes:
      - {name: Hurled concrete, attack: throwing-blunt, damage: 20, ranged: true}
      - {name: Hurled stone, attack: throwing-blunt, damage: 40, ranged: true}
      - {name: Quake, stunt: true, attack: force, ranged: true, whole_area: true}
  - name: Air Control
    class: Matter Control
    roll: 3-4
    summary: Commands the wind, to buffet foes or turn missiles aside.
    epithets: [Gale, Gust, Tradewind, Mistral]
    rules:
      - Raises winds of {rank} intensity, or a shield that stops solid missiles of that rank or less. Any force field or wind shield stops its blast.
      - "Starts with one stunt, and can learn the rest: flight, a tornado, lightning, a storm, fog, and calming the weather, all at {rank}."
    attack: force
    ranged: true
    modes:
      - {name: Tornado, stunt: true, attack: force, rolled_on: rank, ranged: true}
      - {name: Lightning, stunt: true, attack: energy, damage_kind: electricity, ranged: true}
    variant_label: First stunt
    variants:
      - {name: Flight, moves: flight}
      - name: Tornado
        modes:
          - {name: Tornado, attack: force, rolled_on: rank, ranged: true}
          - {name: Lightning, stunt: true, attack: energy, damage_kind: electricity, ranged: true}
      - name: Lightning
        modes:
          - {name: Lightning, attack: energy, damage_kind: electricity, ranged: true}
          - {name: Tornado, stunt: true, attack: force, rolled_on: rank, ranged: true}
      - {name: Storm}
      - {name: Fog}
      - {name: Calming the weather}
  - name: Fire Control
    class: Matter Control
    roll: 5-6
    summary: Makes existing flames grow, shrink or stand as a wall. Hurling them is a stunt.
    epithets: [Stoker, Bellows, Wildfire, Tinder]
    rules:
      - Feeds a fire up to {rank} intensity, or takes {number} off its intensity and damage. Crossing its wall of flame deals {number} damage.
      - Stunts are hurled flame, a burning cage, figures with {number} Health and damage, skywriting, and control of heat.
      - Another stunt soaks up the fire in one area, as a Resistance of {number}.
    ranged: true
    modes:
      - {name: Hurled flame, stunt: true, attack: energy, damage_kind: fire, ranged: true}
  - name: Water Control
    class: Matter Control
    roll: 7-8
    summary: Moves existing water, as a jet that strikes within one area or a wall against fire and energy.
    epithets: [Riptide, Torrent, Breaker, Deluge]
    rules:
      - Needs liquid water at hand. As a shield it takes {number} off energy, force and fire attacks, and nothing off solid weapons.
      - Stunts, all at {rank}, are fog, a storm, melting ice, air bubbles for divers, driving a boat, and servants of water with {number} Health.
    attack: force
    ranged: true
    range: 1 area
  - name: Weather Control
    class: Matter Control
    roll: 9-10
    summary: Commands wind, fog, storms and lightning. Each use is learned as a stunt, at half the usual Karma.
    epithets: [Squall, Monsoon, Thunderhead, Gale]
    rules:
      - "Starts with no stunts. Each is rolled at {rank} and has that intensity: fog, storm, wind, calming the weather, or a 3-day forecast."
      - Lightning is a stunt that needs a storm. A tornado is part of the wind stunt.
      - A chill or a heat wave is a stunt that gives -1CS on all FEATs in one area. A chill also weakens materials by a rank.
      - Only those with Endurance below {rank} need roll against a heat wave.
    ranged: true
    stunt_cost: 50
    modes:
      - {name: Lightning, stunt: true, attack: energy, rolled_on: rank, damage_kind: electricity, ranged: true}
      - {name: Wind, stunt: true, attack: force, rolled_on: rank, ranged: true}
      - {name: Chill, stunt: true, damage_kind: cold, causes: chilled, ranged: true, whole_area: true}
      - {name: Heat wave, stunt: true, against: Endurance, damage_kind: fire, causes: unconscious, lasts: d10, ranged: true, whole_area: true}
  - name: Density Manipulation - Others
    class: Matter Control
    summary: A touch makes a target crushingly heavy, or so thin that it drifts.
    epithets: [Ballast, Millstone, Plummet]
    rules:
      - The target may resist with Psyche instead. A thinned one takes and deals {number} less physical damage, and a Good wind blows it about.
      - A heavy one needs an Endurance FEAT to act, and one against {rank} each turn to stay conscious.
      - On passing out, it makes another or loses an Endurance rank each turn until one succeeds.
    attack: blunt
    damage: 0
    range: touch
    against: Endurance
    causes: transformed
    lasts: d10
  - name: Body Transformation - Others
    class: Matter Control
    summary: A touch turns a living target into one chosen substance, such as stone or glass, for up to an hour.
    epithets: [Basilisk, Cockatrice, Statuary]
    rules:
      - Needs skin against skin. The target may resist with Psyche instead.
      - The victim has the substance's material strength and remembers nothing. It comes back whole, even if it was broken.
    attack: blunt
    damage: 0
    range: touch
    against: Endurance
    causes: transformed
    variant_label: Works on
    variants:
      - {name: The living}
      - name: Objects too
        summary: Also changes things that are not alive, and starts two ranks lower.
        rank_shift: -2
        rules:
          - Changes an object or a suit whose material strength is {rank} or less.
  - name: Animal Transformation - Others
    class: Matter Control
    summary: A touch turns a person into an animal, with the animal's body and the person's own mind.
    epithets: [Enchanter, Menagerie, Fable]
    rules:
      - Needs skin against skin. The target may resist with Endurance instead. The user can undo the change.
      - The victim has the animal's Fighting, Agility, Strength and Endurance, and keeps any inborn powers.
    attack: blunt
    damage: 0
    range: touch
    against: Psyche
    causes: transformed
