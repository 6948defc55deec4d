format: 1
name: Darth Vader
rules: streamlined
origin: Altered Human
abilities:
  fighting: Amazing
  agility: Typical
  strength: Remarkable
  endurance: Excellent
  reason: Excellent
  intuition: Excellent
  psyche: Incredible
powers:
  - name: Telekinesis
    summary: Moves things by will alone.
  - name: Foresight
    summary: Senses what is about to happen.
  - name: Force Choke
    summary: Closes a throat from across the room.
  - name: Telekinetic Leap
    summary: Throws himself farther than legs could.
talents: [Brawling/Blades, Privilege, Starships, Tech, Vehicles, Weird]
equipment:
  - name: Lightsaber
    summary: Its blade does energy damage.
    attack: edged
    damage: Incredible
    harm: energy
notes: A Sith lord, and far beyond a starting character. With Amazing Fighting he attacks up to three times a turn.
