format: 1
id: advanced
name: Advanced Set
summary: For tables that play the 1986 boxed rules. There are five origins and a handful of powers each, picked within a rolled category.
include: [random-ranks, advanced-standing, advanced-powers, talents, contacts, advanced-equipment, play, play-advanced, energies, advanced-spells, npc-types, point-buy]

creation:
  lowest_numbers: true
  power_column: 4
  pick_powers: true
  limitation_shift: 1
  limited_powers: 3
  limitations:
    - Works only in darkness
    - Works only in daylight
    - Works only on its owner
    - Needs a full turn to prepare
    - Three uses a day
    - Fails against one common material
    - Leaves its user dazed for a turn
  open_contacts: true
  cap_contacts: true
  modified_min: Feeble
  modified_max: Monstrous

battlesuit: {name: Battlesuit, armor: Body Armor, with_armor: true}

origins:
  - name: Altered Human
    roll: 01-30
    column: 1
    summary: Born ordinary, then changed for good by radiation, a serum or some stranger accident.
    epithets: [Catalyst, Aftermath, Isotope, Fluke, Remnant]
    effects:
      - raise: {count: 1}

  - name: Mutant
    roll: 31-60
    column: 1
    summary: Born with powers, into a world that mistrusts anyone who is.
    epithets: [Helix, Outlier, Strain, Scion, Anomaly]
    effects:
      - shift: {abilities: [endurance], by: 1}
      - powers: {add: 1}
      - resources: {shift: -1}
      - popularity: {start: 0, ignores: [Seen with mutants]}
      - popularity: {slower: 1}
        note: Each gain or loss of Popularity is 1 smaller. Most powers are inborn.
        was: [Popularity changes more slowly than for others. Most powers are inborn.]

  - name: Hi-Tech
    aliases: [High Technology, High Tech, Hi-Tech Wonder]
    roll: 61-90
    column: 3
    summary: An inventor or test pilot whose every power is built into a device.
    epithets: [Gadget, Circuit, Dynamo, Prototype, Piston]
    effects:
      - shift: {abilities: [reason], by: 2}
      - resources: {flat: Good}
      - source: Equipment
        note: No power works without its equipment.
      - battlesuit: {holds_powers: true}
      - talent: {classes: [Scientific Skills, Professional Skills]}
      - contacts: {min: 1}
      - contact: {role: the organization that the hero works for or owns}

  - name: Robot
    roll: 91-95
    column: 4
    summary: A thinking being that somebody made, whether android, clone or golem.
    epithets: [Automaton, Cog, Rivet, Servo, Chassis]
    effects:
      - popularity: {start: 0}
      - karma: {power_point_cost: 10}
      - note: Repairs itself as others heal. If reactivated after death, it returns with no Karma.
      - note: Destroying this character costs no Karma.

  - name: Alien
    roll: 96-00
    column: 5
    summary: One of a people who are not human, from another world, another plane or under the sea.
    epithets: [Voyager, Castaway, Parallax, Envoy, Perihelion]
    effects:
      - offworld: true
      - powers: {add: -1, min: 2}
      - resources: {start: Poor}
      - contacts: {limit: 1}
      - contact:
          role: the home people
          type: Planetary
          otherwise: An outcast from the home people.
          names: [The Veshari Concord, The Clans of Orrun, The Deep Cities, The Court of Ilsaveth, The Tessek Fleet, The People of Far Ammon]

counts:
  - {roll: 01-20, powers: 2/4, talents: 1/6, contacts: 0/4}
  - {roll: 21-60, powers: 3/4, talents: 2/5, contacts: 1/4}
  - {roll: 61-90, powers: 4/4, talents: 3/4, contacts: 2/4}
  - {roll: 91-00, powers: 5/5, talents: 4/4, contacts: 3/4}
