talents:
  - name: Brawling/Blades
    summary: +1CS in close combat, barehanded or armed.
    bonuses:
      - {abilities: [fighting], shift: 1, when: in close combat, actions: [blunt, edged, evading]}
  - name: Charisma
    helps_with: [reason, intuition, psyche]
    summary: +1CS to win people over, bluff them or hold an audience.
    bonuses:
      - {shift: 1, when: to persuade or perform}
  - name: Heavy Weaponry
    summary: +1CS with machine guns, rocket launchers and artillery.
    bonuses:
      - {abilities: [agility], shift: 1, when: with heavy weapons, actions: [shooting, energy]}
  - name: Knowledge
    helps_with: [reason, intuition]
    summary: +1CS to recall or work out what a scholar or scientist would know.
    bonuses:
      - {shift: 1, when: in science and scholarship}
  - name: Medical
    revives: true
    helps_with: [reason, intuition]
    summary: +1CS to diagnose and treat any living thing, and with drugs. Can aid the dying at Shift 0.
    bonuses:
      - {shift: 1, when: to diagnose or treat}
  - name: Personal Weaponry
    summary: +1CS with any gun that one person carries, from a pistol to a sub-machine gun.
    bonuses:
      - {abilities: [agility], shift: 1, when: with personal guns, actions: [shooting, energy]}
  - name: Primal
    helps_with: [agility, endurance, reason, intuition]
    summary: +1CS to live off the land, read the sky and handle wild things.
    bonuses:
      - {shift: 1, when: in the wild}
  - name: Privilege
    helps_with: [reason, intuition, psyche]
    summary: +1CS wherever money, title or pull opens doors.
    bonuses:
      - {shift: 1, when: to use wealth or status}
  - name: Starships
    helps_with: [agility, reason, intuition]
    summary: +1CS at a spacecraft's helm, charts or sensors.
    bonuses:
      - {shift: 1, when: aboard spacecraft}
  - name: Streetwise
    helps_with: [reason, intuition, psyche]
    summary: +1CS to work the neighborhood for rumors, favors and a game of chance.
    bonuses:
      - {shift: 1, when: on the street}
  - name: Tech
    helps_with: [reason, intuition]
    summary: +1CS to fix, improve or invent machinery.
    bonuses:
      - {shift: 1, when: with machines}
  - name: Trade
    helps_with: [reason, intuition, psyche]
    summary: +1CS to know what a thing is worth and to get a good price.
    bonuses:
      - {shift: 1, when: to appraise or bargain}
  - name: Vehicles
    helps_with: [agility, reason, intuition]
    summary: +1CS for chases and stunts on road, water or in the air.
    bonuses:
      - {shift: 1, when: to drive or pilot}
  - name: Weird
    helps_with: [reason, intuition, psyche, powers]
    summary: +1CS to sense the uncanny and to work magic or psychic power.
    bonuses:
      - {shift: 1, when: with the supernatural}
