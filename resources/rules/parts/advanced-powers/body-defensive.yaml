powers:
  - name: Body Armor
    class: Body Alterations/Defensive
    roll: 1-3
    trades: agility
    summary: A tough hide or plating stops blows, and energy less well. It can start a rank higher for a rank of Agility.
    epithets: [Bulwark, Ironclad, Rampart, Bastion]
    rules:
      - An attack that deals less than the armor has no Slam, Stun or Kill. What calls for a FEAT and need not pierce it, such as noise, is not stopped.
      - Artificial armor comes off, and Claws or Corrosive Touch can ruin it. Natural armor is open to Rotting Touch.
    armor: all
    energy_armor: -20
  - name: Water Breathing
    class: Body Alterations/Defensive
    roll: 4
    unranked: true
    summary: Breathes water as easily as air.
    epithets: [Gill, Conch, Nereid]
    rules:
      - Being underwater, however deep, gives no penalty to sight and does no harm.
      - Its optional animal power is for sea life only. A character who takes both that and Swimming drowns in air.
    links: {optional: [Swimming, Animal Communication and Control]}
  - name: Absorption
    class: Body Alterations/Defensive
    roll: 5
    summary: Soaks up one kind of damage and turns it into Health.
    epithets: [Reservoir, Sink, Battery]
    rules:
      - Health can rise {number} above full. The extra is lost first, and fades after 10 turns.
      - Damage beyond {number} hurts as usual, but that much can be fired at a foe on the next turn.
    variant_label: Kind of damage
    variants:
      - {name: Energy, absorbs: energy}
      - {name: Physical, absorbs: physical}
      - {name: Fire and heat, absorbs: fire}
      - {name: Cold, absorbs: cold}
      - {name: Electricity, absorbs: electricity}
      - {name: Light, absorbs: light}
      - {name: Radiation, absorbs: radiation}
      - {name: Sound, absorbs: sound}
  - name: Regeneration
    class: Body Alterations/Defensive
    roll: 6
    summary: Regains the Endurance number in Health for every 10 turns of unbroken rest.
    epithets: [Starfish, Mender, Axolotl]
    rules:
      - Any action or new damage starts the count of turns over.
    regenerates: number of endurance
    regeneration_turns: 10
    needs_rest: true
  - name: Solar Regeneration
    class: Body Alterations/Defensive
    roll: 7
    min_rank: {ability: endurance, shift: 1}
    summary: Regains its rank number in Health for every ten minutes in sunshine, and heals normally in the dark.
    epithets: [Sunflower, Heliotrope, Solstice]
    rules:
      - Needs rest and open sunlight. Any action or new damage starts the count over.
    regenerates: number
    regeneration_turns: 100
    needs_rest: true
  - name: Recovery
    class: Body Alterations/Defensive
    roll: 8-9
    summary: Wins back a lost Endurance rank each day with a successful FEAT.
    epithets: [Comeback, Rally, Secondwind]
    rules:
      - Roll at {rank}, once a day, for as long as any rank is missing.
    links: {optional_classes: [Resistances]}
  - name: Life Support
    class: Body Alterations/Defensive
    roll: 10
    summary: Lasts its rank number of turns in space, deep water or worse, and from Shift Z for as long as needed.
    epithets: [Camel, Ascetic, Cactus]
    rules:
      - Endurance FEATs for deadly surroundings start only after {number|turn}. From Shift Z, the user needs no air, water or food.
  - name: Pheromones
    class: Body Alterations/Defensive
    summary: Gives off a scent that makes those of the opposite sex Friendly.
    epithets: [Perfume, Allure, Jasmine]
    rules:
      - Has no effect on robots, aliens or anyone who cannot smell it, as behind a force field. A Hostile victim is smitten but stays an enemy.
    against: Psyche
    damage_kind: emotion
    causes: swayed
    ranged: true
    range: same area
    whole_area: true
  - name: Damage Transfer
    class: Body Alterations/Defensive
    summary: Touches two others, and moves Health from one to the other. The character gains none.
    epithets: [Martyr, Scapegoat, Pelican]
    rules:
      - Both must be touched. What one of them gains, the other loses.
    range: touch
    heals: number
  - name: Healing
    class: Body Alterations/Defensive
    summary: Restores up to its rank number in Health to another, once a day for each patient.
    epithets: [Remedy, Balm, Mercy]
    rules:
      - Each try takes an Endurance FEAT, and a failure costs as much Karma as the Health restored. It cannot be used with no Karma, or on the user.
      - Also restores one Endurance rank a day to each patient. A failed Endurance FEAT then costs the user a rank, or life itself if at Feeble.
      - No power can restore a rank that the user loses this way.
    heals: number
  - name: Immortality
    class: Body Alterations/Defensive
    slots: 2
    unranked: true
    offworld_slots: 1
    summary: Does not age, and comes back from death in time, though with no Karma.
    epithets: [Evergreen, Amaranth, Methuselah]
    rules:
      - In place of dying, the user lies helpless at Shift 0 Endurance until healed to Feeble. Lost parts regrow, but not while harm continues.
      - Each such death takes all Karma, the advancement fund too, and counts as leaving a Karma pool.
      - Death is final outside the home dimension and its other timelines.
