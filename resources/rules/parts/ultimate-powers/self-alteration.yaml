powers:
  - name: Age-Shift
    class: Self-Alteration
    roll: 01-02
    summary: Grows younger or older in body at will, while the mind stays the same.
    epithets: [Hourglass, Methuselah, Evergreen]
  - name: Alter Ego
    class: Self-Alteration
    roll: 03-09
    summary: Switches between an everyday self with no powers and the body that has them.
    epithets: [Janus, Alias, Twain]
  - name: Anatomical Separation
    class: Self-Alteration
    roll: 10
    summary: Detaches hands, eyes or other parts, which go on working and move by themselves.
    epithets: [Jigsaw, Piecemeal, Mannequin]
  - name: Animal Transformation
    class: Self-Alteration
    roll: 11-13
    summary: Takes the outward shape of any animal, while the body's inner workings stay the same.
    epithets: [Werebeast, Pelt, Totem]
  - name: Animal Mimicry
    class: Self-Alteration
    roll: 14-19
    summary: Borrows an animal's gifts, such as a cheetah's sprint, while keeping a human shape.
    epithets: [Bestiary, Safari, Chimera]
  - name: Blending
    class: Self-Alteration
    roll: 20-21
    summary: Takes on the colors of the background, and is very hard to spot while still.
    against: Intuition
    epithets: [Cuttlefish, Camouflage, Dapple]
  - name: Body Adaptation
    class: Self-Alteration
    roll: 22-27
    slots: 2
    summary: The body changes by itself to survive wherever it is, growing gills, fur or a heat shield.
    resists: hostile surroundings
    epithets: [Survivor, Tardigrade, Pioneer]
  - name: Body Transformation
    class: Self-Alteration
    roll: 28-30
    slots: 2
    summary: Turns into another substance, such as steel, sand or water, and takes on its qualities.
    epithets: [Alloy, Quicksand, Pewter]
  - name: Body Coating
    class: Self-Alteration
    roll: 31-33
    summary: Covers the body at will with a protective layer, such as metal, ice or resin.
    armor: all
    epithets: [Lacquer, Enamel, Veneer]
  - name: Bouncing Ball
    class: Self-Alteration
    roll: 34-37
    summary: Swells into a rubbery ball that rebounds unhurt from falls and bowls foes over.
    attack: charging
    moves: ground
    epithets: [Pinball, Carom, Bumper]
  - name: Chemical Mimicry
    class: Self-Alteration
    roll: 38
    summary: Takes on the chemical properties of a substance, such as acid or helium, without changing looks.
    epithets: [Litmus, Tincture, Solvent]
  - name: Elongation
    class: Self-Alteration
    roll: 39-42
    summary: Stretches limbs and neck to reach, strike or peer from far away.
    epithets: [Taffy, Longshanks, Lariat]
  - name: Energy Body
    class: Self-Alteration
    roll: 43-44
    slots: 2
    summary: Becomes living energy, which solid weapons pass through and which burns at a touch.
    attack: energy
    armor: physical
    epithets: [Wisp, Nimbus, Foxfire]
  - name: Energy Sheath
    class: Self-Alteration
    roll: 45-49
    summary: Wraps the body in an aura of energy that blunts attacks and burns whoever touches it.
    attack: energy
    armor: all
    epithets: [Mantle, Aura, Filament]
  - name: Evolution
    class: Self-Alteration
    roll: 50-55
    summary: Slides along the evolutionary line, to a brawny ancestor or a frail and brilliant descendant.
    epithets: [Throwback, Epoch, Primate]
  - name: Growth
    class: Self-Alteration
    roll: 56-57
    summary: Grows to giant size and is easier to hit. How it is done decides the weight and Strength.
    epithets: [Tower, Sequoia, Ogre, Behemoth]
  - name: Imitation - Face Changer
    class: Self-Alteration
    roll: 58
    summary: Remolds the face to match anyone's. Height and build stay the same.
    against: Intuition
    epithets: [Visage, Masque, Cameo]
  - name: Imitation - Human Changeling
    class: Self-Alteration
    roll: 59-60
    summary: Copies a person's whole body and voice, though not their powers or memories.
    against: Intuition
    epithets: [Impostor, Ringer, Double]
  - name: Invisibility
    class: Self-Alteration
    roll: 61
    summary: Vanishes from sight, but can still be heard, smelled and touched.
    against: Intuition
    epithets: [Vanish, Unseen, Glimpse]
  - name: Mass Decrease
    class: Self-Alteration
    roll: 62
    summary: Becomes light enough to drift on the wind, cross thin ice or fall unhurt.
    epithets: [Feather, Thistledown, Dandelion]
  - name: Mass Increase
    class: Self-Alteration
    roll: 63
    summary: Becomes so dense and heavy that blows glance off and almost nothing can budge the character.
    armor: physical
    epithets: [Deadweight, Tonnage, Millstone]
  - name: Phasing
    class: Self-Alteration
    roll: 64-67
    summary: Turns intangible, to walk through walls and let attacks pass harmlessly through.
    against: material strength
    epithets: [Apparition, Sieve, Wisp]
  - name: Physical Gestalt
    class: Self-Alteration
    roll: 68-70
    summary: Merges bodily with one or more partners into a single, mightier being.
    epithets: [Amalgam, Union, Composite]
  - name: Plant Mimicry
    class: Self-Alteration
    roll: 71
    summary: "Does what plants do: feeds on sunlight, takes root, and grows thorns or bark."
    epithets: [Thistle, Burdock, Lichen]
  - name: Plasticity
    class: Self-Alteration
    roll: 72-74
    summary: "The body is like putty: it flattens, squeezes through gaps and absorbs blows."
    armor: physical
    epithets: [Putty, Rubber, Gumdrop]
  - name: Prehensile Hair
    class: Self-Alteration
    roll: 75-78
    summary: Long, living hair grabs, lifts and lashes, with its rank as Strength.
    attack: grappling
    epithets: [Tress, Braid, Mane]
  - name: Self-Duplication
    class: Self-Alteration
    roll: 79-81
    slots: 2
    summary: Splits into several living copies, each of which acts by itself.
    epithets: [Multitude, Platoon, Myriad]
  - name: Self-Vegetation
    class: Self-Alteration
    roll: 82-84
    summary: Turns into a plant, living on sunlight and safe from whatever harms only animals.
    epithets: [Mandrake, Dryad, Topiary]
  - name: Shapeshifting
    class: Self-Alteration
    roll: 85-90
    summary: Takes the shape of any creature or object of about the same mass, but not its powers.
    against: Intuition
    epithets: [Protean, Motley, Pooka]
  - name: Shrinking
    class: Self-Alteration
    roll: 91-94
    summary: Dwindles to the size of a doll or an insect and is hard to hit. How it is done decides the Strength.
    epithets: [Mite, Speck, Gnat, Minnow]
  - name: Spirit Gestalt
    class: Self-Alteration
    roll: 95-99
    summary: Merges with a ghost or other bodiless being to become one hero with the gifts of both.
    epithets: [Medium, Vessel, Seance]
  - name: Two-Dimensionality
    class: Self-Alteration
    roll: 00
    summary: Goes perfectly flat, to slip under doors, pose as a picture or vanish edge-on.
    epithets: [Origami, Cutout, Decal]
