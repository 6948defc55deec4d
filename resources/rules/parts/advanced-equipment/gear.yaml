equipment:
  - name: Silencer
    class: Gear
    summary: For a pistol or rifle that fires bullets. Range drops by an area, and noticing the shot takes an Intuition FEAT.
    price: Good
  - name: Sniper Sights
    class: Gear
    summary: Whoever aims through them acts last in the turn. Illegal to own.
    no_range_penalty: true
    ammunition_for: [gun]
    price: Good
  - name: Infrared Sights
    class: Gear
    summary: Lets a shooter see 5 areas in the dark.
    price: Good
  - name: Tripod
    class: Gear
    summary: Must stand on something firm.
    to_hit: 1
    ammunition_for: [rifle, Assault Rifle, Automatic Rifle, Machine Gun, Laser Rifle, Stun Rifle, Concussion Rifle]
    price: Typical
  - name: Infrared Goggles
    class: Gear
    summary: The wearer sees 5 areas in dim light.
    price: Excellent
  - name: Polarized Lenses
    class: Gear
    summary: They go dark for a turn after a flash.
    grants:
      - {rank: Good, resists: light}
    price: Good
  - name: Gas Mask
    class: Gear
    summary: Smoke, tear gas and knockout gas do nothing to the wearer but block sight.
    price: Typical
  - name: Flashlight
    class: Gear
    summary: Typical light, out to 2 areas.
    price: Feeble
  - name: Halogen Flashlight
    class: Gear
    summary: Remarkable light, out to 3 areas.
    price: Good
  - name: Flare Pistol
    class: Gear
    summary: Lights 3 areas all around, or signals from 10 stories up. It sets fire to what it hits.
    attack: shooting
    damage: 10
    damage_kind: fire
    range: 2
    price: Good
    tags: [gun]
  - name: Tear Gas Spray
    class: Gear
    aliases: [Mace Spray]
    summary: Needs no roll to hit someone within arm's reach. A victim can only move.
    harmless: true
    damage_kind: toxins
    against: Endurance
    intensity: Remarkable
    causes: sickened
    price: Typical
  - name: Fire Extinguisher
    class: Gear
    summary: Has Excellent intensity against a fire, or a flaming body, in the same area.
    price: Typical
  - name: Fire Hose
    class: Gear
    summary: Has Incredible intensity against fire.
    attack: force
    results: blunt
    damage: 10
    range: 1
    targets: 3
    price: Excellent
  - name: Caltrops
    class: Gear
    summary: Deal 4 edged damage underfoot, with no Kill. A tire takes 20, and its driver makes a Control FEAT.
    price: Typical
  - name: Handcuffs
    class: Gear
    material: Excellent
    price: Typical
  - name: Inhibitor Bands
    class: Gear
    summary: The prisoner has -7CS on inborn powers and -5CS on physical abilities, down to Feeble. Devices and magic still work.
    price: Remarkable
  - name: Nullifier Bands
    class: Gear
    summary: A powered suit has -7CS, and locks rigid if its Strength falls to Feeble.
    price: Incredible
  - name: Scuba Gear
    class: Gear
    summary: Holds 2 hours of air. A pierced tank, which is Remarkable material, bursts for 30 damage to the area.
    material: Good
    price: Good
  - name: Roller Skates
    class: Gear
    summary: Endurance counts as 3 ranks higher for speed.
    price: Typical
  - name: Rocket Pack
    class: Gear
    summary: Agility FEATs in the air have -1CS.
    grants:
      - {rank: Excellent, moves: flight}
    price: Remarkable
  - name: Camera
    class: Gear
    summary: Film costs Feeble, and a special lens Good.
    price: Good
  - name: Personal Computer
    class: Gear
    summary: Works at problems with Poor Reason. With a network link it costs Excellent.
    price: Good
  - name: Street Clothes
    class: Clothes and rarities
    price: Poor
  - name: Formal Suit
    class: Clothes and rarities
    summary: Renting one costs Typical.
    price: Good
  - name: Designer Gown
    class: Clothes and rarities
    price: Remarkable
  - name: Fur Coat
    class: Clothes and rarities
    price: Incredible
  - name: Power-Proof Costume
    class: Clothes and rarities
    summary: Stretches, shrinks and survives along with its wearer's powers, but is no armor.
    price: Incredible
  - name: Translator
    class: Clothes and rarities
    summary: Speaks any known language at once. A model that costs Amazing learns a new one in 11-20 turns.
    price: Incredible
  - name: Mystic Text
    class: Clothes and rarities
    summary: A minor book of magic, which may hold a spell.
    price: Incredible
  - name: Water-Breathing Pills
    class: Clothes and rarities
    summary: A dose lasts 4 hours, and lets inborn flame burn under water too.
    price: Incredible
  - name: Shrinking Formula
    class: Clothes and rarities
    price: Incredible
  - name: Mutant Analyzer
    class: Clothes and rarities
    summary: Tells that a mutant is within one area, but not who it is.
    price: Amazing
  - name: Standard Robot
    class: Clothes and rarities
    summary: Does chores and records what it sees. Every ability is Typical.
    price: Incredible
  - name: Sentry Robot
    class: Clothes and rarities
    summary: Shoots strangers with a laser for 10 damage. Every ability is Good.
    price: Incredible
  - name: Talent Robot
    class: Clothes and rarities
    summary: Built for one job. One ability is Remarkable and the rest are Excellent.
    price: Amazing
  - name: Flak Vest
    class: Armor and relics
    aliases: [Flak Jacket]
    grants:
      - {rank: Good, armor: physical}
    price: Excellent
  - name: Beta Cloth
    class: Armor and relics
    summary: A light uniform for agents.
    grants:
      - {rank: Typical, armor: physical}
      - {rank: Excellent, resists: "fire, radiation"}
    price: Remarkable
  - name: Asbestos Suit
    class: Armor and relics
    grants:
      - {rank: Remarkable, resists: fire}
    material: Good
    price: Excellent
  - name: Radiation Suit
    class: Armor and relics
    grants:
      - {rank: Incredible, resists: radiation}
    material: Good
    price: Incredible
