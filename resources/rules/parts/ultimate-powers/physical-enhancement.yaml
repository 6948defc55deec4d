powers:
  - name: Armor Skin
    class: Physical Enhancement
    roll: 01-14
    summary: Skin of scale, stone, horn or metal turns blows and blasts, and plainly is not human.
    armor: all
    epithets: [Carapace, Pangolin, Slab, Scale]
  - name: Body Resistance
    class: Physical Enhancement
    roll: 15-28
    summary: Flesh that looks ordinary is dense enough to stop blows, bullets and blasts.
    armor: all
    epithets: [Leatherneck, Gristle, Tank]
  - name: Chemical Touch
    class: Physical Enhancement
    roll: 29-30
    summary: The skin gives off a chemical, such as an acid or a drug, that acts on whatever it touches.
    against: Endurance
    epithets: [Nettle, Vitriol, Hemlock]
  - name: Digestive Adaptation
    class: Physical Enhancement
    roll: 31-33
    summary: Can eat and live on anything, including poison, rock and scrap metal.
    resists: swallowed poison
    epithets: [Omnivore, Gullet, Maw]
  - name: Hyper-Speed
    class: Physical Enhancement
    roll: 34-40
    summary: Moves, reacts and works so fast that long tasks take moments.
    moves: ground
    epithets: [Presto, Jiffy, Splitsecond, Tempo]
  - name: Hypnotic Voice
    class: Physical Enhancement
    roll: 41-42
    summary: Speaks so persuasively that listeners do as they are told.
    against: Intuition
    epithets: [Silvertongue, Orator, Crooner]
  - name: Lung Adaptability
    class: Physical Enhancement
    roll: 43-45
    summary: Breathes any gas or liquid without harm, though not a vacuum.
    resists: gas and drowning
    epithets: [Lungfish, Mudskipper, Snorkel]
  - name: Pheromones
    class: Physical Enhancement
    roll: 46-47
    slots: 2
    summary: Gives off a scent that makes those nearby friendly or infatuated.
    against: Psyche
    epithets: [Perfume, Allure, Jasmine]
  - name: Regeneration
    class: Physical Enhancement
    roll: 48-60
    slots: 2
    summary: Heals as many times faster as its rank number, and in time regrows lost limbs.
    epithets: [Starfish, Mender, Axolotl]
  - name: Self-Revival
    class: Physical Enhancement
    roll: 61-62
    slots: 2
    summary: Returns from death once the body has had time to repair itself.
    epithets: [Comeback, Lazarus, Rebirth]
  - name: Self-Sustenance
    class: Physical Enhancement
    roll: 63-67
    summary: Goes for long stretches without air, water or food.
    epithets: [Camel, Ascetic, Cactus]
  - name: Stealth
    class: Physical Enhancement
    roll: 68-71
    summary: Moves without sound or trace. Watchers and sensors must beat its rank to notice.
    against: Intuition
    epithets: [Tiptoe, Footpad, Catspaw]
  - name: Suspended Animation
    class: Physical Enhancement
    roll: 72-76
    summary: Sinks into a deathlike sleep that needs no food or air and halts poison and bleeding.
    epithets: [Dormouse, Cicada, Sleeper]
  - name: True Invulnerability
    class: Physical Enhancement
    roll: 77-78
    slots: 2
    summary: Withstands blows, energy, poison and disease alike. Magic and mental attacks still get through.
    armor: all
    resists: poison and disease
    epithets: [Adamant, Paragon, Monolith, Dreadnought]
  - name: Vocal Control
    class: Physical Enhancement
    roll: 79-82
    summary: Reproduces any voice or sound well enough to fool a friend or a voice lock.
    against: Intuition
    epithets: [Lyrebird, Parrot, Mynah]
  - name: Waterbreathing
    class: Physical Enhancement
    roll: 83-90
    summary: Breathes water as easily as air.
    epithets: [Gill, Conch, Nereid]
  - name: Water Freedom
    class: Physical Enhancement
    roll: 91-00
    summary: Moves and fights under water as freely as on land, and bears the pressure of the deep.
    moves: ground
    epithets: [Undertow, Riptide, Selkie]
