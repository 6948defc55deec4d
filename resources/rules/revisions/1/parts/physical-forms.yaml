# A blend keeps an aspect's effects by their places in the list, so a list that has grown is given whole.
origins:
  - name: Mutant - Breed
    effects:
      - shift: {abilities: [endurance, intuition], by: 1}
      - contacts: {min: 1}
      - popularity: {ignores: [Seen with mutants]}
  - name: Android
    effects:
      - raise: {count: 1}
      - powers: {add: 1, add_max: 1}
      - popularity: {shift: -1}
      - contacts: {min: 1}
  - name: Humanoid Race
    effects:
      - raise: {count: 1}
      - resources: {start: Poor}
      - contacts: {exactly: 1}
      - offworld: true
  - name: Surgical Composite
    effects:
      - shift: {abilities: [fighting, strength, endurance], by: 1}
      - popularity: {start: 0}
      - resources: {start: Poor}
      - contacts: {exactly: 1}
      - note: Heals twice as fast as others.
      - note: Resists mental domination at -1CS.
  - name: Modified Human - Organic
    effects:
      - powers: {add: -1, min: 1}
      - contacts: {min: 1}
      - note: Heals twice as fast as others.
  - name: Modified Human - Muscular
    effects:
      - shift: {abilities: [strength, endurance], by: 1}
      - powers: {add: -1, min: 1}
      - contacts: {min: 1}
  - name: Modified Human - Skeletal
    effects:
      - powers: {add: -1, min: 1}
      - contacts: {min: 1}
      - note: Resists physical attacks at +1CS.
  - name: Modified Human - Extra Parts
    column: 2
    effects:
      - powers: {add: -1, min: 1}
      - contacts: {min: 1}
  - name: Demihuman - Faun
    effects:
      - popularity: {start: 0}
      - note: Popularity changes more slowly than for others.
      - note: Can charm minds at Feeble rank.
  - name: Demihuman - Chiropteran
    effects:
      - popularity: {start: 2}
      - grant: {power: Sonar, rank: Good}
  - name: Demihuman - Lamian
    variants: none
  - name: Demihuman - Merhuman
    effects:
      - popularity: {shift: 1}
      - grant: {power: Water Freedom}
  - name: Demihuman - Other
    effects: none
  - name: Cyborg - Artificial Limbs/Organs
    effects:
      - shift: {abilities: [intuition], by: -1}
      - contacts: {min: 1}
  - name: Cyborg - Exoskeleton
    effects: none
  - name: Cyborg - Mechanical Body
    effects:
      - shift: {abilities: [intuition, psyche], by: -1}
      - contacts: {exactly: 1}
      - note: Resists disease and poison at Monstrous.
  - name: Robot - Humanshape
    effects:
      - popularity: {start: 0}
  - name: Robot - Usuform
    effects: none
  - name: Robot - Metamorphic
    effects:
      - note: Has two bodies, each with its own rolled physical abilities. Each further body costs -1CS on every ability.
  - name: Robot - Computer
    effects:
      - shift: {abilities: [fighting], by: -1}
      - shift: {abilities: [reason], by: 2}
      - resources: {shift: 1}
  - name: Deity
    effects:
      - shift: {abilities: [fighting, agility, strength, endurance, reason, intuition, psyche], by: 2}
      - powers: {add: 2, add_max: 2}
      - popularity: {shift: 2}
      - grant: {class: Travel, slot: true}
  - name: Animal
    effects:
      - powers: {add: -1, min: 1}
      - resources: {fixed: Shift 0}
      - contacts: {min: 1}
      - grant: {class: Detection, rank: Good}
      - grant: {class: Detection, rank: Good}
  - name: Vegetable
    effects:
      - shift: {abilities: [fighting], by: -2}
      - shift: {abilities: [endurance], by: 2}
      - resources: {fixed: Shift 0}
      - contacts: {exactly: 0}
      - grant: {power: Absorption Power, rank: Good}
  - name: Abnormal Chemistry
    effects:
      - shift: {abilities: [endurance], by: 1}
  - name: Mineral
    effects:
      - health_multiplier: 2
      - note: Moves at -1CS.
  - name: Gaseous
    effects:
      - resources: {fixed: Shift 0}
      - contacts: {exactly: 0}
      - grant: {power: Phasing}
  - name: Liquid
    effects:
      - contacts: {exactly: 0}
      - grant: {power: Phasing}
      - note: Phases only through what a liquid could seep through.
  - name: Energy
    effects:
      - grant: {class: Energy Emission}
      - grant: {class: Energy Control, slot: true, optional: true}
      - note: A touch does Feeble damage.
  - name: Ethereal
    effects:
      - note: Fighting counts as Shift 0 against solid foes, whose physical attacks on this character are at -9CS.
  - name: Undead
    effects:
      - shift: {abilities: [strength, endurance], by: 1}
      - fixes: [{table: Weakness, row: Psychological}, {table: Weakness effect, row: Power Negation}]
  - name: Changeling
    effects: none
    aspects: {own_traits: false}
