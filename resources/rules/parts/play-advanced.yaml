play:
  feats:
    resource_reach: 0
    resource_note: One try a week. A failure rules out that price, and any above it, for seven days.
    negative_popularity: yellow
    popularity_note: Friendly people need green, neutral ones yellow and unfriendly ones red. The hostile will not listen.
  karma:
    per_point: 1
    least: 10
    not_on: [popularity, resource]
    after_roll: true
    lifts_any_die: true
    soften: 50
    note: Not when surprised.

  combat:
    powers_use_ability: true
    attack_feat_for: [blunt, edged, shooting]
    material_damage: true
    range_shift: -1
    resistance_feat: true
    block_adds: true
    catches:
      - {name: Arrows, with: [bow, Shortbow, Longbow, Crossbow], agility: Amazing}
      - {name: Bullets, actions: [shooting], agility: Unearthly}
      - {name: Thrown things, actions: [throwing-edged, throwing-blunt], agility: Remarkable}
  charge: {rebounds: true}
  health:
    wake_dice: 1
    endurance_note: One rank comes back each week, or each day under a doctor's care.

  talents:
    weapons:
      - {name: Bows, untrained: -1}

  actions:
    - {name: blunt, pulls: true, red: {calls: [stun]}}
    - {name: throwing-blunt, pulls: true, damage: equal to the lower of Strength and the object's material, yellow: {label: Bullseye, text: The hit lands just where it was aimed.}}
    - {name: force, pulls: true, field_harm: energy}
    - {name: grappling, pulls: true}
    - {name: charging, pulls: true, red: {calls: [stun]}}

  shifts:
    - {name: Long range, remove: true}
    - {name: Extreme range, remove: true}
    - {name: Pulled punch, remove: true}
    - {name: Multiple attackers, remove: true}
    - {name: Up to 5 areas, group: Moving target, shift: -1, ranged: true}
    - {name: Up to 10 areas, group: Moving target, shift: -2, ranged: true}
    - {name: Over 10 areas, group: Moving target, shift: -4, ranged: true}
    - {name: Foe is not fighting, group: Point blank, shift: 3, ranged: true}
    - {name: Foe is fighting, group: Point blank, shift: -3, ranged: true}
    - {name: Over 7 feet, group: Target's size, shift: 1, actions: &aimed [blunt, edged, shooting, throwing-edged, throwing-blunt, energy, force, charging]}
    - {name: Over 18 feet, group: Target's size, shift: 2, actions: *aimed}
    - {name: Over 22 feet, group: Target's size, shift: 3, actions: *aimed}
    - {name: Under 6 inches, group: Target's size, shift: -1, actions: *aimed}
    - {name: Under 1 inch, group: Target's size, shift: -2, actions: *aimed}
    - {name: Under a quarter inch, group: Target's size, shift: -3, actions: *aimed}
    - {name: Aimed, shift: 1, ranged: true, summary: The whole of the last turn went on taking aim.}
    - {name: Through an obstacle, shift: -2, ranged: true, summary: "A window, curtain or thin wall is in the way."}
    - {name: Blindside, shift: 2, surprises: true, actions: &any [blunt, edged, shooting, throwing-edged, throwing-blunt, energy, force, grappling, grabbing, charging], summary: "The target is caught unaware, and can spend no Karma on its checks."}
    - {name: Ambush, shift: 1, actions: *any, summary: The attack was readied for whoever came to that spot.}
    - {name: Lured, shift: 2, actions: *any, summary: "The target invites the attack, and picks a defense at the last instant."}
    - {name: Power dive, shift: 1, actions: [charging], summary: A flier comes straight down. It adds to a full run-up.}
    - {name: Behind a makeshift shield, shift: -2, summary: For other FEATs while an unfamiliar object serves as armor of its material.}
    - {name: Double-teaming, shift: 1, when: target-held, actions: *aimed, summary: Someone else has a hold on the target.}
    - {name: All adjacent foes, shift: -4, when: several-targets, actions: [blunt, energy, force], summary: One roll counts against everyone within reach.}
    - {name: Several attacks, shift: -1, when: several-attacks, actions: &repeated [blunt, edged, shooting], summary: For each attack after a successful FEAT for two or three.}
    - {name: Failed to make several attacks, shift: -3, when: failed-several-attacks, actions: *repeated, summary: For the one attack that is left.}
    - {name: Catching an attack, shift: -3, when: catching-attack, actions: [catching], summary: The thing is aimed at the catcher.}
    - {name: Lost Endurance, shift: -2, when: lost-endurance, summary: For every action until all lost ranks are back.}
    - {name: Friendly, group: Attitude, feat: popularity, needs: green}
    - {name: Neutral, group: Attitude, feat: popularity, needs: yellow}
    - {name: Unfriendly, group: Attitude, feat: popularity, needs: red}
    - {name: Hostile, group: Attitude, feat: popularity, needs: impossible}
    - {name: Worth up to Good, group: Thing asked for, feat: popularity, shift: -1}
    - {name: Worth up to Remarkable, group: Thing asked for, feat: popularity, shift: -2}
    - {name: One of a kind, group: Thing asked for, feat: popularity, shift: -3}
    - {name: They gain by it, feat: popularity, shift: 2, summary: Doing as asked is in their own interest.}
    - {name: It endangers them, feat: popularity, shift: -3, summary: Doing as asked puts them at risk.}
    - {name: It may not come back, feat: popularity, shift: -2, summary: What they lend is likely to be lost.}

  popularity_events:
    - {name: Beat a costumed villain in public, amount: 2}
    - {name: Made a rescue, amount: 2}
    - {name: Worked for a charity, amount: 1}
    - {name: Was beaten in public, amount: -5}
    - {name: Was attacked in the media, amount: -5}
    - {name: Was accused of a crime, halves: true}
    - {name: Was cleared of a crime, amount: 10}
    - {name: Was found guilty of a crime, takes_all: true}

rank_tables:
  - name: jump
    summary: How far a Strength leaps, up or across.
    rows:
      - {rank: Shift 0, value: 0 feet}
      - {rank: Feeble, value: 2 feet}
      - {rank: Poor, value: 4 feet}
      - {rank: Typical, value: 6 feet}
      - {rank: Good, value: 10 feet}
      - {rank: Excellent, value: 20 feet}
      - {rank: Remarkable, value: 30 feet}
      - {rank: Incredible, value: 40 feet}
      - {rank: Amazing, value: 50 feet}
      - {rank: Monstrous, value: 75 feet}
      - {rank: Unearthly, value: 100 feet}
      - {rank: Shift X, value: 150 feet}
      - {rank: Shift Y, value: 200 feet}
      - {rank: Shift Z, value: 500 feet}
      - {rank: Class 1000, value: "1,000 feet"}
      - {rank: Class 3000, value: "3,000 feet"}
      - {rank: Class 5000, value: "5,000 feet"}
      - {rank: Beyond, value: any distance}
