powers:
  - name: Animate Image
    class: Illusory
    roll: 01-15
    summary: Makes a drawing or photograph seem to step off the page, as a moving illusion.
    rules:
      - Needs a picture in sight within 1 area. The figure is the picture's size, silent and bodiless, and lasts while the user concentrates.
      - "Reason FEAT: green has a plain flaw, yellow passes all but a close look, red is perfect. Cameras see it too."
      - Past 1 area it is an obvious fake, unless the user has a way to watch it closely. It does harm only along with another power.
    ranged: true
    range: "{range B}"
    links:
      optional: [Telescopic Vision, Clairvoyance, Energy Solidification, Elemental Creation, Molecular Creation]
      nemesis: [Sonar, Radarsense]
    epithets: [Sketch, Easel, Fresco, Doodle]
  - name: Illusion-Casting
    class: Illusory
    roll: 16-70
    slots: 2
    summary: Projects lifelike images that everyone, cameras too, can see. They have no substance.
    rules:
      - Lasts while the user concentrates. Past 1 area it looks ghostly, unless the user has a way to watch it closely.
      - A viewer rolls to see through it only with cause for doubt, such as touching it.
      - Can stand in for a power of light or appearance, such as Blending or Hypnotic Control, at {rank -2CS}.
    against: Intuition
    causes: confused
    ranged: true
    range: "{range B}"
    resists: light
    resist_shift: -2
    modes:
      - {name: Beam of light, attack: energy, damage: number -2CS, damage_kind: light, ranged: true, range: "{range B}"}
    links:
      optional: [Energy Solidification, Telescopic Vision, Clairvoyance]
      nemesis: [Shadowcasting, Shadowshaping, Sonar, Radarsense, closed eyes]
    epithets: [Figment, Glamour, Phantasm, Charade]
  - name: Illusory Invisibility
    class: Illusory
    roll: 71-85
    summary: Wraps the character in a picture of the scene behind, so that watchers see nobody.
    rules:
      - Hides all within {number|foot|feet} of a point from eyes and cameras, while the user concentrates. Other senses are not fooled.
      - On the ground that point must be within 1 area; the full range is for sky and space. Those inside see one another.
      - A watcher who looks hard may roll to spot it. Touch or an attack gives it away, as does smoke or spray until the user makes a green Intuition FEAT.
    against: Intuition
    ranged: true
    range: "{range B}"
    resists: light
    resist_shift: -2
    links: {optional: [Light Control, Light Emission], nemesis: [Light Control, Radarsense, Sonar]}
    epithets: [Backdrop, Veil, Scrim]
  - name: Illusory Duplication
    class: Illusory
    roll: 86-00
    summary: Projects harmless copies of the character, so that foes must guess which to hit.
    rules:
      - Makes up to {number|copy|copies}. A copy passes through walls, and the user can see, hear and speak through it, or wear it as a disguise.
      - "Reason FEAT: green copies are slightly off, and yellow are exact. Each different look takes a red. A doubter may roll to spot one."
    against: Intuition
    ranged: true
    range: "{range B}"
    links: {nemesis: [Light Control, Shadowcasting]}
    variant_label: Copies
    variants:
      - {name: Images only}
      - name: One with powers
        rules:
          - One copy at a time carries chosen powers of the user's. It has {number} Health, and only light, plasma, shadow, magic or power control hurts it.
          - When it is hurt, the user loses {number} Health.
    epithets: [Decoy, Shellgame, Encore]
