format: 1
id: ultimate
name: Ultimate Powers
summary: For veterans who want the strange. There are 42 physical forms, from centaur to living gas, with 263 powers and a rolled weakness.
include: [random-ranks, advanced-standing, physical-forms, ultimate-powers, talents, contacts, advanced-equipment, play, play-advanced, energies, npc-types, point-buy]

labels: {origin: Physical form}

creation:
  lowest_numbers: true
  power_column: 4
  open_contacts: true
  cap_contacts: true

tables:
  - name: Origin of power
    summary: How the character came by its powers.
    rows:
      - {roll: 01-10, name: Natal, summary: The powers were there from birth.}
      - {roll: 11-20, name: Maturity, summary: The powers woke as the character grew up.}
      - {roll: 21-30, name: Self-Achievement, summary: The powers were earned by study or training.}
      - {roll: 31-35, name: Endowment, summary: Another being bestowed the powers.}
      - {roll: 36-50, name: Technical Mishap, summary: An experiment or a machine went wrong.}
      - {roll: 51-60, name: Technical Procedure, summary: An experiment went exactly as planned.}
      - {roll: 61-65, name: Creation, summary: The character was made with the powers built in.}
      - {roll: 66-76, name: Biological Exposure, summary: "A bite, a graft or an infection brought the change."}
      - {roll: 77-87, name: Chemical Exposure, summary: A drug or a spill brought the change.}
      - {roll: 88-98, name: Energy Exposure, summary: Radiation or some other energy brought the change.}
      - {roll: 99-00, name: Rebirth, summary: The character died and came back different.}
  - name: Emission point
    summary: Where on the body the emitted energy comes out. Losing that part can cost the power.
    for_class: Energy Emission
    rows:
      - {roll: 01-14, name: Whole body, summary: Fires in any direction without pointing.}
      - {roll: 15-22, name: Head, summary: Fires in any direction without turning.}
      - {roll: 23-30, name: Eyes, summary: "Goes where the character looks, and fails with the eyes shut."}
      - {roll: 31-38, name: Mouth and nose, summary: Through the nose alone it is -2CS and cannot be aimed.}
      - {roll: 39-46, name: Torso, summary: Fires straight ahead.}
      - {roll: 47-54, name: Arms, summary: Follows the forearm.}
      - {roll: 55-62, name: Hands, summary: Follows the fist or leaves the palm.}
      - {roll: 63-67, name: Fingers, summary: Goes where a finger points.}
      - {roll: 68-70, name: Legs, summary: "Hard to aim, and mostly for contact."}
      - {roll: 71-73, name: Feet, summary: "Hard to aim, and mostly for contact."}
      - {roll: 74-76, name: Wings, summary: Leaves their edges or their open faces.}
      - {roll: 77-81, name: Antennae or horns, summary: Follows their tips.}
      - {roll: 82-86, name: Tail, summary: Goes where the tip points.}
      - {roll: 87-00, name: Anywhere, summary: A different spot can serve each time.}
  - name: Way of casting
    summary: What it takes to work a power of the Magic class.
    for_class: Magic
    may_pick: true
    rows:
      - {roll: 01-08, name: Word, summary: Magic takes one spoken word.}
      - {roll: 09-20, name: Chant, summary: Magic takes a turn of chanting for each 10 points of its rank.}
      - {roll: 21-28, name: Song, summary: Magic takes a turn of music for each 10 points of its rank.}
      - {roll: 29-40, name: Gesture, summary: Magic takes a turn of movement for each 20 points of its rank.}
      - {roll: 41-52, name: Alchemy, summary: "For each 10 points of its rank, magic takes a turn of mixing and 1 point of Resources."}
      - {roll: 53-60, name: Talisman, summary: "Magic needs one unique item, or for each spell a common one priced at its rank."}
      - {roll: 61-68, name: Familiar, summary: "Magic needs the touch of a bonded creature, with which the character shares thoughts."}
      - {roll: 69-76, name: Necromancy, summary: "Magic needs remains of the dead, and rarer ones at higher ranks."}
      - {roll: 77-84, name: Summoning, summary: "A called spirit of the spell's rank does the work, and may resent it."}
      - {roll: 85-00, name: Ritual, summary: "Magic takes two to four of the other ways together: word, chant, song, gesture, alchemy, talisman, familiar, remains or a spirit."}
  - name: Weakness
    summary: What sets off the character's weakness.
    weakness: true
    rows:
      - name: Elemental Allergy
        roll: 01-13
        summary: An ounce or more of one pure element sets it off, within 20 feet.
        was: ["One chemical element sets it off."]
      - {roll: 14-18, name: Molecular Allergy, summary: "One compound, such as water or wood, sets it off."}
      - {roll: 19-43, name: Energy Allergy, summary: One kind of energy sets it off.}
      - {roll: 44-68, name: Energy Depletion, summary: It strikes when the character goes too long without recharging.}
      - name: Energy Dampening
        roll: 69-81
        summary: Energy builds up inside, and it strikes when the character is kept from using any power.
        was: ["It strikes when one kind of energy smothers the character's own."]
      - name: Finite Limit
        roll: 82-94
        summary: Each power has as many uses as the number of a second rank rolled for it. It strikes when one runs out, and the judge says how to recharge.
        was: ["It strikes when a fixed store of power runs out."]
      - name: Psychological
        roll: 95-00
        summary: A fear or a belief sets it off. A Psyche FEAT against Unearthly masters it for a while, and one against Shift Z for good.
        was: ["A fear or a belief sets it off."]
  - name: Weakness effect
    summary: What the weakness does.
    weakness: true
    rows:
      - name: Power Negation
        roll: 01-50
        summary: Within 20 feet of the cause no power works, and each ability drops 1CS every 10 turns, down to Typical. From farther off, no power acts on the cause itself.
        was: ["The powers stop working."]
      - name: Incapacitation
        roll: 51-90
        summary: The character loses 1 Health a turn, down to 0.
        was: ["The character sickens and collapses."]
      - name: Fatal
        roll: 91-00
        summary: The character loses 1 Health a turn, and then Endurance. With both at 0 it dies, unless a doctor revives it.
        was: ["The character starts to die."]
        softens: {to: Incapacitation, up_to: Remarkable}
  - name: Weakness duration
    summary: How long the weakness lasts.
    weakness: true
    rows:
      - name: Continuous with Contact
        roll: 01-40
        summary: It ends with the exposure, and lost Health then returns at 2 a turn.
        was: ["It lasts as long as the exposure does."]
      - name: Limited Duration with Contact
        roll: 41-60
        summary: It ends 1-100 turns after it begins, even while the exposure goes on.
        was: ["It wears off in time, even while the exposure goes on."]
      - name: Limited Duration after Contact
        roll: 61-90
        summary: It lasts through the exposure and 1-100 turns more.
        was: ["It lingers for a while after the exposure ends."]
      - name: Permanent
        roll: 91-00
        summary: Nothing stops it once begun. Negated powers never return, incapacitation ends in a coma of 1-10 days, and a fatal weakness kills.
        was: ["It lasts until something cures it."]

aspect_counts:
  - {roll: 01-50, aspects: 2, keep_percent: 50}
  - {roll: 51-75, aspects: 3, keep_percent: 33}
  - {roll: 76-95, aspects: 4, keep_percent: 25}
  - {roll: 96-00, aspects: 5, keep_percent: 20}

counts:
  - {roll: 01-12, powers: 1/3, talents: 0/3, contacts: 0/2}
  - {roll: 13-26, powers: 2/4, talents: 1/4, contacts: 0/4}
  - {roll: 27-41, powers: 3/5, talents: 1/6, contacts: 1/4}
  - {roll: 42-55, powers: 4/6, talents: 2/4, contacts: 2/4}
  - {roll: 56-66, powers: 5/7, talents: 2/6, contacts: 2/6}
  - {roll: 67-75, powers: 6/8, talents: 2/8, contacts: 3/3}
  - {roll: 76-83, powers: 7/9, talents: 3/4, contacts: 3/4}
  - {roll: 84-89, powers: 8/10, talents: 3/6, contacts: 3/6}
  - {roll: 90-94, powers: 9/12, talents: 4/8, contacts: 4/4}
  - {roll: 95-97, powers: 10/12, talents: 4/4, contacts: 4/5}
  - {roll: 98-99, powers: 12/14, talents: 5/6, contacts: 5/5}
  - {roll: 00, powers: 14/18, talents: 6/8, contacts: 6/6}
