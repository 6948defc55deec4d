rank_tables:
  - name: stealth shift
    summary: The columns that Stealth takes from a search, one for each rank.
    rows:
      - {rank: Feeble, value: "-1CS"}
      - {rank: Poor, value: "-2CS"}
      - {rank: Typical, value: "-3CS"}
      - {rank: Good, value: "-4CS"}
      - {rank: Excellent, value: "-5CS"}
      - {rank: Remarkable, value: "-6CS"}
      - {rank: Incredible, value: "-7CS"}
      - {rank: Amazing, value: "-8CS"}
      - {rank: Monstrous, value: "-9CS"}
      - {rank: Unearthly, value: "-10CS"}
      - {rank: Shift X, value: "-11CS"}
      - {rank: Shift Y, value: "-12CS"}
      - {rank: Shift Z, value: "-13CS"}
      - {rank: Class 1000, value: "-14CS"}
      - {rank: Class 3000, value: "-15CS"}
      - {rank: Class 5000, value: "-16CS"}
powers:
  - name: Armor Skin
    class: Physical Enhancement
    roll: 01-14
    summary: Skin of scale, stone, horn or metal turns blows and blasts, and plainly is not human.
    rules:
      - Protects anew on each turn of a lasting attack, and heals as skin does.
      - It is always on. At creation it can instead be made to come and go at will, for -2CS.
    armor: all
    links: {optional: [Regeneration]}
    variant_label: Kind of skin
    variants:
      - name: Leather
        roll: 01-35
        summary: Hard to the touch, yet supple and of normal shape.
      - name: Rigid plates
        roll: 36-60
        summary: Jointed plates like a beetle's.
      - name: Visually inorganic
        roll: 61-85
        summary: Living tissue that looks like rock or metal.
      - name: Inorganic
        roll: 86-00
        summary: A true layer of mineral or metal, grown by the skin.
    epithets: [Carapace, Pangolin, Slab, Scale]
  - name: Body Resistance
    class: Physical Enhancement
    roll: 15-28
    summary: Flesh that looks ordinary is dense enough to stop blows, bullets and blasts.
    rules:
      - Bruises and scrapes still show, but fade ten times as fast as usual.
    armor: all
    links: {optional: [Regeneration]}
    epithets: [Leatherneck, Gristle, Tank]
  - name: Chemical Touch
    class: Physical Enhancement
    roll: 29-30
    summary: The skin gives off a chemical, such as an acid or a drug, that acts on whatever it touches.
    rules:
      - The chemical carries one of the user's other powers, such as fire or hallucinations, at {rank} intensity and by contact only.
      - With several such touches, the user switches among them freely.
    attack: blunt
    range: touch
    links: {nemesis: [Phasing]}
    variant_label: Control
    variants:
      - name: At will
        roll: 01-50
        summary: The skin is safe until the user chooses otherwise.
      - name: Always on
        roll: 51-00
        summary: Whatever touches the skin is affected.
    epithets: [Nettle, Vitriol, Hemlock]
  - name: Digestive Adaptation
    class: Physical Enhancement
    roll: 31-33
    summary: Can eat and live on anything, including poison, rock and scrap metal.
    rules:
      - Teeth and gut cope with any material, though little has any taste.
      - The user's flesh is poisonous to eat, which foils a vampire's bite.
    bonuses: [{abilities: [endurance], shift: 4, when: against solid or liquid poison}]
    links: {optional: [Lung Adaptability, Body Adaptation]}
    epithets: [Omnivore, Gullet, Maw]
  - name: Hyper-Speed
    class: Physical Enhancement
    roll: 34-40
    summary: Moves, reacts and works so fast that long tasks take moments.
    rules:
      - Tasks go {number} times as fast. A travel power can use this rank for its speed.
    moves: ground
    variant_label: Protection
    variants:
      - name: Protected
        summary: Friction does no harm, and the lungs cope with rushing air.
      - name: Unprotected
        summary: Faster, but open to friction burns and unable to breathe at speed.
        rank_shift: 2
    epithets: [Presto, Jiffy, Splitsecond, Tempo]
  - name: Hypnotic Voice
    class: Physical Enhancement
    roll: 41-42
    summary: Speaks so persuasively that listeners do as they are told.
    rules:
      - Grips all who hear it while the user concentrates. Victims roll again every 10 turns, or every 5 once out of earshot.
      - It is -1CS for each 20 feet past the first 20, -1CS on nonhumans, -2CS by phone or radio and -4CS recorded.
    against: Intuition
    causes: controlled
    damage_kind: mental
    ranged: true
    range: 20 feet
    whole_area: true
    variant_label: Control
    variants:
      - name: At will
        summary: Takes a deliberate change of voice.
      - name: Always on
        summary: Every word spoken has the effect.
        rank_shift: -2
      - name: One sex only
        summary: Works at will, on the opposite sex alone.
        rank_shift: 1
      - name: One sex and always on
        summary: Every word has the effect, on the opposite sex alone.
        rank_shift: -1
    epithets: [Silvertongue, Orator, Crooner]
  - name: Lung Adaptability
    class: Physical Enhancement
    roll: 43-45
    summary: Cannot be drowned or gassed, but still suffocates in a vacuum.
    rules:
      - "Needs no roll: the lungs turn whatever they take in, poison gas included, into air."
      - Smell and taste are dulled, so Pheromones have no effect.
    epithets: [Lungfish, Mudskipper, Snorkel]
  - name: Pheromones
    class: Physical Enhancement
    roll: 46-47
    slots: 2
    summary: Gives off a scent that bends the behavior of those who smell it.
    rules:
      - Plants an order in all who smell it, and a higher rank allows a subtler one. It is -1CS for each 20 feet past the first 20.
      - No effect on anyone upwind, behind a force field, on bottled air or unable to smell.
    against: Psyche
    causes: controlled
    lasts: number
    ranged: true
    range: 20 feet
    whole_area: true
    variant_label: Control
    variants:
      - name: At will
        summary: The scent comes only when wanted.
      - name: Always on
        summary: The scent never stops.
        rank_shift: -2
    epithets: [Perfume, Allure, Jasmine]
  - name: Regeneration
    class: Physical Enhancement
    roll: 48-60
    slots: 2
    summary: Heals wounds and illness many times faster than normal, and in time regrows lost limbs.
    rules:
      - Regrowing a limb or organ takes a red FEAT.
      - It does not raise the dead. It mends a fatal wound only on life support, after someone else revives the user.
    healing_times: number
    epithets: [Starfish, Mender, Axolotl]
  - name: Self-Revival
    class: Physical Enhancement
    roll: 61-62
    slots: 2
    summary: Returns from death once the body has had time to repair itself.
    rules:
      - The corpse mends at {number} times the normal rate of healing, and wakes once it can sustain life.
      - "Power FEAT: green if the body is whole, yellow if all vital organs remain, red for anything down to a quarter of it. With less there is no return."
    epithets: [Comeback, Lazarus, Rebirth]
  - name: Self-Sustenance
    class: Physical Enhancement
    roll: 63-67
    summary: Never suffocates, thirsts or starves.
    rules:
      - Needs no roll and has no limit of time.
    variant_label: Aftermath
    variants:
      - name: Permanent
        summary: Has nothing to make up afterward.
      - name: Temporary
        summary: Must feast when the fast ends.
        rules:
          - Afterward the user must take in a quarter of all that was skipped.
        rank_shift: 1
    epithets: [Camel, Ascetic, Cactus]
  - name: Stealth
    class: Physical Enhancement
    roll: 68-71
    summary: Moves without sound or trace, foiling watchers, sensors and trackers.
    rules:
      - Attempts to notice or later track the user are {stealth shift}. One that would fall below Shift 0 gets no roll.
    epithets: [Tiptoe, Footpad, Catspaw]
  - name: Suspended Animation
    class: Physical Enhancement
    roll: 72-76
    summary: Sinks into a deathlike sleep that outlasts conditions that would kill.
    rules:
      - The sleep ends at a preset time or event, or when someone rouses the user. The judge sets the longest sleep by rank.
      - Wounds still count, and a damaged body cannot wake until it is repaired.
    epithets: [Dormouse, Cicada, Sleeper]
  - name: True Invulnerability
    class: Physical Enhancement
    roll: 77-78
    slots: 2
    summary: Withstands blows, energy, poison and disease alike. Magic and mental attacks still get through.
    rules:
      - "The user looks ordinary, and has never had to learn defense: without the power, Fighting is Typical at best."
    armor: all
    resists: corrosion, toxins, disease
    epithets: [Adamant, Paragon, Monolith, Dreadnought]
  - name: Vocal Control
    class: Physical Enhancement
    roll: 79-82
    summary: Reproduces any voice or sound well enough to fool a friend or a voice lock.
    rules:
      - "Power FEAT: green for a flawless copy of any sound up to {rank} intensity, yellow or red for a stronger one."
      - Another's sonic power can be copied too, at -1CS from its rank.
    epithets: [Lyrebird, Parrot, Mynah]
  - name: Waterbreathing
    class: Physical Enhancement
    roll: 83-90
    summary: Breathes water as easily as air.
    rules:
      - Needs no roll. A native of some other kind of sea breathes that instead.
    variant_label: Form
    variants:
      - name: Temporary
        summary: Breathes water only when there is need.
      - name: Permanent
        summary: Is built for water, and suffers in heat and dry air.
        rules:
          - Heat and dryness deal +1CS damage.
        bonuses: [{shift: -1, when: to resist heat and dryness}]
    epithets: [Gill, Conch, Nereid]
  - name: Water Freedom
    class: Physical Enhancement
    roll: 91-00
    summary: Moves and fights under water as freely as on land, and bears the pressure of the deep.
    rules:
      - Takes no penalty for acting in water, and no harm from pressure at any depth. It gives neither extra speed nor a way to breathe there.
    links: {optional: [Waterbreathing]}
    variant_label: Method
    variants:
      - name: Powerful build
        summary: Sheer muscle overcomes the drag, and overshoots on land.
        bonuses: [{abilities: [agility], shift: -2, when: on dry land}]
        raises: [{abilities: [strength], shift: 2}, {abilities: [endurance], shift: 2}]
      - name: Slick coating
        summary: A film on the body lets water slide past.
    epithets: [Undertow, Riptide, Selkie]
