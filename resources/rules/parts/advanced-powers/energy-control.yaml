powers:
  - name: Magnetic Manipulation
    class: Energy Control
    roll: 1-2
    summary: Lifts and steers iron and steel from afar, with its rank as Strength.
    epithets: [Gauss, Ferrite, Tesla, Polarity]
    rules:
      - Moves up to {lift}, and is rolled at {rank} to do so.
      - Stunts are moving other metals (and after that anything), jamming machines, sensing fields at {rank -1CS}, and flight at {flight -3CS}.
      - A shocking touch is a stunt too, and so is one that deals {number +1CS} to a thinking robot made of iron or steel.
    ranged: true
    modes:
      - {name: Shocking touch, stunt: true, attack: energy, rolled_on: rank of fighting, damage: number -1CS, damage_kind: electricity, range: touch}
  - name: Electrical Manipulation
    class: Energy Control
    roll: 3-4
    summary: Steers current, and resists electricity at the same rank. Shocking a foe is a stunt.
    epithets: [Hotwire, Circuit, Ampere, Breaker]
    rules:
      - Stunts are a shocking touch from stored charge, healing up to {number} Health a turn from current, and riding wires at {ground}.
      - Soaking up a shock, or passing current from a source to a target, is a stunt at {rank -2CS}.
    resists: electricity
    ranged: true
    modes:
      - {name: Shocking touch, stunt: true, attack: energy, rolled_on: rank of fighting, damage_kind: electricity, range: touch}
  - name: Light Manipulation
    class: Energy Control
    roll: 5-6
    summary: Makes and bends light, to dazzle one foe or a whole area. A laser is a stunt.
    epithets: [Glint, Halo, Lumen, Facet]
    rules:
      - Sheds light of {rank} intensity, as a beam at one target or a flash that catches everyone in the user's area.
      - Stunts are a laser, hypnosis at {rank -2CS}, silent images at {rank -3CS}, and dimming or brightening a light by 1CS a turn.
    against: Endurance
    damage_kind: light
    causes: blinded
    ranged: true
    modes:
      - {name: Flash, against: Endurance, damage_kind: light, causes: blinded, ranged: true, range: same area, whole_area: true}
      - {name: Laser, stunt: true, attack: energy, damage: number -2CS, damage_kind: light, ranged: true, range: "{range -2CS}"}
  - name: Sound Manipulation
    class: Energy Control
    roll: 7-8
    summary: Muffles or swells existing sounds, and blunts sonic attacks.
    epithets: [Hush, Reverb, Crescendo, Mute]
    rules:
      - Takes {number} off the intensity of a noise. Making one a rank louder takes a FEAT at {rank}.
    resists: sound
    ranged: true
    links: {optional: [Sound Generation]}
  - name: Darkforce Manipulation
    class: Energy Control
    roll: 9
    summary: Shapes a half-solid darkness from another dimension. Each use is a stunt, and it starts with one.
    epithets: [Umbra, Pitch, Nightfall, Murk]
    rules:
      - Stunts are a bolt, flight at {flight -1CS}, a jump of {teleport -2CS}, and each new shape of {rank} material strength.
      - Another fills 3 areas with {rank} darkness, for as long as the user concentrates.
    ranged: true
    modes:
      - {name: Bolt, stunt: true, attack: energy, damage: number -1CS, damage_kind: darkforce, ranged: true, range: "{range -1CS}"}
    variant_label: First stunt
    variants:
      - name: Bolt
        modes:
          - {name: Bolt, attack: energy, damage: number -1CS, damage_kind: darkforce, ranged: true, range: "{range -1CS}"}
      - {name: Flight, moves: flight, speed: "{flight -1CS}"}
      - {name: Teleportation, moves: teleport, speed: "{teleport -2CS} a jump"}
      - {name: One shape}
      - {name: Darkness}
  - name: Gravity Manipulation
    class: Energy Control
    roll: 10
    summary: Makes things heavier or lighter. Each use is a stunt, and it starts with one.
    epithets: [Plummet, Ballast, Orbit, Perigee]
    rules:
      - Flight at {flight -2CS} is one stunt. Rising {levitation -1CS|story|stories} a turn is another, and so is lifting others that fast.
      - Two more add or remove {lift} of weight. A burdened target needs Strength FEATs to move; any hit can Slam a lightened one.
      - Lasts while the user concentrates, or 5 turns if it comes from a device or a spell.
    ranged: true
    modes:
      - {name: Added weight, stunt: true, against: Strength, damage_kind: gravity, causes: pinned, ranged: true}
      - {name: Levitating others, stunt: true, against: Agility, damage_kind: gravity, causes: pinned, ranged: true}
    variant_label: First stunt
    variants:
      - name: Added weight
        modes:
          - {name: Added weight, against: Strength, damage_kind: gravity, causes: pinned, ranged: true}
          - {name: Levitating others, stunt: true, against: Agility, damage_kind: gravity, causes: pinned, ranged: true}
      - {name: Reduced weight}
      - {name: Flight, moves: flight, speed: "{flight -2CS}"}
      - {name: Levitation, moves: flight, speed: "{levitation -1CS|story|stories} a turn, up or down"}
      - name: Levitating others
        modes:
          - {name: Levitating others, against: Agility, damage_kind: gravity, causes: pinned, ranged: true}
          - {name: Added weight, stunt: true, against: Strength, damage_kind: gravity, causes: pinned, ranged: true}
  - name: Probability Manipulation
    class: Energy Control
    slots: 2
    needs_limitation: true
    summary: Bends luck, so that the dice are read high digit first for good luck or low digit first for bad.
    epithets: [Fortune, Longodds, Clover, Snakeeyes]
    rules:
      - Can be called on for any percentile roll, so that a 2 and a 7 make 72 with good luck and 27 with bad.
      - Good luck serves the user alone, never a friend. Bad luck falls only on someone whose action would harm the user.
      - Its limitation should bite, such as no Karma from any scene in which it is used, or bad luck for teammates.
    variant_label: Kind of luck
    variants:
      - {name: Bad luck, roll: 01-50, summary: Foes read their lower die first.}
      - {name: Good luck, roll: 51-90, summary: The user reads the higher die first.}
      - {name: Both, roll: 91-00, summary: Has good luck and deals out bad.}
  - name: Nullifying Power
    class: Energy Control
    slots: 2
    summary: Shuts off the inborn powers of everyone nearby, while the character uses no other.
    epithets: [Veto, Naught, Damper]
    rules:
      - Strikes all within range, friends included. Their powers stay off while the user is in range, or else for 1-10 turns.
      - Devices and magic go on working.
    against: Endurance
    damage_kind: power manipulation
    causes: powerless
    lasts: d10
    ranged: true
    whole_area: true
  - name: Energy Reflection
    class: Energy Control
    fixed_rank: Unearthly
    summary: Is unharmed by one kind of energy, and bounces up to 100 points of it back at the attacker.
    epithets: [Mirror, Rebound, Backlash]
    rules:
      - The attack can be sent on in the same turn, at any target in range, with an Agility FEAT to hit. What it does then costs no Karma.
      - Of an attack above 100 points, the user suffers the excess.
    immune_up_to: 100
    ranged: true
    variant_label: Kind of energy
    variants:
      - {name: Fire and heat, immune: fire}
      - {name: Cold, immune: cold}
      - {name: Electricity, immune: electricity}
      - {name: Light, immune: light}
      - {name: Radiation, immune: radiation}
      - {name: Sound, immune: sound}
      - {name: Magnetism, immune: magnetism}
      - {name: Darkforce, immune: darkforce}
  - name: Time Control
    class: Energy Control
    slots: 2
    needs_limitation: true
    summary: Speeds or slows time nearby, or travels through it. Each use is a stunt, and it starts with none.
    epithets: [Stopwatch, Hourglass, Metronome]
    rules:
      - One stunt gives Lightning Speed at {ground}. Another slows an area, so that multiple attacks are rolled at {rank}.
      - Another lets only one turn in {number} pass for someone who is hurt or dying. Time travel reaches other timelines, and never alters this one.
      - Calling 2 doubles, who lack this power, is a stunt, as is each one more. A double's death costs Karma as any death does.
