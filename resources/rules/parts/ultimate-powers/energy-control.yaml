powers:
  - name: Absorption Power
    class: Energy Control
    roll: 01-07
    summary: Soaks up one kind of energy unharmed and turns it into Health.
    resists: one kind of energy
    epithets: [Reservoir, Sink, Battery]
  - name: Catalytic Control
    class: Energy Control
    roll: 08-10
    summary: Speeds up or slows down chemical reactions, so that iron rusts at once or a fuse stalls.
    ranged: true
    epithets: [Catalyst, Reagent, Enzyme]
  - name: Coldshaping
    class: Energy Control
    roll: 11-15
    summary: Steers, deepens or eases existing cold, and sculpts the ice that it forms.
    attack: energy
    ranged: true
    epithets: [Rime, Glacier, Hoarfrost, Icicle]
  - name: Darkforce Manipulation
    class: Energy Control
    roll: 16-18
    summary: Shapes a half-solid darkness into blinding clouds, shields and battering limbs.
    attack: force
    ranged: true
    epithets: [Umbra, Pitch, Nightfall, Murk]
  - name: Electrical Control
    class: Energy Control
    roll: 19-25
    summary: "Steers existing current: shorts out machines, diverts lightning or hurls it at a foe."
    attack: energy
    resists: electricity
    ranged: true
    epithets: [Hotwire, Circuit, Ampere, Breaker]
  - name: Energy Conversion
    class: Energy Control
    roll: 26-28
    summary: Changes one kind of energy into another a rank weaker, such as a blaze into light.
    ranged: true
    epithets: [Transducer, Converter, Flux]
  - name: Energy Solidification
    class: Energy Control
    roll: 29-31
    summary: Makes energy solid, as walls, cages, ramps and tools with its rank as their material strength.
    ranged: true
    epithets: [Hardlight, Lattice, Architect]
  - name: Energy Sponge
    class: Energy Control
    roll: 32-36
    summary: Soaks up incoming energy of any kind, and can let it out later two ranks weaker.
    armor: energy
    epithets: [Capacitor, Sponge, Accumulator]
  - name: Energy Vampirism
    class: Energy Control
    roll: 37-38
    slots: 2
    summary: Drains energy from machines and people to grow stronger, and weakens without it.
    against: Endurance
    ranged: true
    epithets: [Brownout, Siphon, Drain]
  - name: Fire Control
    class: Energy Control
    roll: 39-45
    summary: Makes existing flames grow, shrink, move and take shapes. It cannot start a fire.
    attack: energy
    ranged: true
    resists: fire and heat
    epithets: [Stoker, Bellows, Wildfire, Tinder]
  - name: Gravity Manipulation
    class: Energy Control
    roll: 46-49
    summary: Makes things heavier or lighter, to pin foes to the floor or float a truck.
    against: Strength
    ranged: true
    epithets: [Plummet, Ballast, Orbit, Perigee]
  - name: Hard Radiation Control
    class: Energy Control
    roll: 50-53
    summary: Steers, strengthens or damps X-rays, gamma rays and fallout.
    resists: radiation
    ranged: true
    epithets: [Isotope, Halflife, Moderator]
  - name: Kinetic Control
    class: Energy Control
    roll: 54-59
    summary: Adds to, steals or turns the momentum of anything that is moving.
    attack: force
    ranged: true
    epithets: [Momentum, Vector, Swerve, Inertia]
  - name: Light Control
    class: Energy Control
    roll: 60-66
    summary: Bends, brightens, dims and colors existing light, or focuses it to burn.
    attack: energy
    ranged: true
    epithets: [Glint, Halo, Lumen, Facet]
  - name: Magnetic Manipulation
    class: Energy Control
    roll: 67-73
    summary: Lifts, bends and throws iron and steel with its rank as Strength, and scrambles electronics.
    against: material strength
    ranged: true
    epithets: [Gauss, Ferrite, Tesla, Polarity]
  - name: Plasma Control
    class: Energy Control
    roll: 74-77
    summary: Herds and shapes superheated gas, from a torch flame to a solar flare.
    attack: energy
    ranged: true
    resists: plasma
    epithets: [Corona, Crucible, Tokamak]
  - name: Radiowave Control
    class: Energy Control
    roll: 78-80
    summary: Jams, redirects and forges radio, television and radar signals.
    ranged: true
    epithets: [Jammer, Broadcast, Bandwidth]
  - name: Shadowshaping
    class: Energy Control
    roll: 81-84
    summary: Moves and reshapes existing shadows into cover, or into figures that strike at its rank.
    ranged: true
    attack: force
    epithets: [Silhouette, Penumbra, Gloam]
  - name: Sound Manipulation
    class: Energy Control
    roll: 85-90
    summary: Makes existing sounds louder, softer or different, from dead silence to a deafening roar.
    resists: sonic attacks
    ranged: true
    epithets: [Hush, Reverb, Crescendo, Mute]
  - name: Thermal Control
    class: Energy Control
    roll: 91-97
    summary: Feeds or smothers any heating or cooling that is under way, including that of other powers.
    ranged: true
    epithets: [Kelvin, Thermal, Celsius]
  - name: Vibration Control
    class: Energy Control
    roll: 98-00
    summary: Strengthens or stills existing tremors, to shake a wall apart or calm an earthquake.
    against: material strength
    ranged: true
    epithets: [Resonance, Damper, Harmonic]
