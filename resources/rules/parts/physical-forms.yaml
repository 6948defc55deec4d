# The physical forms of Ultimate Powers.
origins:
  - name: Normal Human
    roll: 01-25
    column: 2
    summary: A body like anyone else's, whatever it can do.
    epithets: [Vigil, Sleuth, Maverick, Stalwart]
    effects:
      - resources: {shift: 1}
  - name: Mutant - Induced
    roll: 26-30
    column: 1
    summary: Born human, then mutated by something in the world.
    epithets: [Helix, Outlier, Strain, Scion]
    effects:
      - raise: {count: 1}
      - popularity: {ignores: [Seen with mutants]}
  - name: Mutant - Random
    roll: 31-33
    column: 1
    summary: Born a mutant to ordinary parents.
    epithets: [Helix, Outlier, Strain, Scion]
    effects:
      - shift: {abilities: [endurance], by: 1}
      - powers: {add: 1, add_max: 1}
      - resources: {shift: -1}
      - popularity: {ignores: [Seen with mutants]}
  - name: Mutant - Breed
    roll: 34-35
    column: 1
    summary: One of a family or tribe whose mutation breeds true.
    epithets: [Helix, Outlier, Strain, Scion]
    effects:
      - shift: {abilities: [endurance, intuition], by: 1}
      - contacts: {min: 1}
      - contact: {role: the family or tribe}
      - popularity: {ignores: [Seen with mutants]}
  - name: Android
    roll: 36-38
    column: 4
    summary: An artificial person, grown from synthetic tissue.
    epithets: [Replica, Synthetic, Mannequin]
    effects:
      - raise: {count: 1}
      - powers: {add: 1, add_max: 1}
      - popularity: {shift: -1}
      - contacts: {min: 1}
      - contact: {role: the android's maker}
  - name: Humanoid Race
    roll: 39-46
    column: 5
    summary: One of a people who look much like humans and are not.
    epithets: [Voyager, Envoy, Castaway]
    effects:
      - raise: {count: 1}
      - resources: {start: Poor}
      - contacts: {exactly: 1}
      - contact: {role: the home people}
      - offworld: true
  - name: Surgical Composite
    roll: 47
    column: 2
    summary: Sewn together from several bodies and brought to life.
    epithets: [Suture, Patchwork, Graft]
    effects:
      - shift: {abilities: [fighting, strength, endurance], by: 1}
      - popularity: {start: 0}
      - resources: {start: Poor}
      - contacts: {exactly: 1}
      - contact: {role: the surgeon or hospital that did the work}
      - use: {name: Fast healing, healing_times: 2}
        note: Heals twice as fast as others.
      - use: {bonuses: [{abilities: [psyche], shift: -1, when: to resist mental domination}]}
        note: Resists mental domination at -1CS.
  - name: Modified Human - Organic
    roll: 48-49
    column: 1
    summary: A human whose organs have been improved.
    epithets: [Catalyst, Splice, Prototype]
    effects:
      - powers: {add: -1, min: 1}
      - contacts: {min: 1}
      - contact: {role: the organization that made the change}
      - use: {name: Fast healing, healing_times: 2}
        note: Heals twice as fast as others.
  - name: Modified Human - Muscular
    roll: 50-51
    column: 1
    summary: A human whose muscles have been rebuilt.
    epithets: [Catalyst, Splice, Prototype]
    effects:
      - shift: {abilities: [strength, endurance], by: 1}
      - powers: {add: -1, min: 1}
      - contacts: {min: 1}
      - contact: {role: the organization that made the change}
  - name: Modified Human - Skeletal
    roll: 52-53
    column: 1
    summary: A human whose bones have been reinforced.
    epithets: [Catalyst, Splice, Prototype]
    effects:
      - powers: {add: -1, min: 1}
      - contacts: {min: 1}
      - contact: {role: the organization that made the change}
      - use: {bonuses: [{abilities: [endurance], shift: 1, when: to resist physical attacks}]}
        note: Resists physical attacks at +1CS.
  - name: Modified Human - Extra Parts
    roll: 54-57
    column: 1
    summary: A human with more of something than usual.
    epithets: [Catalyst, Splice, Prototype]
    effects:
      - powers: {add: -1, min: 1}
      - contacts: {min: 1}
      - contact: {role: the organization that made the change}
    variants:
      - name: Arms
        summary: A second pair of arms.
        effects:
          - shift: {abilities: [fighting], by: 1}
      - name: Duplicate organs
        summary: A spare for each vital organ.
        effects:
          - health_multiplier: 2
      - name: Tail
        summary: A tail strong enough to strike with.
        effects:
          - note: The tail makes one more blunt attack a turn.
      - name: Wings
        summary: Wings that bear the character's weight.
        effects:
          - grant: {power: True Flight}
  - name: Demihuman - Centaur
    roll: 58
    column: 5
    summary: Human above the waist, horse below.
    epithets: [Charger, Gallop, Courser]
    effects:
      - shift: {abilities: [strength], by: 1}
      - use: {name: Gallop, rank: Good, moves: ground}
        note: Runs 4 areas a turn, but climbs only at Feeble.
  - name: Demihuman - Equiman
    roll: 59
    column: 3
    summary: Walks upright on a horse's hind legs.
    epithets: [Charger, Gallop, Courser]
    effects:
      - use: {name: Kick, attack: blunt, damage: number of strength +1CS}
        note: Kicks do +1CS damage.
  - name: Demihuman - Faun
    roll: 60
    column: 2
    summary: Has a goat's legs and horns.
    epithets: [Piper, Caper, Bramble]
    effects:
      - popularity: {start: 0}
      - popularity: {slower: 1}
        note: Each gain or loss of Popularity is 1 smaller.
        was: [Popularity changes more slowly than for others.]
      - use: {name: Charm, rank: Feeble, against: Psyche, damage_kind: mental, causes: controlled}
        note: Can take control of a humanoid who fails a Psyche FEAT against Feeble.
        was: ["Can charm minds at Feeble rank."]
  - name: Demihuman - Felinoid
    roll: 61-62
    column: 1
    summary: Part human, part cat.
    epithets: [Ocelot, Pounce, Caracal]
    effects:
      - use: {bonuses: [{abilities: [agility], shift: 1, when: to climb}]}
        note: Sees in the dark at Excellent, and climbs at +1CS.
  - name: Demihuman - Lupinoid
    roll: 63-64
    column: 4
    summary: Part human, part wolf.
    epithets: [Howl, Timber, Lupine]
    effects:
      - popularity: {shift: -1}
      - note: Follows scents at Excellent.
  - name: Demihuman - Avian
    roll: 65-66
    summary: Part human, part bird.
    epithets: [Kestrel, Pinion, Osprey]
    variants:
      - name: Angelic
        column: 3
        summary: Feathered wings spring from the back.
        effects:
          - popularity: {shift: 1}
      - name: Harpy
        column: 2
        summary: The arms are wings and the feet are talons.
        effects:
          - shift: {abilities: [fighting], by: 1}
  - name: Demihuman - Chiropteran
    roll: 67
    column: 2
    summary: Part human, part bat.
    epithets: [Vesper, Noctule, Belfry]
    effects:
      - popularity: {start: 2}
      - grant: {power: Sonar, rank: Good}
      - note: The arms are wings, and the feet grip like hands.
  - name: Demihuman - Lamian
    roll: 68
    column: 3
    summary: Human above the waist, serpent below.
    epithets: [Coil, Krait, Mamba]
    effects:
      - popularity: {start: 0}
      - use: {bonuses: [{abilities: [strength], shift: 1, when: to escape a hold or bonds, actions: [escaping]}]}
        note: Escapes holds and bonds at +1CS.
      - note: One lamian in two has Excellent venom.
        was: ["One lamian in two has Excellent venom; toss a coin."]
    variants:
      - name: Venomous
        roll: 01-50
        roll_only: true
        summary: The fangs carry venom.
        effects:
          - use: {name: Venomous bite, rank: Excellent, attack: edged, damage: 0, damage_kind: toxins, against: Endurance, causes: sickened}
            note: A bite calls for an Endurance FEAT against Excellent poison.
      - name: Not venomous
        roll: 51-00
        roll_only: true
        summary: The fangs are only fangs.
  - name: Demihuman - Merhuman
    roll: 69
    column: 2
    summary: Human above the waist, fish below.
    epithets: [Fathom, Shoal, Marlin]
    effects:
      - popularity: {shift: 1}
      - grant: {power: Water Freedom}
      - note: Breathes both air and water. Ashore it can only crawl, and soon dries out.
  - name: Demihuman - Other
    roll: 70
    column: 1
    summary: Part human, part any animal that the player likes.
    epithets: [Hybrid, Fable, Wildling]
    effects:
      - note: The player and the judge settle what the animal half can and cannot do.
  - name: Cyborg - Artificial Limbs/Organs
    roll: 71-72
    column: 1
    summary: A human with some parts replaced by machinery.
    epithets: [Piston, Alloy, Circuit]
    effects:
      - shift: {abilities: [intuition], by: -1}
      - contacts: {min: 1}
      - contact: {role: the clinic that fitted or services the parts}
  - name: Cyborg - Exoskeleton
    roll: 73-74
    column: 3
    summary: A human who lives inside a powered frame.
    epithets: [Piston, Alloy, Circuit]
    effects:
      - note: The frame holds the powers and the life support.
  - name: Cyborg - Mechanical Body
    roll: 75-76
    column: 4
    summary: A living brain in a machine.
    epithets: [Piston, Alloy, Circuit]
    effects:
      - shift: {abilities: [intuition, psyche], by: -1}
      - contacts: {exactly: 1}
      - contact: {role: the laboratory that built the body}
      - use: {rank: Monstrous, resists: "disease, toxins"}
        note: Resists disease and poison at Monstrous.
      - note: Magnetism and rust can harm it as they do any machine.
  - name: Cyborg - Mechanically Augmented
    roll: 77-79
    column: 3
    summary: A whole human with devices implanted.
    epithets: [Piston, Alloy, Circuit]
    effects:
      - powers: {add: -1, min: 1}
      - resources: {flat: Good}
  - name: Robot - Humanshape
    roll: 80-82
    column: 4
    summary: A machine built in human form.
    epithets: [Automaton, Cog, Rivet, Servo]
    effects:
      - popularity: {start: 0}
      - note: Repairs itself as others heal. Destroying it on purpose costs Karma, as killing a person does.
  - name: Robot - Usuform
    roll: 83-84
    column: 4
    summary: A machine shaped for its job, not for looks.
    epithets: [Automaton, Cog, Rivet, Servo]
    effects:
      - note: Repairs itself as others heal. Destroying it on purpose costs Karma, as killing a person does.
  - name: Robot - Metamorphic
    roll: 85-86
    column: 4
    summary: A machine that folds from one body into another.
    epithets: [Automaton, Cog, Rivet, Servo]
    effects:
      - bodies: {count: 2, most: 5, shift: -1}
        note: Has two bodies, each with its own rolled physical abilities. Each further body costs -1CS on every ability.
      - note: All bodies weigh the same, and the largest is at most three times the size of the smallest.
      - note: Repairs itself as others heal. Destroying it on purpose costs Karma, as killing a person does.
  - name: Robot - Computer
    roll: 87
    column: 4
    summary: A thinking computer that acts through what it controls.
    epithets: [Automaton, Cog, Rivet, Servo]
    effects:
      - shift: {abilities: [fighting], by: -1}
      - shift: {abilities: [reason], by: 2}
      - resources: {shift: 1}
      - note: The mainframe cannot move. It acts through at least one remote robot, and talks directly to other machines.
      - note: Resists electricity, magnetism and phasing poorly. A power cut shuts it down, wipes its Karma, and costs -1CS on every ability and power.
  - name: Angel/Demon
    roll: 88
    column: 5
    summary: A servant of a higher or a lower realm.
    epithets: [Omen, Halo, Brimstone]
    effects:
      - shift: {abilities: [fighting, agility, strength, endurance], by: 1}
      - contacts: {exactly: 0}
      - fixes: [{table: Weakness, row: Psychological}, {table: Weakness effect, row: Power Negation}]
    variants:
      - name: Angel
        summary: Sent from above.
        effects:
          - popularity: {shift: 2}
          - use: {name: Magic sword, rank: Excellent, attack: edged}
            note: Can call up a sword that does Excellent damage.
      - name: Demon
        summary: Risen from below.
        effects:
          - popularity: {shift: -2}
          - grant: {power: Fire Generation, rank: Good}
          - use: {immune: fire}
            note: Heat and fire do no harm.
  - name: Deity
    roll: 89
    column: 5
    summary: A god, walking among mortals for now.
    epithets: [Idol, Zenith, Aeon]
    effects:
      - shift: {abilities: [fighting, agility, strength, endurance, reason, intuition, psyche], by: 2}
      - powers: {add: 2, add_max: 2}
      - popularity: {shift: 2}
      - grant: {class: Travel, slot: true}
      - note: On Earth only another god can kill it for good. At home it dies like anyone.
      - note: Its worshippers become contacts in time, and the clergy of other faiths give it Popularity 0. Preaching its own cult costs -1CS on every ability and power.
  - name: Animal
    roll: 90
    summary: A beast with a person's mind.
    epithets: [Stray, Fang, Wildling]
    effects:
      - powers: {add: -1, min: 1}
      - resources: {fixed: Shift 0}
      - contacts: {min: 1}
      - contact: {role: the human who passes for its keeper}
      - grant: {class: Detection, rank: Good}
      - grant: {class: Detection, rank: Good}
      - note: Has few rights, and strangers take it for a dumb beast. Any Resources are its human's.
    variants:
      - name: Earthly
        column: 1
        summary: Of a species known on Earth.
      - name: Alien
        column: 5
        summary: Of a species from another world.
        effects:
          - offworld: true
  - name: Vegetable
    roll: 91
    column: 1
    summary: A plant that thinks and moves.
    epithets: [Briar, Thicket, Alder]
    effects:
      - shift: {abilities: [fighting], by: -2}
      - shift: {abilities: [endurance], by: 2}
      - resources: {fixed: Shift 0}
      - contacts: {limit: 1}
      - contact: {role: the plant's maker}
      - grant: {power: Absorption Power, rank: Good}
      - note: Absorbs light for food. From the fourth day without light and water, Strength and Endurance drop 1CS a day.
  - name: Abnormal Chemistry
    roll: 92
    column: 2
    summary: Looks ordinary, but is built from other elements.
    epithets: [Reagent, Isomer, Alkali]
    effects:
      - shift: {abilities: [endurance], by: 1}
      - note: Needs special food, which a Remarkable laboratory can make. Whatever feeds on this body takes Good damage.
  - name: Mineral
    roll: 93
    column: 2
    summary: A body of living stone, metal or crystal.
    epithets: [Basalt, Geode, Cairn]
    effects:
      - health_multiplier: 2
      - note: Moves at -1CS.
      - use: {immune: "toxins, disease"}
        note: Ordinary poisons and diseases do no harm, but whatever eats at its material does.
  - name: Gaseous
    roll: 94
    column: 5
    summary: A cloud that holds itself together by will.
    epithets: [Wisp, Miasma, Haze]
    effects:
      - resources: {fixed: Shift 0}
      - contacts: {exactly: 0}
      - grant: {power: Phasing}
      - note: Drifts in any direction, though not in a vacuum, and holds together in winds up to Amazing.
      - note: Only a change to its chemistry can destroy it. Made liquid or solid, it is unhurt but cannot move.
  - name: Liquid
    roll: 95
    column: 5
    summary: A body that pours.
    epithets: [Ripple, Brine, Rivulet]
    effects:
      - contacts: {limit: 1}
      - contact: {role: the home people}
      - grant: {power: Phasing}
      - note: Phases only through what a liquid could seep through.
      - note: Flows up walls, and can stand like a person if Endurance and Psyche are Excellent or better.
      - use: {immune: cold}
        note: Freezing does no damage, but holds it still until it thaws. Boiling away is fatal.
      - note: Drawing off a part takes an Agility FEAT against Incredible. The part obeys it within 1 area.
  - name: Energy
    roll: 96
    column: 5
    summary: A living field of light, heat or other energy.
    epithets: [Arc, Corona, Flicker]
    effects:
      - grant: {class: Energy Emission, slot: true}
      - grant: {class: Energy Control, slot: true, optional: true}
      - use: {name: Energy touch, rank: Feeble, attack: blunt, damage_kind: energy, range: touch}
        note: A touch does Feeble damage.
      - note: Moves in any direction, even in a vacuum. Only a battery can hold it, and only negating or solidifying its energy can destroy it.
      - note: Resists Plasma Control at -1CS.
  - name: Ethereal
    roll: 97
    column: 1
    summary: A ghost or spirit with no solid body.
    epithets: [Wisp, Pall, Glimmer]
    effects:
      - use: {name: Intangible, rank: Unearthly, resists: physical}
        note: Fighting counts as Shift 0 against solid foes, whose physical attacks on this character are at -9CS.
      - note: Drifts through matter, seen or unseen at will. In other dimensions it is solid.
      - note: Mental and magical attacks work in full. Spirit Vampirism destroys it, and Psionic Vampirism leaves it mindless.
  - name: Undead
    roll: 98
    column: 1
    summary: Dead, and still walking.
    epithets: [Barrow, Dirge, Epitaph]
    effects:
      - shift: {abilities: [strength, endurance], by: 1}
      - fixes: [{table: Weakness, row: Psychological}, {table: Weakness effect, row: Power Negation}]
      - note: Its powers fail within 10 feet of a holy symbol. One of the faith that it held in life also deals Excellent damage.
      - note: Loses Health without its upkeep, such as embalming or a vampire's feeding. Agree on that with the judge.
  - name: Compound
    roll: 99
    summary: Several forms blended into one body.
    epithets: [Mosaic, Medley, Hybrid]
    effects:
      - popularity: {shift: -1}
    aspects: {blend: true}
  - name: Changeling
    roll: 00
    column: 5
    summary: Switches between several forms, each with a power of its own.
    epithets: [Guise, Motley, Flux]
    aspects: {own_traits: true}
    effects:
      - note: A change of aspect takes 10 turns, with no powers and every ability at -2CS.
      - note: At 0 Health a red Psyche FEAT saves its life, at the price of that aspect for good.
