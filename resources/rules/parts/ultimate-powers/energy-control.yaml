rank_tables:
  - name: quake size
    summary: The Richter number of an earthquake of each intensity.
    rows:
      - {rank: Feeble, value: "1"}
      - {rank: Typical, value: "2"}
      - {rank: Excellent, value: "3"}
      - {rank: Incredible, value: "4"}
      - {rank: Monstrous, value: "5"}
      - {rank: Shift X, value: "6"}
      - {rank: Shift Z, value: "7"}
      - {rank: Class 3000, value: "8"}

powers:
  - name: Absorption Power
    class: Energy Control
    roll: 01-07
    summary: Soaks up one kind of energy unharmed and turns it into Health.
    rules:
      - Each hit of the chosen energy gives {number} Health. Points above the usual maximum are kept, and are the first to be lost.
      - A steady supply stands in for air, food and water. The user's own powers cannot provide it.
    variant_label: Kind of energy
    variants:
      - {name: Fire and heat, absorbs: fire}
      - {name: Cold, absorbs: cold}
      - {name: Electricity, absorbs: electricity}
      - {name: Light, absorbs: light}
      - {name: Radiation, absorbs: radiation}
      - {name: Plasma, absorbs: plasma}
      - {name: Sound, absorbs: sound}
      - {name: Vibration, absorbs: vibration}
      - {name: Kinetic bolts, absorbs: force}
    epithets: [Reservoir, Sink, Battery]
  - name: Catalytic Control
    class: Energy Control
    roll: 08-10
    summary: Sets the pace of chemistry, so that cement hardens at once or a fuse stalls.
    rules:
      - Hurries or stalls a reaction, and adds or removes up to {number|point} of the heat or chill that it gives.
      - Changes to objects stay. In the living they wear off 5 turns after the user stops.
      - "Stunts: boost the user's Strength and Endurance, rot a structure, stall an engine, or make a foe sick or dormant."
    ranged: true
    range: "{range B}"
    epithets: [Catalyst, Reagent, Enzyme]
  - name: Coldshaping
    class: Energy Control
    roll: 11-15
    summary: Steers, deepens or eases existing cold, and sculpts the ice that it forms.
    rules:
      - Steers cold that is already at work, or makes it up to {number|point} stronger or weaker. Another's cold power can be seized once it is fired.
      - Stunts freeze shapes out of the air, in ice, slick dry ice or oxygen (which gives fires +2CS). Rare gases take a FEAT against Amazing.
    ranged: true
    range: "{range B}"
    links: {bonus: [Cold Generation], optional: [Thermal Control, Molding, Body Coating]}
    epithets: [Rime, Glacier, Hoarfrost, Icicle]
  - name: Darkforce Manipulation
    class: Energy Control
    roll: 16-18
    summary: Shapes a half-solid darkness into blinding clouds, shields and battering limbs.
    rules:
      - Calls up a darkness that can be touched and cannot be seen through. Each use of it is a stunt to be learned.
      - "Stunts: a blow, {rank} darkness over 3 areas, flight ({flight -1CS}), Gateway and Energy Solidification."
    ranged: true
    range: "{range B}"
    modes:
      - {name: Blow, stunt: true, attack: force, damage_kind: blunt, ranged: true, range: "{range B}"}
    epithets: [Umbra, Pitch, Nightfall, Murk]
  - name: Electrical Control
    class: Energy Control
    roll: 19-25
    summary: "Steers existing current: shorts out machines, diverts lightning or hurls it at a foe."
    rules:
      - Needs existing current, which it steers and makes up to {number|point} stronger or weaker. Seizing another's power is a FEAT against its rank.
      - Runs an electrical device from afar on a FEAT against Good, or a computer against Remarkable. Cages and shields are stunts.
    attack: energy
    damage_kind: electricity
    ranged: true
    range: "{range B}"
    resists: electricity
    links: {optional: [Electrical Generation, Energy Doppelganger, Energy Sheath, Energy Body, Carrier Wave, Energy Path]}
    epithets: [Hotwire, Circuit, Ampere, Breaker]
  - name: Energy Conversion
    class: Energy Control
    roll: 26-28
    summary: Changes one kind of energy into another a rank weaker, such as a blaze into light.
    rules:
      - Converts at most {rank +1CS} intensity, which takes a red FEAT. A stronger source goes on, {number|point} weaker.
      - The result is one chosen Energy Emission power, a rank below what went in. Each further kind is a stunt.
    ranged: true
    range: "{range B}"
    against: the energy's intensity
    user_rolls: true
    variant_label: Source
    variants:
      - {name: Any energy}
      - name: One kind
        rank_shift: 1
        rules:
          - Only one chosen kind of energy can be converted.
    epithets: [Transducer, Converter, Flux]
  - name: Energy Solidification
    class: Energy Control
    roll: 29-31
    summary: Makes energy solid, as walls, cages, ramps and tools with its rank as their material strength.
    rules:
      - Power FEAT against Feeble for a plain shape, Typical for one that moves, Incredible for a likeness or a simple machine.
      - It has {rank} strength and lasts {number of psyche|turn}. Whoever breaks a piece off takes {number -4CS} damage.
    ranged: true
    range: "{range B}"
    links: {optional_classes: [Energy Emission, Energy Control]}
    epithets: [Hardlight, Lattice, Architect]
  - name: Energy Sponge
    class: Energy Control
    roll: 32-36
    summary: Soaks up incoming energy of any kind, and can let it out later two ranks weaker.
    rules:
      - Holds {number|point} in all, to be fired back at -2CS or leaked harmlessly at 1 a turn.
      - When it is full, the user stops absorbing or makes a red FEAT for each further rank. With Typical Intuition or less, it all bursts out instead.
      - Failing that FEAT deals all that is stored to the user. One more red FEAT halves the damage, but burns the power out for good.
    resists: energy, force
    modes:
      - {name: Release a full store, attack: energy, damage: number -2CS, ranged: true, range: "{range B}"}
    variant_label: Soaks up
    variants:
      - {name: All energy}
      - {name: Fire and heat, resists: fire, rank_shift: 1}
      - {name: Cold, resists: cold, rank_shift: 1}
      - {name: Electricity, resists: electricity, rank_shift: 1}
      - {name: Light, resists: light, rank_shift: 1}
      - {name: Radiation, resists: radiation, rank_shift: 1}
      - {name: Plasma, resists: plasma, rank_shift: 1}
      - {name: Sound, resists: sound, rank_shift: 1}
      - {name: Vibration, resists: vibration, rank_shift: 1}
      - {name: Kinetic bolts, resists: force, rank_shift: 1}
    epithets: [Capacitor, Sponge, Accumulator]
  - name: Energy Vampirism
    class: Energy Control
    roll: 37-38
    slots: 2
    summary: Drains energy from machines and people to grow stronger, and weakens without it.
    rules:
      - Each turn's FEAT takes {number|point} from the victim's Energy Emission powers or energy body. For an object, roll against the intensity of its charge.
      - The points are split among the user's Strength, Endurance, Psyche and other powers, which each lose 1 an hour. With all at 0, the user lies dormant.
      - One failure makes that victim immune to the user for good. Stopping takes a Psyche roll, and on red the user cannot stop.
      - The user must have a weakness. A victim drained dry rolls Psyche, and on red gains this power at Feeble.
    against: Psyche
    user_rolls: true
    damage_kind: energy vampirism
    causes: weakened
    ranged: true
    range: "{range B}"
    variant_label: Weaknesses
    variants:
      - {name: One weakness}
      - {name: Two weaknesses, rank_shift: 1}
      - {name: Three weaknesses, rank_shift: 2}
      - {name: Four weaknesses, rank_shift: 3}
    epithets: [Brownout, Siphon, Drain]
  - name: Fire Control
    class: Energy Control
    roll: 39-45
    summary: Makes existing flames grow, shrink, move and take shapes. It cannot start a fire.
    rules:
      - Needs an existing fire, which it can raise as high as {rank} or lessen by {number|point}.
      - Shapes of flame are stunts. They do not spread, and go out when the user lets go.
    attack: energy
    damage_kind: fire
    ranged: true
    range: "{range B}"
    resists: fire
    links: {optional: [Fire Generation, Thermal Control, Energy Sheath, Energy Body]}
    epithets: [Stoker, Bellows, Wildfire, Tinder]
  - name: Gravity Manipulation
    class: Energy Control
    roll: 46-49
    summary: Makes things heavier or lighter, to pin foes to the floor or float a truck.
    rules:
      - Makes gravity up to {number|point} stronger or weaker, around the user or on a target, for as long as it is kept up.
      - "Stunts: pin a foe, turn gravity sideways, force down an aircraft, or levitate anyone, at -1CS speed."
    ranged: true
    range: "{range B}"
    modes:
      - {name: Pin, stunt: true, against: Strength, damage_kind: gravity, causes: pinned, ranged: true, range: "{range B}"}
    epithets: [Plummet, Ballast, Orbit, Perigee]
  - name: Hard Radiation Control
    class: Energy Control
    roll: 50-53
    summary: Steers, strengthens or damps X-rays, gamma rays and fallout.
    rules:
      - Needs existing radiation. It can be turned aside, changed to another type, raised as high as {rank} or lessened by {number|point}.
      - Seizing another's power is a FEAT against its rank.
    ranged: true
    range: "{range B}"
    resists: radiation
    links: {optional: [Hard Radiation, Energy Doppelganger, Energy Sheath, Energy Body]}
    epithets: [Isotope, Halflife, Moderator]
  - name: Kinetic Control
    class: Energy Control
    roll: 54-59
    summary: Adds to, steals or turns the momentum of anything that is moving.
    rules:
      - Pushes with {rank} Strength, or makes any motion up to {number|point} stronger or weaker. Turning a moving thing is a FEAT against Typical.
      - Steering another's Telekinesis is a FEAT against its rank. A Kinetic Bolt can be shaped into a tool.
    attack: force
    ranged: true
    range: "{range B}"
    links: {bonus_one_of: [Telekinesis, Kinetic Bolt], optional: [Telekinesis, Kinetic Bolt]}
    epithets: [Momentum, Vector, Swerve, Inertia]
  - name: Light Control
    class: Energy Control
    roll: 60-66
    summary: Bends, brightens, dims and colors existing light, infrared and ultraviolet included.
    rules:
      - Changing light's brightness, color or focus is a FEAT against Good.
      - Bending it, or making a crude image such as a haze or a plain wall, is a FEAT against Remarkable.
    ranged: true
    range: "{range B}"
    resists: light
    resist_shift: 1
    links: {optional: [Light Emission, Energy Sheath, Carrier Wave, Illusion-Casting], nemesis: [Light Control]}
    epithets: [Glint, Halo, Lumen, Facet]
  - name: Magnetic Manipulation
    class: Energy Control
    roll: 67-73
    summary: Strengthens, weakens, reverses and shapes existing magnetism, and jams or runs simple machines with it.
    rules:
      - Takes over an existing magnetic field, to reverse it or make it up to {number|point} stronger or weaker.
      - It can stop a simple machine or work its parts. Fields shaped for other jobs are stunts.
    ranged: true
    range: "{range B}"
    against: the field's intensity
    user_rolls: true
    epithets: [Gauss, Ferrite, Tesla, Polarity]
  - name: Plasma Control
    class: Energy Control
    roll: 74-77
    summary: Herds and shapes superheated gas, from a torch flame to a solar flare.
    rules:
      - Needs existing plasma, which it makes up to {number|point} stronger or weaker. Shapes are stunts, and vanish when the user lets go.
      - A FEAT against its rank takes over another's Plasma Generation, Energy Doppelganger, Energy Sheath or Energy Body.
    attack: energy
    damage_kind: plasma
    ranged: true
    range: "{range B}"
    resists: plasma
    links: {optional: [Plasma Generation, Energy Doppelganger, Energy Sheath, Energy Body]}
    epithets: [Corona, Crucible, Tokamak]
  - name: Radiowave Control
    class: Energy Control
    roll: 78-80
    summary: Jams, redirects and forges radio, television and radar signals.
    rules:
      - Makes a signal up to {number|point} stronger or weaker, and takes as much off microwave attacks. Garbling or rerouting one is a FEAT against Good.
      - Faking a broadcast is a FEAT against Typical for a voice, or Excellent for music, several voices or a still picture.
      - Video is against Incredible for a lone figure, Monstrous with scenery, and Shift X for anything more.
    ranged: true
    range: "{range B}"
    links: {bonus: [Radiowave Generation], optional: [Energy Doppelganger, Energy Sheath, Carrier Wave]}
    epithets: [Jammer, Broadcast, Bandwidth]
  - name: Shadowshaping
    class: Energy Control
    roll: 81-84
    summary: Moves and reshapes existing shadows into cover, or into figures that strike at its rank.
    rules:
      - Needs an existing shadow, which it makes up to {number|point} darker or lighter. The user senses whatever a shadow figure is near.
      - Sees through shadow of up to {rank}, though not Darkforce, and resists shadow powers at that rank.
    attack: force
    ranged: true
    range: "{range B}"
    links: {bonus: [Shadowcasting], optional: [Light Control, Energy Sheath, Energy Body]}
    epithets: [Silhouette, Penumbra, Gloam]
  - name: Sound Manipulation
    class: Energy Control
    roll: 85-90
    summary: "Works like a volume knob on the world: any noise can go far down, or a little up."
    rules:
      - Takes up to {number|point} off any sound, voices included. A power FEAT makes one a rank louder.
      - While it is kept up, one sound-based power works at +1CS.
    ranged: true
    range: "{range B}"
    resists: sound
    links: {bonus: [Sonic Generation], optional: [Vibration, Vibration Control]}
    epithets: [Hush, Reverb, Crescendo, Mute]
  - name: Thermal Control
    class: Energy Control
    roll: 91-97
    summary: Feeds or smothers any heating or cooling that is under way, including that of other powers.
    rules:
      - Takes over any heating or cooling that is under way, to add to it or counter it.
      - It cannot touch a thing at its natural temperature, or another's power that has not yet left the body.
    ranged: true
    range: "{range B}"
    against: the heat's or cold's intensity
    user_rolls: true
    links: {optional: [Heat, Fire Generation, Cold Generation, Fire Control, Coldshaping]}
    epithets: [Kelvin, Thermal, Celsius]
  - name: Vibration Control
    class: Energy Control
    roll: 98-00
    summary: Strengthens or stills existing tremors, to shake a wall apart or calm an earthquake.
    rules:
      - Makes an existing vibration up to {number|point} stronger or weaker. Its rank matches a quake of Richter {quake size}.
      - Can mute a voice, or let the user phase through solids. Upsetting a robot's or vehicle's gyroscopes is a FEAT against Typical.
      - Slipping into a dimension that lies at another frequency is a FEAT against Amazing.
    ranged: true
    range: "{range B}"
    resists: vibration, sound
    links: {optional: [Vibration, Sonic Generation, Sound Manipulation]}
    epithets: [Resonance, Damper, Harmonic]
