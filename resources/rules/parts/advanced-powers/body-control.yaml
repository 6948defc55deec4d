rank_tables:
  - name: growth height
    summary: The greatest height of Growth.
    rows:
      - {rank: Feeble, value: 8 feet}
      - {rank: Poor, value: 10 feet}
      - {rank: Typical, value: 12 feet}
      - {rank: Good, value: 14 feet}
      - {rank: Excellent, value: 16 feet}
      - {rank: Remarkable, value: 18 feet}
      - {rank: Incredible, value: 20 feet}
      - {rank: Amazing, value: 22 feet}
      - {rank: Monstrous, value: 25 feet}
      - {rank: Unearthly, value: 30 feet}
      - {rank: Shift X, value: 40 feet}
      - {rank: Shift Y, value: 50 feet}
      - {rank: Shift Z, value: 100 feet}
  - name: growth shift
    summary: What attackers gain against a giant.
    rows:
      - {rank: Feeble, value: "+1CS"}
      - {rank: Remarkable, value: "+2CS"}
      - {rank: Monstrous, value: "+3CS"}
  - name: shrinking height
    summary: The least height of Shrinking.
    rows:
      - {rank: Feeble, value: 4 feet tall}
      - {rank: Poor, value: 2 feet tall}
      - {rank: Typical, value: 1 foot tall}
      - {rank: Good, value: 6 inches tall}
      - {rank: Excellent, value: 3 inches tall}
      - {rank: Remarkable, value: 1 inch tall}
      - {rank: Incredible, value: 0.5 inches tall}
      - {rank: Amazing, value: 0.25 inches tall}
      - {rank: Monstrous, value: 0.1 inches tall}
      - {rank: Unearthly, value: 0.01 inches tall}
      - {rank: Shift X, value: small enough to enter a world inside the atom}
  - name: shrinking shift
    summary: The columns that a tiny fighter gains, and its attackers lose.
    rows:
      - {rank: Feeble, value: "0"}
      - {rank: Good, value: "1"}
      - {rank: Remarkable, value: "2"}
      - {rank: Monstrous, value: "3"}

powers:
  - name: Growth
    class: Body Control
    roll: 1
    summary: Grows to giant size, with its rank in place of Strength, and is easier to hit.
    epithets: [Tower, Sequoia, Ogre, Behemoth]
    rules:
      - Stands up to {growth height} tall, and is no slower for it. Strength FEATs and wrestling can then be rolled at {rank}, to lift {lift}.
      - At full size, blows, charges and missiles aimed at the user gain {growth shift}.
      - On Earth, passing 30 feet takes Monstrous Strength.
    to_be_hit: "{growth shift}"
    modes:
      - {name: Giant's hold, attack: grappling, rolled_on: rank}
    rolled_for: [escaping]
  - name: Shrinking
    class: Body Control
    roll: 2
    summary: Dwindles to the size of a doll or an insect, keeping full Strength and becoming hard to hit.
    epithets: [Mite, Speck, Gnat, Minnow]
    rules:
      - At its smallest the user is {shrinking height}.
      - Its size is then worth {shrinking shift|column}, added to its attacks on full-sized foes and taken from theirs.
    to_hit: "{shrinking shift}"
    to_be_hit: "-{shrinking shift}"
  - name: Invisibility
    class: Body Control
    roll: 3
    summary: Vanishes from sight, but can still be heard, smelled and touched.
    epithets: [Vanish, Unseen, Glimpse]
    rules:
      - Needs no roll and lasts as long as wanted. Heat and ultraviolet sight still find the user, and dust, paint, rain or fog shows an outline.
      - Stunts, at {rank}, hide one part only, fool those other kinds of sight, or reveal the invisible (Good, if it has no rank).
      - Another hides others by touch, and a later one at the rank's range ({range}).
  - name: Plasticity
    class: Body Control
    roll: 4
    summary: "The body is like putty: it bends, flattens and absorbs blows."
    epithets: [Putty, Rubber, Gumdrop]
    rules:
      - Stunts are catching at {rank}, unhurt by whoever lands, and a disguise at {rank -2CS} that leaves voice and color as they are.
      - Bouncing is a stunt that leaps {leap -1CS} and makes a fall of {number|story|stories} harmless.
    armor: all
    energy_armor: -20
    links: {optional: [Elongation]}
  - name: Shape-Shifting
    class: Body Control
    roll: 5
    summary: Takes the shape and feel of any creature or object of about the same size, but no superhuman powers.
    epithets: [Protean, Motley, Pooka]
    rules:
      - Fooling someone is a FEAT at {rank} against the highest of their Reason, Intuition and Psyche. Height can change by half at most.
      - Stunts are claws or fangs that make edged attacks, and gliding at {flight -2CS}.
      - Another gives Body Armor one rank below the copied material, up to {rank -2CS}.
  - name: Body Transformation - Self
    class: Body Control
    roll: 6
    slots: 2
    summary: Turns into another substance, such as steel or water, whose material strength is armor up to this rank.
    epithets: [Alloy, Quicksand, Pewter]
    rules:
      - Moves and thinks as usual. Armor is the lower of {number} and the material's strength, and 20 less against energy.
      - A gas flies {flight} and has {rank} intensity, but wind gains +2CS on it.
      - A liquid seeps through gaps. A body of energy has that energy's powers at {rank -2CS}.
      - If broken up, the user can re-form while any Health is left and the pieces are within one area.
    variant_label: Substance
    default_variant: Any substance
    variants:
      - {name: Any substance, armor: all, energy_armor: -20}
      - {name: Any solid, summary: Starts one rank higher., rank_shift: 1, armor: all, energy_armor: -20}
      - {name: Any liquid, summary: Starts one rank higher., rank_shift: 1}
      - {name: Any gas, summary: Starts one rank higher., rank_shift: 1, moves: flight}
      - {name: Any energy, summary: Starts one rank higher., rank_shift: 1}
      - {name: One solid, summary: Starts two ranks higher., rank_shift: 2, armor: all, energy_armor: -20}
      - {name: One liquid, summary: Starts two ranks higher., rank_shift: 2}
      - {name: One gas, summary: Starts two ranks higher., rank_shift: 2, moves: flight}
      - {name: One energy, summary: Starts two ranks higher., rank_shift: 2}
      - {name: Ice, summary: Typical material. Starts two ranks higher., rank_shift: 2, armor: all, energy_armor: -20, armor_limit: Typical}
      - {name: Aluminum, summary: Good material. Starts two ranks higher., rank_shift: 2, armor: all, energy_armor: -20, armor_limit: Good}
      - {name: Iron, summary: Excellent material. Starts two ranks higher., rank_shift: 2, armor: all, energy_armor: -20, armor_limit: Excellent}
      - {name: Steel, summary: Remarkable material. Starts two ranks higher., rank_shift: 2, armor: all, energy_armor: -20, armor_limit: Remarkable}
      - {name: Stone, summary: Incredible material. Starts two ranks higher., rank_shift: 2, armor: all, energy_armor: -20, armor_limit: Incredible}
      - {name: Granite, summary: Amazing material. Starts two ranks higher., rank_shift: 2, armor: all, energy_armor: -20, armor_limit: Amazing}
      - {name: Diamond, summary: Monstrous material. Starts two ranks higher., rank_shift: 2, armor: all, energy_armor: -20, armor_limit: Monstrous}
  - name: Animal Transformation - Self
    class: Body Control
    roll: 7
    summary: Turns into an animal, with its body, senses and natural weapons, and no other powers meanwhile.
    epithets: [Werebeast, Pelt, Totem]
    rules:
      - Changing takes a FEAT at {rank}, unless there is only one animal form. The animal is of ordinary size and weight.
      - The user's Reason, Intuition and Psyche remain. Taking on any of the animal's calls for a FEAT at {rank}.
    variant_label: Forms
    variants:
      - {name: Any animal}
      - {name: One animal, summary: Always becomes the same animal and needs no roll to do so.}
  - name: Raise Lowest Ability
    class: Body Control
    roll: 8
    unranked: true
    raises_lowest: 20
    summary: The weakest ability has gained 20 points, and the next power was a free pick.
    epithets: [Underdog, Upstart, Contender]
    rules:
      - Happens once, when it is gained, and is never rolled. The player settles a tie for lowest.
  - name: Blending
    class: Body Control
    roll: 9
    limitation_shift: 2
    summary: Takes on the colors of the background, and is very hard to spot while still.
    epithets: [Cuttlefish, Camouflage, Dapple]
    rules:
      - Hides at {rank} intensity until the user moves or acts. Ordinary clothes do not change color.
  - name: Alter Ego
    class: Body Control
    roll: 10
    form_column: 2
    summary: Switches to a second self that has no powers, its own rolled abilities and its own Karma.
    epithets: [Janus, Alias, Twain]
    rules:
      - The change is instant. Both selves have the same talents, but each has its own Popularity, and neither can spend the other's Karma.
      - A contact may know one self or both.
      - A limitation at creation, such as a change that takes 1-10 turns, raises one ability a rank, up to Unearthly.
  - name: Density Manipulation - Self
    class: Body Control
    summary: Turns dense and heavy enough to stop blows, or light enough to drift.
    epithets: [Deadweight, Tonnage, Feather]
    rules:
      - Picks any density from Shift 0 to {rank}, which weighs {lift}. Armor follows the current rank, which can replace Strength for a charge's damage.
      - Density above Endurance gives -1CS Fighting and Agility. At Shift 0, blows and bullets miss, but not energy or force, and walls still bar the way.
      - As a stunt, turns solid inside someone. A target who is hurt by it makes a second Endurance FEAT to stay conscious.
      - Inside an object, that stunt is a FEAT at {rank} to break it, and success deals the user its material strength.
    armor: all
    energy_armor: -20
    modes:
      - {name: Turning solid, stunt: true, against: Endurance, damage: number, ignores_armor: true, range: touch}
  - name: Phasing
    class: Body Control
    summary: Turns intangible, to walk through walls and let attacks pass harmlessly through.
    epithets: [Apparition, Sieve, Wisp]
    rules:
      - Lasts as long as a held breath, {number of endurance|turn}. Only mental attacks, magic and rare energies reach the user, who cannot strike.
      - Passes through material weaker than {rank}. A weaker force field takes a green FEAT.
      - Stunts are walking on air, phasing another, phasing part of the body (red), and striking and fading in one turn.
      - Another wrecks electronics. A robot resists it with Endurance, and a device with its user's Reason.
    intangible: physical, energy
    modes:
      - {name: Wrecking electronics, stunt: true, against: Endurance, damage: number, ignores_armor: true, range: touch}
  - name: Elongation
    class: Body Control
    summary: Stretches body and limbs to punch, grab or wrestle from far away.
    epithets: [Taffy, Longshanks, Lariat]
    rules:
      - Reaches {number|yard}. That is half an area for each 22 yards or part of it, but 3 areas from 89 yards and 5 past 100.
      - A distant foe can hit back only at the limb, and scores no Slam, Stun or Kill on it.
  - name: Imitation
    class: Body Control
    summary: Copies a person's looks, voice and manner, though not their abilities, powers or talents.
    epithets: [Impostor, Ringer, Double]
    rules:
      - Fooling someone is a FEAT at {rank} against the lowest of their Reason, Intuition and Psyche. Success borrows the original's Popularity.
      - The user must have watched the original for a while. Height can change by half at most.
  - name: Power Absorption
    class: Body Control
    summary: A touch steals one inborn power or ability, up to this rank.
    epithets: [Borrower, Remora, Cutpurse]
    rules:
      - Name it before the attack. The victim loses it, or {number} points of it if it is higher. An ability left below Feeble means 1-10 turns unconscious.
      - Reaching for a rank above {rank} knocks the user out for 1-10 turns, unless a Psyche FEAT succeeds.
      - A limitation allows two at once, and each one more is a stunt. A robot can copy devices too. The judge sets how long a theft lasts.
    attack: blunt
    damage: 0
    range: touch
    against: Psyche
    damage_kind: power manipulation
    causes: weakened
    variant_label: Resisted with
    variants:
      - {name: Psyche}
      - {name: Endurance, against: Endurance}
