format: 1
name: Mister Spock
rules: streamlined
origin: Alien
abilities:
  fighting: Poor
  agility: Typical
  strength: Good
  endurance: Good
  reason: Excellent
  intuition: Typical
  psyche: Good
powers:
  - name: Mind Meld
    summary: With a hand on the target's head, he spends an action and both roll Psyche. If his color is as good or better, he gets a true answer to one question.
    limitations: ["One try in 24 hours, whether or not it works"]
  - name: Nerve Pinch
    summary: A Fighting attack that calls for a Stun check on any hit.
    attack: blunt
    rolled_on: rank of fighting
    stuns: true
talents: [Knowledge, Starships, Tech]
equipment:
  - name: Hand Phaser
    summary: Can be set to do less damage.
    attack: energy
    damage: Incredible
    range: 6
    stuns: true
notes: A Vulcan who heads the science section of a Starfleet ship. His two powers have no rank, and are simply written out.
