powers:
  - name: Resistance to Fire and Heat
    class: Resistances
    roll: 1
    summary: Ignores flame and heat weaker than its rank, and takes that much less from the rest.
    epithets: [Salamander, Firewalker, Kiln]
    rules:
      - Flame or heat below {rank} intensity needs no roll and does no harm.
    resists: fire
  - name: Resistance to Cold
    class: Resistances
    roll: 2
    summary: Ignores cold weaker than its rank, and takes that much less from the rest.
    epithets: [Walrus, Permafrost, Husky]
    rules:
      - Cold below {rank} intensity needs no roll and does no harm. A blow from solid ice hurts as usual.
    resists: cold
  - name: Resistance to Electricity
    class: Resistances
    roll: 3
    summary: Ignores shocks weaker than its rank, and takes that much less from the rest.
    epithets: [Insulator, Ground, Ohm]
    rules:
      - Current below {rank} intensity needs no roll and does no harm.
    resists: electricity
    variant_label: Path of the current
    variants:
      - {name: Insulating, summary: A shock stops at the skin and spares whoever is touching the user.}
      - {name: Conducting, summary: A shock flows on into whoever is touching the user.}
  - name: Resistance to Radiation
    class: Resistances
    roll: 4
    summary: Ignores harmful rays weaker than its rank, and takes that much less from the rest.
    epithets: [Bunker, Leadlined, Roach]
    rules:
      - Radiation below {rank} intensity does no harm. Most energy rays count as radiation, unless they strike as force.
    resists: radiation
  - name: Resistance to Toxins
    class: Resistances
    roll: 5
    min_rank: {ability: endurance, shift: 1}
    summary: Stands in for Endurance against poison, venom and drugs.
    epithets: [Mongoose, Bezoar, Antidote]
    rules:
      - Rolls against poison are made at {rank}. A failure still costs an Endurance rank, but the next roll is no harder for it.
    resists: toxins
  - name: Resistance to Corrosives
    class: Resistances
    roll: 6
    summary: Ignores acid and rot weaker than its rank, and takes that much less from the rest.
    epithets: [Stainless, Glaze, Porcelain]
    rules:
      - Whatever eats matter away, living or chemical, does no harm below {rank} intensity.
    resists: corrosion
  - name: Resistance to Emotion Attacks
    class: Resistances
    roll: 7
    min_rank: {ability: intuition, shift: 1}
    summary: Stands in for Intuition against anything that plays on the feelings.
    epithets: [Flint, Deadpan, Stoneheart]
    rules:
      - Where an illusion, a forced feeling or another's domination calls for an Intuition FEAT, roll it at {rank}.
    resists: emotion
  - name: Resistance to Mental Attacks
    class: Resistances
    roll: 8
    min_rank: {ability: psyche, shift: 1}
    summary: Stands in for Psyche against mind reading, mind control and psychic blasts.
    epithets: [Holdout, Enigma, Sphinx]
    rules:
      - Where a psionic attack calls for a Psyche FEAT, roll it at {rank}. It is no help against spells.
    resists: mental
  - name: Resistance to Magical Attacks
    class: Resistances
    roll: 9
    summary: Takes the force out of harmful spells, and replaces Psyche against the rest.
    epithets: [Skeptic, Coldiron, Heretic]
    rules:
      - Psyche FEATs against magic, or against forces from other dimensions, are rolled at {rank}, even if Psyche is higher.
    resists: magic
  - name: Resistance to Disease
    class: Resistances
    roll: 10
    min_rank: {ability: endurance, shift: 1}
    summary: Stands in for Endurance against infection of every kind, a vampire's bite included.
    epithets: [Antibody, Quarantine, Tonic]
    rules:
      - Rolls against illness, germ weapons and vampirism are made at {rank}.
    resists: disease, vampirism
  - name: Invulnerability
    class: Resistances
    slots: 2
    fixed_rank: Class 1000
    summary: Is all but immune to one kind of attack.
    epithets: [Adamant, Paragon, Monolith]
    rules:
      - Works as the Resistance to that kind of attack, at {rank}.
      - At creation, any later Resistance can be taken as another Invulnerability, and still fills just one slot.
    variant_label: Kind of attack
    variants:
      - {name: Fire and heat, resists: fire}
      - {name: Cold, resists: cold}
      - {name: Electricity, resists: electricity}
      - {name: Radiation, resists: radiation}
      - {name: Toxins, resists: toxins}
      - {name: Corrosives, resists: corrosion}
      - {name: Emotion attacks, resists: emotion}
      - {name: Mental attacks, resists: mental}
      - {name: Magical attacks, resists: magic}
      - {name: Disease, resists: "disease, vampirism"}
