rank_tables:
  - name: detached range
    summary: How far a part can go under Anatomical Separation.
    rows:
      - {rank: Feeble, value: 2 areas}
      - {rank: Poor, value: 4 areas}
      - {rank: Typical, value: 6 areas}
      - {rank: Good, value: 8 areas}
      - {rank: Excellent, value: 10 areas}
      - {rank: Remarkable, value: 15 areas}
      - {rank: Incredible, value: 20 areas}
      - {rank: Amazing, value: 25 areas}
      - {rank: Monstrous, value: 30 areas}
      - {rank: Unearthly, value: 40 areas}
      - {rank: Shift X, value: 50 areas}
      - {rank: Shift Y, value: 100 areas}
      - {rank: Shift Z, value: 200 areas}
      - {rank: Class 1000, value: 500 areas}
      - {rank: Class 3000, value: "1,000 areas"}
      - {rank: Class 5000, value: "2,000 areas"}
  - name: altered time
    summary: How long a change to the user's own body holds.
    rows:
      - {rank: Feeble, value: 1 minute}
      - {rank: Poor, value: 2 minutes}
      - {rank: Typical, value: 4 minutes}
      - {rank: Good, value: 8 minutes}
      - {rank: Excellent, value: 15 minutes}
      - {rank: Remarkable, value: 30 minutes}
      - {rank: Incredible, value: 1 hour}
      - {rank: Amazing, value: 2 hours}
      - {rank: Monstrous, value: 4 hours}
      - {rank: Unearthly, value: 8 hours}
      - {rank: Shift X, value: 1 day}
      - {rank: Shift Y, value: 2 days}
      - {rank: Shift Z, value: 4 days}
      - {rank: Class 1000, value: 10 days}
      - {rank: Class 3000, value: 20 days}
      - {rank: Class 5000, value: 40 days}
  - name: grown size
    summary: The size that Growth reaches.
    rows:
      - {rank: Feeble, value: 1.5 times}
      - {rank: Poor, value: 2 times}
      - {rank: Typical, value: 3 times}
      - {rank: Good, value: 4 times}
      - {rank: Excellent, value: 6 times}
      - {rank: Remarkable, value: 8 times}
      - {rank: Incredible, value: 10 times}
      - {rank: Amazing, value: 12 times}
      - {rank: Monstrous, value: 15 times}
      - {rank: Unearthly, value: 20 times}
      - {rank: Shift X, value: 50 times}
      - {rank: Shift Y, value: 100 times}
      - {rank: Shift Z, value: 200 times}
      - {rank: Class 1000, value: 500 times}
      - {rank: Class 3000, value: "1,000 times"}
      - {rank: Class 5000, value: "10,000 times"}
  - name: grown shift
    summary: The bonus to hit someone at full Growth.
    rows:
      - {rank: Feeble, value: "+1CS"}
      - {rank: Remarkable, value: "+2CS"}
      - {rank: Monstrous, value: "+3CS"}
      - {rank: Class 1000, value: "+4CS"}
      - {rank: Class 3000, value: "+5CS"}
      - {rank: Class 5000, value: "+6CS"}
  - name: grown strength
    summary: The Strength that Growth by atomic gain adds, a column for every two ranks.
    rows:
      - {rank: Feeble, value: unchanged}
      - {rank: Poor, value: "+1CS"}
      - {rank: Good, value: "+2CS"}
      - {rank: Remarkable, value: "+3CS"}
      - {rank: Amazing, value: "+4CS"}
      - {rank: Unearthly, value: "+5CS"}
      - {rank: Shift Y, value: "+6CS"}
      - {rank: Class 1000, value: "+7CS"}
      - {rank: Class 5000, value: "+8CS"}
  - name: hair actions
    summary: How many things Prehensile Hair does at once.
    rows:
      - {rank: Feeble, value: "1"}
      - {rank: Good, value: "2"}
      - {rank: Remarkable, value: "3"}
      - {rank: Amazing, value: "4"}
      - {rank: Monstrous, value: "5"}
      - {rank: Unearthly, value: "6"}
      - {rank: Shift X, value: "8"}
      - {rank: Shift Y, value: "10"}
      - {rank: Shift Z, value: "12"}
      - {rank: Class 1000, value: "20"}
      - {rank: Class 3000, value: "30"}
      - {rank: Class 5000, value: "40"}
  - name: hair shift
    summary: The Strength and Agility of Prehensile Hair, beside its owner's.
    rows:
      - {rank: Feeble, value: "-2CS"}
      - {rank: Poor, value: "-1CS"}
      - {rank: Typical, value: unchanged}
      - {rank: Excellent, value: "+1CS"}
      - {rank: Incredible, value: "+2CS"}
      - {rank: Monstrous, value: "+3CS"}
      - {rank: Shift X, value: "+4CS"}
      - {rank: Shift Z, value: "+5CS"}
      - {rank: Class 3000, value: "+6CS"}
      - {rank: Class 5000, value: "+7CS"}
  - name: hair length
    summary: The reach of Prehensile Hair.
    rows:
      - {rank: Feeble, value: 20 feet}
      - {rank: Monstrous, value: 25 feet}
      - {rank: Unearthly, value: 30 feet}
      - {rank: Shift X, value: 35 feet}
      - {rank: Shift Y, value: 40 feet}
      - {rank: Shift Z, value: 45 feet}
      - {rank: Class 1000, value: 50 feet}
      - {rank: Class 3000, value: 55 feet}
      - {rank: Class 5000, value: 60 feet}
  - name: shrunken size
    summary: The size that Shrinking reaches.
    rows:
      - {rank: Feeble, value: 50% of normal size}
      - {rank: Poor, value: 25% of normal size}
      - {rank: Typical, value: 12.5% of normal size}
      - {rank: Good, value: 6.25% of normal size}
      - {rank: Excellent, value: 3% of normal size}
      - {rank: Remarkable, value: 1% of normal size}
      - {rank: Incredible, value: 0.5% of normal size}
      - {rank: Amazing, value: 0.25% of normal size}
      - {rank: Monstrous, value: 0.1% of normal size}
      - {rank: Unearthly, value: 0.01% of normal size}
      - {rank: Shift X, value: 0.001% of normal size}
      - {rank: Shift Y, value: 0.00001% of normal size}
      - {rank: Shift Z, value: 0.0000001% of normal size}
      - {rank: Class 1000, value: the scale of atoms}
      - {rank: Class 5000, value: the scale of a microverse}
  - name: shrunken shift
    summary: The columns that attacks on someone at full Shrinking lose to hit, and gain in damage.
    rows:
      - {rank: Feeble, value: "0"}
      - {rank: Good, value: "1"}
      - {rank: Remarkable, value: "2"}
      - {rank: Monstrous, value: "3"}
      - {rank: Shift X, value: "4"}
      - {rank: Shift Y, value: "5"}
      - {rank: Shift Z, value: "6"}
      - {rank: Class 1000, value: "8"}
      - {rank: Class 3000, value: "10"}
      - {rank: Class 5000, value: "12"}
  - name: coating time
    summary: How long dust or paint shows on a body that light passes through.
    rows:
      - {rank: Feeble, value: until it is cleaned off}
      - {rank: Good, value: for 4 turns}
      - {rank: Excellent, value: for 3 turns}
      - {rank: Remarkable, value: for 2 turns}
      - {rank: Incredible, value: for 1 turn}
      - {rank: Amazing, value: for an instant}
powers:
  - name: Age-Shift
    class: Self-Alteration
    roll: 01-02
    summary: Grows younger or older in body at will, while the mind stays the same.
    rules:
      - Shifts up to {number|year} either way, though never to before birth.
      - At creation, bodily powers can be tied to one age, and then work only at that age.
    epithets: [Hourglass, Methuselah, Evergreen]
  - name: Alter Ego
    class: Self-Alteration
    roll: 03-09
    summary: Switches between an everyday self with no powers and the body that has them.
    rules:
      - Each self has its own abilities. The everyday one has no powers, and physical abilities from Feeble to Good.
      - Player and judge settle what sets off the change, how long it holds and whether the two share a mind. It can give out at a bad moment.
    epithets: [Janus, Alias, Twain]
  - name: Anatomical Separation
    class: Self-Alteration
    roll: 10
    summary: Detaches hands, eyes or other parts, which go on working and move by themselves.
    rules:
      - A part flies at {ground}, as far as {detached range}, for {altered time}. Each further part is -1CS to distance and time.
      - Harm to a part is real, and snaps the body together. A part kept too long pulls the body to it; with two or more, lose 1 Health a minute.
      - Attacks on the user by teleporting, gateways, dimension travel or power control are +2CS.
    bonuses: [{shift: 1, when: to resist edged attacks}]
    epithets: [Jigsaw, Piecemeal, Mannequin]
  - name: Animal Transformation
    class: Self-Alteration
    roll: 11-13
    summary: Takes the outward shape of any animal, while the body's inner workings stay the same.
    rules:
      - Size changes to suit the animal. Alien beasts are allowed, but nothing humanoid.
      - "Only the shape is gained: a user in the form of a fish still needs air."
    epithets: [Werebeast, Pelt, Totem]
  - name: Animal Mimicry
    class: Self-Alteration
    roll: 14-19
    summary: Borrows an animal's gifts, such as a cheetah's sprint, while keeping a human shape.
    rules:
      - Power FEAT against Typical for an ordinary animal, Good for an alien one, Unearthly for a magical one, Class 1000 for an imaginary one.
      - A gift lasts up to {altered time}.
    epithets: [Bestiary, Safari, Chimera]
  - name: Blending
    class: Self-Alteration
    roll: 20-21
    summary: Takes on the colors of the background, and is very hard to spot while still.
    rules:
      - Spotting the user takes a deliberate search and an Intuition FEAT against {rank}. Bright light and nearness help the searcher.
    epithets: [Cuttlefish, Camouflage, Dapple]
  - name: Body Adaptation
    class: Self-Alteration
    roll: 22-27
    slots: 2
    summary: The body changes by itself to survive wherever it is, growing gills, fur or a heat shield.
    rules:
      - Takes 1-10 turns, and gives the abilities and movement of a native, plus any columns of Strength that the user has above Typical.
      - Answers a hostile place, never a sudden danger such as a fall. From Shift X the user chooses how to adapt.
    epithets: [Survivor, Tardigrade, Pioneer]
  - name: Body Transformation
    class: Self-Alteration
    roll: 28-30
    slots: 2
    summary: Turns into another substance, such as steel, sand or water, and takes on its qualities.
    rules:
      - Stays alive in any substance and shares its weaknesses. Only as a liquid or gas can the user change shape.
      - Changing only a part, or into several substances, is -1CS. Below Typical rank the changed body cannot move.
    epithets: [Alloy, Quicksand, Pewter]
  - name: Body Coating
    class: Self-Alteration
    roll: 31-33
    summary: Covers the body at will with a protective layer, such as metal, ice or resin.
    rules:
      - The coat is one substance, chosen at creation, and has its weaknesses. Other powers work only while it is on.
      - It soaks up damage in place of Health, and soon grows back. A foe who stiffens it leaves the user paralyzed until it comes off.
    armor: all
    epithets: [Lacquer, Enamel, Veneer]
  - name: Bouncing Ball
    class: Self-Alteration
    roll: 34-37
    summary: Swells into a rubbery ball that bounds along, fights better and shrugs off blunt blows.
    rules:
      - While a ball, adds {number} to Fighting. It holds for {number|turn}, and then needs 10 turns of rest.
    moves: ground
    bonuses: [{shift: 3, when: to resist blunt attacks as a ball}, {shift: -2, when: to resist edged attacks as a ball}]
    epithets: [Pinball, Carom, Bumper]
  - name: Chemical Mimicry
    class: Self-Alteration
    roll: 38
    summary: Takes on the chemical properties of a substance, such as acid or helium, without changing looks.
    rules:
      - "Name a chemical: the user has its effects, out to 1 area at most, and never melts or evaporates."
      - Tracking the user by scent is -4CS.
    epithets: [Litmus, Tincture, Solvent]
  - name: Elongation
    class: Self-Alteration
    roll: 39-42
    summary: Stretches limbs and neck to reach, strike or peer from far away.
    rules:
      - Stretches {number|yard} in all, shared among the parts used, with no loss of Strength. One stretch holds for {number|turn}.
    links: {optional: [Plasticity]}
    epithets: [Taffy, Longshanks, Lariat]
  - name: Energy Body
    class: Self-Alteration
    roll: 43-44
    slots: 2
    summary: Becomes living energy of one kind, which the user can steer, give off and soak up.
    rules:
      - Wounds count as usual, and whatever affects that energy affects the user. Changing back while trapped in a battery or field takes a red FEAT.
      - The energy runs out only on a foe's red FEAT, and more of its kind refills it. Any further kind that the judge allows starts at about Good.
    attack: energy
    ranged: true
    variant_label: Kind of energy
    variants:
      - name: Fire
        damage_kind: fire
      - name: Cold
        damage_kind: cold
      - name: Electricity
        damage_kind: electricity
      - name: Heat
        damage_kind: fire
      - name: Radiation
        damage_kind: radiation
      - name: Kinetic energy
        attack: force
        damage_kind: force
      - name: Light
        damage_kind: light
      - name: Magnetism
        damage_kind: magnetism
      - name: Plasma
        damage_kind: plasma
      - name: Radio waves
        damage_kind: energy
      - name: Shadow
        damage_kind: energy
      - name: Sound
        damage_kind: sound
      - name: Vibration
        damage_kind: vibration
    epithets: [Wisp, Nimbus, Foxfire]
  - name: Energy Sheath
    class: Self-Alteration
    roll: 45-49
    summary: Wears flame, lightning or another energy like an armored space suit. Other powers work through it.
    rules:
      - It soaks up damage in place of Health, and never runs dry. Only a red FEAT brings back one that a foe has snuffed out.
      - One sheath is worn at a time. Any further kind that the judge allows starts at about Good.
    armor: all
    bonuses: [{shift: 2, when: to resist the sheath's own kind of energy}, {shift: -2, when: to resist control or conversion of that energy}]
    links: {optional_classes: [Travel, Energy Emission, Energy Control]}
    variant_label: Kind of energy
    variants:
      - name: Fire
      - name: Cold
      - name: Electricity
      - name: Heat
      - name: Radiation
      - name: Kinetic energy
      - name: Light
      - name: Magnetism
      - name: Plasma
      - name: Radio waves
      - name: Shadow
      - name: Sound
      - name: Vibration
    epithets: [Mantle, Aura, Filament]
  - name: Evolution
    class: Self-Alteration
    roll: 50-55
    summary: Slides along the evolutionary line, to a brawny ancestor or a frail and brilliant descendant.
    rules:
      - As the ancestor, mental abilities fall to Feeble, and the lost ranks spread evenly over the physical ones. It has Typical Tracking.
      - The descendant is the reverse, with Typical Telekinesis and True Flight.
      - A stage holds for up to {altered time}. Other powers can be split between the stages.
    epithets: [Throwback, Epoch, Primate]
  - name: Growth
    class: Self-Alteration
    roll: 56-57
    summary: Grows to giant size and is easier to hit. How it is done decides the weight and Strength.
    rules:
      - Grows to {grown size} normal size. At that size, attacks on the user are {grown shift} to hit.
    to_be_hit: "{grown shift}"
    links: {nemesis: [Diminution]}
    variant_label: Method
    variants:
      - name: Atomic Dispersal
        roll: 01-25
        summary: The atoms spread apart, so weight stays the same.
        rules:
          - The body's material strength is -1CS for each doubling. It floats at Shift X, and is intangible at Class 1000.
      - name: Atomic Gain
        roll: 26-75
        summary: New matter is added, and weight with it.
        rules:
          - Strength is {grown strength} at full size. Anything lodged in a wound keeps its size when the user changes back.
      - name: Atomic Growth
        roll: 76-00
        summary: The atoms themselves swell, which alone can lead to a larger universe.
        rules:
          - Weight rises, but the user lifts no more. On 96-00 at creation, the grown body cannot use normal air, food or water.
    epithets: [Tower, Sequoia, Ogre, Behemoth]
  - name: Imitation - Face Changer
    class: Self-Alteration
    roll: 58
    summary: Remolds the face to match anyone's. Height and build stay the same.
    rules:
      - Changes features, skin and hair, to pass as any human of about the same build.
      - Someone with cause to doubt sees through it with an Intuition FEAT against {rank}.
    epithets: [Visage, Masque, Cameo]
  - name: Imitation - Human Changeling
    class: Self-Alteration
    roll: 59-60
    summary: Passes for anyone of roughly human shape, tall or short, or makes up a stranger.
    rules:
      - Only looks are copied. The user must act the part, with no powers or talents but the user's own.
      - Someone with cause to doubt sees through it with an Intuition FEAT against {rank}.
    epithets: [Impostor, Ringer, Double]
  - name: Invisibility
    class: Self-Alteration
    roll: 61
    summary: Vanishes from sight, by transparency, a trick of the mind or a hologram.
    rules:
      - Holds for up to {altered time}, and each attack by the user makes it -1CS. On 01-02 at creation (01-04 for an alien) it never turns off.
    variant_label: Method
    variants:
      - name: Physics
        summary: Light passes through the body, so cameras see nothing either.
        rules:
          - Touch and sound give the user away, and dust or paint shows {coating time}.
          - From Good it can hide clothes and companions, and let other radiation through harmlessly too.
        immune: light
      - name: Telepathic
        summary: Minds in range overlook and forget the user, and anyone whom the user holds.
        rules:
          - Fools every sense, but not robots or those out of range. Any attack by the user ends it. Psionic attacks on the user are -2CS.
      - name: Hallucinatory
        summary: Watchers at any distance see an empty spot.
        rules:
          - Fools every sense but touch, though not robots or recordings. Psionic attacks on the user are -2CS.
      - name: Holographic
        summary: A picture of empty space covers the user.
        rules:
          - Fools eyes, cameras and robots at any distance, but no other sense.
        resists: light
        resist_shift: -2
    epithets: [Vanish, Unseen, Glimpse]
  - name: Mass Decrease
    class: Self-Alteration
    roll: 62
    summary: Grows lighter, and at the highest ranks floats in the air.
    rules:
      - Sheds up to {number}% of body weight, down to nothing.
      - From Shift X the user floats, and that percentage of body weight is the load that can be borne aloft.
    links: {optional: [Gravity Manipulation]}
    variant_label: Duration
    variants:
      - name: At will
        summary: Weight comes and goes as wanted.
      - name: Permanent
        summary: The user is always this light.
        rank_shift: 1
    epithets: [Feather, Thistledown, Dandelion]
  - name: Mass Increase
    class: Self-Alteration
    roll: 63
    summary: Becomes so dense and heavy that blows glance off and almost nothing can budge the character.
    rules:
      - Weighs up to {number} times as much, yet moves as usual and lifts no more. Floors and vehicles may give way.
    attack: charging
    resists: physical
    epithets: [Deadweight, Tonnage, Millstone]
  - name: Phasing
    class: Self-Alteration
    roll: 64-67
    summary: Turns intangible, to walk through walls and let attacks pass harmlessly through.
    rules:
      - Passes through material weaker than {rank}. A weaker force field, armor or resistance takes a green FEAT.
      - Solid things cannot touch a phased user, who cannot breathe and so must stop when breath runs out. Clothes and gear come along.
    intangible: physical
    variant_label: Side effect
    variants:
      - name: Scrambles electronics
        summary: Upsets the circuits and programs of whatever is passed through or carried.
      - name: No side effect
        summary: Leaves electronics unharmed.
        rank_shift: 1
    epithets: [Apparition, Sieve, Wisp]
  - name: Physical Gestalt
    class: Self-Alteration
    roll: 68-70
    summary: Merges bodily with one or more partners into a single, mightier being.
    rules:
      - Two or more ordinary people and the merged being each have their own abilities. All must be present, and normally touching.
      - Their wounds and illnesses carry into the merger, which holds for up to {altered time of psyche}.
    epithets: [Amalgam, Union, Composite]
  - name: Plant Mimicry
    class: Self-Alteration
    roll: 71
    summary: Does what plants do, such as feeding on sunlight, taking root, luring insects or stinging at a touch.
    rules:
      - "Name a plant's gift and make a power FEAT: green for an earthly plant, yellow for an alien one, red for a magical one."
      - A gift lasts up to {altered time}. Meanwhile the skin is green, and the shape stays the same.
    epithets: [Thistle, Burdock, Lichen]
  - name: Plasticity
    class: Self-Alteration
    roll: 72-74
    summary: "The body is like putty: it flattens, squeezes through gaps and absorbs blows."
    rules:
      - Takes any shape; one with holes, such as a net, needs a red FEAT. Bounces unhurt from a fall of up to {number|floor}.
      - A stunt can stand in for Bouncing Ball.
    resists: blunt
    links: {bonus: [Elongation], optional: [Bouncing Ball]}
    epithets: [Putty, Rubber, Gumdrop]
  - name: Prehensile Hair
    class: Self-Alteration
    roll: 75-78
    summary: Long, living hair grabs, lifts, picks locks and strikes like extra arms.
    rules:
      - Reaches {hair length} and takes {hair actions|action} at once, blows and holds included. It has the user's Strength and Agility, {hair shift}.
      - "It feels pain: losing over half of it costs a third of Health. If the power is shut off, the loose hair is -4CS to Agility and ground speed."
    attack: blunt
    damage: number of strength
    ability_shift: "{hair shift}"
    per_turn: hair actions
    modes:
      - {name: Hold, attack: grappling, rolled_on: rank of strength, damage: number of strength, ability_shift: "{hair shift}", per_turn: hair actions}
    epithets: [Tress, Braid, Mane]
  - name: Self-Duplication
    class: Self-Alteration
    roll: 79-81
    slots: 2
    summary: Splits into several living copies, each of which acts by itself.
    rules:
      - Copies have the user's abilities and powers, usually bar this one, and know what the others are doing. The judge sets their number and time.
      - Each has its own Health, and lasts out its time even if the original dies. Spending the life of one on purpose can cost Karma.
    variant_label: Kind of copy
    variants:
      - name: Exact copies
        summary: Each is the same as the original.
      - name: Varied copies
        summary: Each has a single power of its own.
        rules:
          - The power is rolled. A red FEAT picks it instead, and a yellow one picks its class.
    epithets: [Multitude, Platoon, Myriad]
  - name: Self-Vegetation
    class: Self-Alteration
    roll: 82-84
    summary: Turns into a plant, living on sunlight and safe from whatever harms only animals.
    rules:
      - The judge sets the physical abilities, and how far from human the shape can go at this rank. Mental abilities stay.
      - Counts as a plant for every poison, drug and scent, and starves without light, air or water.
    epithets: [Mandrake, Dryad, Topiary]
  - name: Shapeshifting
    class: Self-Alteration
    roll: 85-90
    summary: Takes the shape of any creature or object, though the body stays flesh.
    rules:
      - Each change takes a power FEAT, and holds for up to {altered time}.
      - A shape under half or over one and a half times normal size holds for {altered time -3CS}.
    variant_label: Scope
    variants:
      - name: Any shape
        summary: Can try any form.
      - name: One kind of shape
        summary: Is limited to one chosen group, such as machines.
        rank_shift: 1
    epithets: [Protean, Motley, Pooka]
  - name: Shrinking
    class: Self-Alteration
    roll: 91-94
    summary: Dwindles to the size of a doll or an insect and is hard to hit. How it is done decides the Strength.
    rules:
      - Shrinks to {shrunken size}. Attacks on the user are then {shrunken shift|column} harder to land, and deal as many more in damage.
    to_be_hit: "-{shrunken shift}"
    damage_taken: "{shrunken shift}"
    links: {optional: [Diminution], nemesis: [Enlargement]}
    variant_label: Method
    variants:
      - name: Atomic Collapse
        roll: 01-20
        summary: The atoms pack closer, so weight and Strength stay the same.
      - name: Atomic Reduction
        roll: 21-40
        summary: Atoms are sent elsewhere, so weight and Strength fall with size.
        rules:
          - Cannot willingly shrink past Unearthly, where too little is left to live.
      - name: Atomic Shrinkage
        roll: 41-00
        summary: The atoms themselves shrink, and weight and Strength with them. Only this can reach a microverse.
        rules:
          - On 96-00 at creation, the shrunken body cannot use normal air, food or water, but has {rank} resistance to electricity.
    epithets: [Mite, Speck, Gnat, Minnow]
  - name: Spirit Gestalt
    class: Self-Alteration
    roll: 95-99
    summary: Merges with a ghost or other bodiless being to become one hero with the gifts of both.
    rules:
      - Powers belong to the merged self, which holds for up to {altered time of psyche} and resists being split at {rank}.
    variant_label: Kind of spirit
    variants:
      - name: Ancestral
        summary: The user's own forebears.
      - name: Spiritual
        summary: Any wandering souls.
      - name: Demonic
        summary: A fiend.
      - name: Divine
        summary: A god.
    epithets: [Medium, Vessel, Seance]
  - name: Two-Dimensionality
    class: Self-Alteration
    roll: 00
    summary: Goes perfectly flat, to slip under doors, pose as a picture or vanish edge-on.
    rules:
      - "Power FEAT: green is paper thin, yellow slices through material up to {rank +5CS}, red passes through barriers and leaves no mark."
      - Gear flattens too. A flat user is very hard to hit edge-on, but has little leverage and can be folded up.
    resists: blunt
    epithets: [Origami, Cutout, Decal]
