format: 1
name: Captain America
identity: Steve Rogers
rules: streamlined
origin: Altered Human
abilities:
  fighting: Amazing
  agility: Incredible
  strength: Excellent
  endurance: Remarkable
  reason: Good
  intuition: Incredible
  psyche: Good
talents: [Brawling/Blades, Charisma, Heavy Weaponry, Personal Weaponry, Vehicles]
equipment:
  - name: Shield
    summary: It guards only against attacks that he can see. Thrown for a yellow or red result, it is back in his hand on his next turn.
    attack: throwing-blunt
    damage: Remarkable
    range: 3
    armor: Incredible
    material: Class 3000
  - name: Pistol
    damage: Typical
notes: The United States' super soldier. With Amazing Fighting he attacks up to three times a turn.
