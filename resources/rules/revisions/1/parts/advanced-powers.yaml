powers:
  - {name: Plasticity, bonus: [Elongation]}
  - {name: Water Breathing, bonus: [Swimming, Animal Communication and Control]}
  - {name: Recovery, bonus_class: Resistances}
  - {name: Energy Touch, bonus: [Resistance to Electricity]}
  - {name: Sound Manipulation, bonus: [Sound Generation]}
  - {name: Swimming, bonus: [Water Breathing]}
  - {name: Digging, bonus: [Claws]}
  - {name: Energy Reflection, fixed_rank: null}
