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
      - Each hit of the chosen energy gives {number} Health. What is not needed for healing is kept against later damage.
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
    summary: Speeds up or slows down chemical reactions, so that iron rusts at once or a fuse stalls.
    rules:
      - Hurries or stalls a reaction, and adds or removes up to {number} of the heat or chill that it gives.
      - Changes to objects stay. In the living they wear off 5 turns after the user stops.
      - "Stunts: stall an engine, nauseate a foe, suspend life, rot a structure, or boost the user's own Strength and Endurance."
    ranged: true
    range: "{range B}"
    epithets: [Catalyst, Reagent, Enzyme]
  - name: Coldshaping
    class: Energy Control
    roll: 11-15
    summary: Steers, deepens or eases existing cold, and sculpts the ice that it forms.
    rules:
      - Adds or takes up to {number} from cold that is already at work, or turns it aside, once it has left its source. It makes no cold itself.
      - "Stunts freeze the air into shapes: ice, slick dry ice, oxygen (fires do +2CS), or inert gases on a FEAT against Amazing."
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
      - Needs existing current, which it steers and makes up to {number} stronger or weaker. Seizing another's power is a FEAT against its rank.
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
      - Power FEAT against the energy's intensity. At most {rank +1CS} is converted, on red; a stronger source is only lessened by {number}.
      - The output is of one chosen kind, and works as that Energy Emission power at -1CS from the source. Further kinds are stunts.
    ranged: true
    range: "{range B}"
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
      - Holds {number|point} in all. They can be fired back at -2CS, or leaked harmlessly at 1 a turn.
      - When full, each red FEAT makes room for one rank more. A failure deals all that is stored to the user.
      - One last red FEAT halves that damage, but burns the power out for good.
    resists: energy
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
      - Each turn, a power FEAT against the victim's Psyche (an object's intensity) takes {number|point} from its Energy Emission powers or charge.
      - Strength, Endurance, Psyche and other powers share the points. Each loses 1 an hour; all at 0 is a trance.
      - "A failed FEAT makes that victim immune for good. To stop, roll Psyche: red is a frenzy that empties the victim."
      - Needs a weakness. An emptied victim who rolls red on Psyche gains this power at Feeble.
    against: Psyche
    user_rolls: true
    damage_kind: vampirism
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
      - Needs an existing fire, which it can raise as high as {rank} or lessen by {number}.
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
      - Makes gravity up to {number} stronger or weaker, around the user or on a target, for as long as it is kept up.
      - "Stunts: pin a foe, turn gravity sideways, force down an aircraft, or float someone at {rank -1CS} Levitation."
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
      - Needs existing radiation, which it steers, turns into another type, raises as high as {rank} or lessens by {number}.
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
      - Pushes with {rank} Strength, or makes any motion up to {number} stronger or weaker. Turning a moving thing is a FEAT against Typical.
      - Redirects another's Telekinesis on a FEAT against its rank, and bends Kinetic Bolts into working shapes.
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
      - A power FEAT against a magnetic field's intensity takes it over, to reverse it or make it up to {number} stronger or weaker.
      - It can stop a simple machine or work its parts. Fields shaped for other jobs are stunts.
    ranged: true
    range: "{range B}"
    epithets: [Gauss, Ferrite, Tesla, Polarity]
  - name: Plasma Control
    class: Energy Control
    roll: 74-77
    summary: Herds and shapes superheated gas, from a torch flame to a solar flare.
    rules:
      - Needs existing plasma, which it makes up to {number} stronger or weaker. Shapes are stunts, and vanish when the user lets go.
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
      - Makes a signal up to {number} stronger or weaker, and takes as much off microwave attacks. Garbling or rerouting one is a FEAT against Good.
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
      - Needs an existing shadow, which it makes up to {number} darker or lighter. The user senses whatever a shadow figure is near.
      - Sees through shadow of up to {rank}, though not Darkforce, and resists shadow powers at that rank.
    attack: force
    ranged: true
    range: "{range B}"
    links: {bonus: [Shadowcasting], optional: [Light Control, Energy Sheath, Energy Body]}
    epithets: [Silhouette, Penumbra, Gloam]
  - name: Sound Manipulation
    class: Energy Control
    roll: 85-90
    summary: Makes existing sounds softer or a little louder, to silence an alarm or hear a far-off whisper.
    rules:
      - Takes up to {number} off any sound, voices included. A power FEAT makes one a rank louder.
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
      - A power FEAT against its intensity takes over any heating or cooling, to add to it or counter it.
      - It cannot touch a thing at its natural temperature, or another's power that has not yet left the body.
    ranged: true
    range: "{range B}"
    links: {optional: [Heat, Fire Generation, Cold Generation, Fire Control, Coldshaping]}
    epithets: [Kelvin, Thermal, Celsius]
  - name: Vibration Control
    class: Energy Control
    roll: 98-00
    summary: Strengthens or stills existing tremors, to shake a wall apart or calm an earthquake.
    rules:
      - Makes an existing vibration up to {number} stronger or weaker. Its rank matches a quake of Richter {quake size}.
      - Can mute a voice, or let the user phase through solids. Upsetting a robot's or vehicle's gyroscopes is a FEAT against Typical.
      - Slipping into a dimension that lies at another frequency is a FEAT against Amazing.
    ranged: true
    range: "{range B}"
    resists: vibration, sound
    links: {optional: [Vibration, Sonic Generation, Sound Manipulation]}
    epithets: [Resonance, Damper, Harmonic]
