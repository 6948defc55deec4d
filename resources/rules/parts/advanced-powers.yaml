include:
  - advanced-powers/resistances
  - advanced-powers/senses
  - advanced-powers/movement
  - advanced-powers/matter-control
  - advanced-powers/energy-control
  - advanced-powers/body-control
  - advanced-powers/distance-attacks
  - advanced-powers/mental
  - advanced-powers/body-offensive
  - advanced-powers/body-defensive

power_classes:
  - {name: Resistances, roll: 01-05, die: 10}
  - {name: Senses, roll: 06-10, die: 10}
  - {name: Movement, roll: 11-15, die: 10}
  - {name: Matter Control, roll: 16-25, die: 10}
  - {name: Energy Control, roll: 26-40, die: 10}
  - {name: Body Control, roll: 41-55, die: 10}
  - {name: Distance Attacks, roll: 56-70, die: 10}
  - {name: Mental Powers, roll: 71-75, die: 10, gives: {power: Psi-Screen, rank_of: {ability: psyche}}}
  - {name: Body Alterations/Offensive, roll: 76-90, die: 10}
  - {name: Body Alterations/Defensive, roll: 91-00, die: 10}
