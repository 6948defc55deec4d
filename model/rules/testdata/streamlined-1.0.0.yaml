# "Streamlined", in full, as a starting point for house rules.
# Keep only what you change: the rest comes from the rule set that this file extends.
# To take an entry away, keep its name and add "remove: true".
format: 1
id: my-streamlined
name: Streamlined (house rules)
extends: streamlined
talents:
  - name: Brawling/Blades
    summary: +1CS in close combat, barehanded or armed.
    bonuses:
      - {abilities: [fighting], shift: 1, when: in close combat, actions: [blunt, edged, evading]}
  - name: Charisma
    summary: +1CS to win people over, bluff them or hold an audience.
    bonuses:
      - {shift: 1, when: to persuade or perform}
  - name: Heavy Weaponry
    summary: +1CS with machine guns, rocket launchers and artillery.
    bonuses:
      - {abilities: [agility], shift: 1, when: with heavy weapons, actions: [shooting, energy]}
  - name: Knowledge
    summary: +1CS to recall or work out what a scholar or scientist would know.
    bonuses:
      - {shift: 1, when: in science and scholarship}
  - name: Medical
    revives: true
    summary: +1CS to diagnose and treat any living thing, and with drugs. Can aid the dying at Shift 0.
    bonuses:
      - {shift: 1, when: to diagnose or treat}
  - name: Personal Weaponry
    summary: +1CS with any gun that one person carries, from a pistol to a sub-machine gun.
    bonuses:
      - {abilities: [agility], shift: 1, when: with personal guns, actions: [shooting, energy]}
  - name: Primal
    summary: +1CS to live off the land, read the sky and handle wild things.
    bonuses:
      - {shift: 1, when: in the wild}
  - name: Privilege
    summary: +1CS wherever money, title or pull opens doors.
    bonuses:
      - {shift: 1, when: to use wealth or status}
  - name: Starships
    summary: +1CS at a spacecraft's helm, charts or sensors.
    bonuses:
      - {shift: 1, when: aboard spacecraft}
  - name: Streetwise
    summary: +1CS to work the neighborhood for rumors, favors and a game of chance.
    bonuses:
      - {shift: 1, when: on the street}
  - name: Tech
    summary: +1CS to fix, improve or invent machinery.
    bonuses:
      - {shift: 1, when: with machines}
  - name: Trade
    summary: +1CS to know what a thing is worth and to get a good price.
    bonuses:
      - {shift: 1, when: to appraise or bargain}
  - name: Vehicles
    summary: +1CS for chases and stunts on road, water or in the air.
    bonuses:
      - {shift: 1, when: to drive or pilot}
  - name: Weird
    summary: +1CS to sense the uncanny and to work magic or psychic power.
    bonuses:
      - {shift: 1, when: with the supernatural}
equipment:
  - name: Handaxe
    class: Hand weapons
    attack: edged
    damage: Poor
    tags: [starting]
  - name: Blackjack
    class: Hand weapons
    attack: blunt
    damage: Poor
    tags: [starting]
    summary: A pocket-sized club.
  - name: Dagger
    class: Hand weapons
    attack: edged
    damage: Typical
    tags: [starting]
  - name: Knife
    class: Hand weapons
    attack: edged
    damage: Typical
    tags: [starting]
  - name: Club
    class: Hand weapons
    attack: blunt
    damage: Typical
    tags: [starting]
  - name: Nightstick
    class: Hand weapons
    attack: blunt
    damage: Typical
    tags: [starting]
  - name: Crowbar
    class: Hand weapons
    attack: blunt
    damage: Typical
    tags: [starting]
  - name: Staff
    class: Hand weapons
    attack: blunt
    damage: Good
    tags: [starting]
  - name: Sword
    class: Hand weapons
    attack: edged
    damage: Good
    tags: [starting]
  - name: Katana
    class: Hand weapons
    attack: edged
    damage: Good
    tags: [starting]
  - name: Spear
    class: Hand weapons
    attack: edged
    damage: Good
    tags: [starting]
  - name: Greataxe
    class: Hand weapons
    attack: edged
    damage: Excellent
    tags: [starting]
  - name: Sledgehammer
    class: Hand weapons
    attack: blunt
    damage: Excellent
    tags: [starting]
  - name: Throwing Stars
    class: Bows and thrown weapons
    attack: throwing-edged
    damage: Poor
    range: 2
    tags: [starting]
  - name: Shortbow
    class: Bows and thrown weapons
    attack: shooting
    damage: Typical
    range: 2
    tags: [starting]
  - name: Longbow
    class: Bows and thrown weapons
    attack: shooting
    damage: Typical
    range: 3
    tags: [starting]
  - name: Crossbow
    class: Bows and thrown weapons
    attack: shooting
    damage: Good
    range: 3
    tags: [starting]
  - name: Pistol
    class: Modern weapons
    attack: shooting
    damage: Good
    range: 3
    tags: [starting]
  - name: Rifle
    class: Modern weapons
    attack: shooting
    damage: Good
    range: 10
    tags: [starting]
  - name: Assault Rifle
    class: Modern weapons
    attack: shooting
    damage: Good
    range: 7
    shots: 2
    tags: [starting]
  - name: Shotgun
    class: Modern weapons
    attack: shooting
    damage: Excellent
    range: 3
    targets: 2
    tags: [starting]
  - name: Sub-Machine Gun
    class: Modern weapons
    attack: shooting
    damage: Excellent
    range: 7
    targets: 3
    tags: [starting]
  - name: Machine Gun
    class: Heavy weapons
    attack: shooting
    damage: Remarkable
    range: 10
    whole_area: true
  - name: Flamethrower
    class: Heavy weapons
    attack: energy
    damage: Remarkable
    range: 2
    whole_area: true
  - name: Bazooka
    class: Heavy weapons
    attack: shooting
    damage: Incredible
    range: 4
    summary: Fires every other turn.
  - name: Light Anti-Tank Weapon
    class: Heavy weapons
    attack: shooting
    damage: Incredible
    range: 4
  - name: Light Artillery
    class: Heavy weapons
    attack: shooting
    damage: Incredible
    range: 10
    whole_area: true
  - name: Heavy Artillery
    class: Heavy weapons
    attack: shooting
    damage: Amazing
    range: 20
    whole_area: true
  - name: Stun Pistol
    class: Science fiction weapons
    attack: shooting
    range: 2
    stuns: true
    tags: [high-tech]
  - name: Laser Pistol
    class: Science fiction weapons
    attack: energy
    damage: Good
    range: 10
    tags: [high-tech]
  - name: Laser Rifle
    class: Science fiction weapons
    attack: energy
    damage: Excellent
    range: 14
    tags: [high-tech]
  - name: Laser Cannon
    class: Science fiction weapons
    attack: energy
    damage: Remarkable
    range: 20
  - name: Blaster Carbine
    class: Science fiction weapons
    attack: energy
    damage: Excellent
    range: 7
    stuns: true
    tags: [high-tech]
  - name: Energy Sword
    class: Science fiction weapons
    attack: edged
    damage: Incredible
    harm: energy
    tags: [high-tech]
    summary: Its blade does energy damage.
  - name: Beam Pistol
    class: Science fiction weapons
    attack: energy
    damage: Incredible
    range: 6
    stuns: true
    tags: [high-tech]
    summary: Can be set to do less damage.
  - name: Atomic Breath
    class: Superweapons
    attack: energy
    damage: Shift Y
    range: 10
    summary: The blast of a monster as tall as a tower.
  - name: Starship Beam Bank
    class: Superweapons
    attack: energy
    damage: Shift Z
    summary: A warship's main battery, fired from ship to ship or from orbit.
  - name: Small Atomic Bomb
    class: Superweapons
    attack: energy
    damage: Class 1000
    whole_area: true
    summary: About 20 kilotons.
  - name: Large Atomic Bomb
    class: Superweapons
    attack: energy
    damage: Class 3000
    whole_area: true
    summary: About 60 megatons.
  - name: Antimatter Missile
    class: Superweapons
    attack: energy
    damage: Class 3000
    summary: A starship's torpedo.
  - name: Flak Vest
    class: Armor and relics
    armor: Typical
    summary: Covers the chest and back.
  - name: Battlesuit
    class: Armor and relics
    attack: energy
    damage: Good
    range: 6
    armor: Excellent
    summary: "Arm blasters; 16 hours of sealed air and water; adds 1,200 lb. Its computer lends one trait, changed in an hour: Heavy Weaponry, Knowledge, Medical, Personal Weaponry, Primal, Starships, Tech or Vehicles."
  - name: Necronomicon
    class: Armor and relics
    summary: "A tome. Each hour of study allows a Psyche FEAT: red teaches Charisma, Primal or Weird for good, and anything less calls up a demon 1 time in 10."
play:
  feats:
    automatic: 3
    green: 1
    yellow: 0
    red: -1
    below: impossible
    no_intensity: green
    resource_reach: 1
    popularity_note: A contact may shift the column.
  shifts:
    - {name: Very easy, group: Difficulty, shift: 2}
    - {name: Easy, group: Difficulty, shift: 1}
    - {name: Medium, group: Difficulty, shift: 0}
    - {name: Hard, group: Difficulty, shift: -1}
    - {name: Very hard, group: Difficulty, shift: -2}
    - {name: Nearly impossible, group: Difficulty, shift: -3}
    - {name: Long range, group: Range, shift: -1}
    - {name: Extreme range, group: Range, shift: -2}
    - {name: Partial cover, group: Cover, shift: -1}
    - {name: Heavy cover, group: Cover, shift: -2}
    - {name: Advantage, shift: 1, summary: Something in the scene helps.}
    - {name: Disadvantage, shift: -1, summary: Something in the scene hinders.}
    - {name: Pulled punch, shift: -1, summary: The attacker holds back and deals less damage.}
    - {name: Multiple attackers, shift: -1, when: extra-attacker, summary: For each attacker after the first to go for the same target.}
    - {name: Combined effort, shift: 1, summary: A helper is within one rank of whoever rolls.}
    - {name: Changed action, shift: -1, when: changed-action, summary: For the rest of the turn in which a declared action was changed.}
    - {name: Acting while dodging, shift: -2, when: while-dodging, summary: For the one other action that a dodge leaves.}
    - {name: In a partial hold, shift: -2, when: partly-held, summary: Until the hold is broken.}
    - {name: After reversing a hold, shift: -2, when: after-reversal, summary: For an action other than grappling the captor.}
  talents:
    unstacked: [Weapon Skills]
    weapons:
      - {name: Guns, with: [Pistol, Rifle, Assault Rifle, Shotgun, Sub-Machine Gun, Stun Pistol, Laser Pistol, Laser Rifle, Blaster Carbine, Beam Pistol]}
      - {name: Personal Weaponry, with: [Pistol, Rifle, Assault Rifle, Shotgun, Sub-Machine Gun, Stun Pistol, Laser Pistol, Laser Rifle, Blaster Carbine, Beam Pistol]}
      - {name: Heavy Weaponry, with: [Machine Gun, Flamethrower, Bazooka, Light Anti-Tank Weapon, Light Artillery, Heavy Artillery, Laser Cannon]}
      - {name: Bows, with: [Shortbow, Longbow, Crossbow]}
      - {name: Oriental Weapons, with: [Katana, Throwing Stars, Crossbow]}
      - {name: Thrown Weapons, armed: true}
      - {name: Blunt Weapons, armed: true}
      - {name: Sharp Weapons, armed: true}
      - {name: Marksman, armed: true}
      - {name: Weapons Master, armed: true}
      - {name: Martial Arts B, unarmed: true}
  actions:
    - name: blunt
      aliases: [slugfest]
      title: Blunt attack
      summary: A fist, a foot or a club.
      harm: physical
      damage: equal to Strength or by the weapon
      defenses: [evading, blocking]
      white: {label: Miss}
      green: {label: Hit, hit: true}
      yellow: {label: Hit, hit: true, calls: [slam]}
      red: {label: Hit, hit: true, calls: [slam, stun]}
    - name: edged
      title: Edged attack
      summary: A blade or claws, hand to hand.
      harm: physical
      damage: by the weapon
      lethal: true
      defenses: [evading, blocking]
      white: {label: Miss}
      green: {label: Hit, hit: true}
      yellow: {label: Hit, hit: true, calls: [stun]}
      red: {label: Hit, hit: true, calls: [kill]}
    - name: shooting
      aliases: [shoot]
      title: Shooting
      summary: A gun or a bow.
      harm: physical
      damage: by the weapon
      lethal: true
      defenses: [dodging, catching]
      white: {label: Miss}
      green: {label: Hit, hit: true}
      yellow: {label: Bullseye, hit: true, text: The hit lands just where it was aimed.}
      red: {label: Bullseye, hit: true, text: The hit lands just where it was aimed., calls: [kill]}
    - name: throwing-edged
      title: Throwing edged
      summary: A thrown knife, spear or other sharp thing.
      harm: physical
      damage: by the weapon
      lethal: true
      defenses: [dodging, blocking, catching]
      white: {label: Miss}
      green: {label: Hit, hit: true}
      yellow: {label: Hit, hit: true, calls: [stun]}
      red: {label: Hit, hit: true, calls: [kill]}
    - name: throwing-blunt
      title: Throwing blunt
      summary: A thrown brick, shield or car.
      harm: physical
      damage: by the weapon
      defenses: [dodging, blocking, catching]
      white: {label: Miss}
      green: {label: Hit, hit: true}
      yellow: {label: Hit, hit: true}
      red: {label: Hit, hit: true, calls: [stun]}
    - name: energy
      title: Energy
      summary: Fire, lightning, a laser or the like.
      harm: energy
      damage: by the weapon or power
      defenses: [dodging]
      white: {label: Miss}
      green: {label: Hit, hit: true}
      yellow: {label: Bullseye, hit: true, text: The hit lands just where it was aimed.}
      red: {label: Bullseye, hit: true, text: The hit lands just where it was aimed., calls: [kill]}
    - name: force
      title: Force
      summary: A blast that batters without burning.
      harm: physical
      damage: by the weapon or power
      defenses: [dodging, blocking]
      white: {label: Miss}
      green: {label: Hit, hit: true}
      yellow: {label: Bullseye, hit: true, text: The hit lands just where it was aimed.}
      red: {label: Bullseye, hit: true, text: The hit lands just where it was aimed., calls: [stun]}
    - name: grappling
      aliases: [grapple]
      title: Grappling
      summary: Getting a hold on an opponent.
      harm: physical
      defenses: [evading, blocking]
      white: {label: Miss}
      green: {label: Miss}
      yellow: {label: Partial hold, hold: partial, text: The target cannot move away unless stronger than you.}
      red: {label: Hold, hold: full, extra_action: true, text: "The target is pinned. You may take one more action, such as squeezing for damage up to your Strength."}
    - name: grabbing
      aliases: [grab]
      title: Grabbing
      summary: Taking something out of an opponent's hands.
      defenses: [evading, blocking]
      white: {label: Miss}
      green: {label: Take, text: The item is yours unless its holder is stronger than you.}
      yellow: {label: Grab, text: "The item is yours, however strong its holder."}
      red: {label: Break, text: "The item is yours, and you may at once run with it, use it or try to break it."}
    - name: escaping
      aliases: [escape]
      title: Escaping
      summary: Getting out of a hold.
      white: {label: Miss, text: You are still held.}
      green: {label: Miss, text: You are still held.}
      yellow: {label: Escape, hold: broken, text: You are free and may move at half speed.}
      red: {label: Reverse, hold: broken, extra_action: true, text: "You are free, and may move at half speed, grapple your captor or take another action at -2CS."}
    - name: charging
      aliases: [charge]
      title: Charging
      summary: Running or flying into a target. The run-up adds to the column and the damage.
      harm: physical
      damage: equal to the higher of Endurance and armor
      defenses: [dodging]
      white: {label: Miss, text: You carry on for at least half your speed.}
      green: {label: Hit, hit: true}
      yellow: {label: Hit, hit: true, calls: [slam]}
      red: {label: Hit, hit: true, calls: [slam, stun]}
    - name: dodging
      aliases: [dodge]
      title: Dodging
      summary: Works against ranged attacks and charges. You move at half speed, cannot charge, and have one other action.
      white: {label: No effect}
      green: {label: Dodge, attacker_shift: -2}
      yellow: {label: Dodge, attacker_shift: -4}
      red: {label: Dodge, attacker_shift: -6}
    - name: evading
      aliases: [evade]
      title: Evading
      summary: Works against one opponent, hand to hand. You make no attack this turn.
      white: {label: Automatic hit, exposed: true, text: Your opponent's white result counts as green.}
      green: {label: Evade, avoids: true, text: The attack misses.}
      yellow: {label: Evade, avoids: true, text: The attack misses., counter: 1}
      red: {label: Evade, avoids: true, text: The attack misses., counter: 2}
    - name: blocking
      aliases: [block]
      title: Blocking
      summary: Strength serves as armor, but not against shots, energy or charges. You do nothing else this turn.
      white: {label: Block, armor_shift: -6}
      green: {label: Block, armor_shift: -4}
      yellow: {label: Block, armor_shift: -2}
      red: {label: Block, armor_shift: 1}
    - name: catching
      aliases: [catch]
      title: Catching
      summary: Taking hold of something thrown, shot or falling.
      white: {label: Automatic hit, exposed: true, text: The object strikes you. A falling one counts as a charge.}
      green: {label: Miss, attacker_shift: 1}
      yellow: {label: Damaging catch, avoids: true, text: "You catch it, but it takes damage as if you had attacked it."}
      red: {label: Catch, avoids: true, text: You catch it unharmed.}
  charge: {shift_per_area: 1, most_shift: 3, damage_per_area: 2}
  checks:
    - name: stun
      title: Stun check
      ability: endurance
      needs: yellow
      white: {label: Stunned, out_dice: 1}
      green: {label: Dazed, lost_turns: 1}
      yellow: {label: No effect}
      red: {label: No effect}
    - name: slam
      title: Slam check
      ability: endurance
      needs: red
      white: {label: Grand slam, grand_slam: true}
      green: {label: Slammed, knockback: 1}
      yellow: {label: Staggered, text: "Out of arm's reach, but in the same area."}
      red: {label: No effect}
    - name: kill
      title: Kill check
      ability: endurance
      white: {label: Dying, dying: true}
      green: {label: Dying if edged or shot, dying_if_lethal: true}
      yellow: {label: No effect}
      red: {label: No effect}
    - name: rally
      title: Check to stop dying
      summary: A dying character can buy this with Karma.
      ability: endurance
      white: {label: Still dying}
      green: {label: Stable, text: "No longer dying, but still unconscious."}
      yellow: {label: Stable, text: "No longer dying, but still unconscious."}
      red: {label: Stable, text: "No longer dying, but still unconscious."}
    - name: disability
      title: Disability check
      summary: Made for each physical ability at risk when Endurance falls to Shift 0.
      white: {label: Disabled, text: "The ability drops a rank, and only advancement brings it back."}
      green: {label: No effect}
      yellow: {label: No effect}
      red: {label: No effect}
    - name: change-action
      title: Changing action
      summary: Made before anyone acts, to do something other than what was declared.
      ability: agility
      needs: yellow
      white: {label: No change, text: The declared action stands.}
      green: {label: No change, text: The declared action stands.}
      yellow: {label: Changed, text: Your other FEATs this turn take the Changed action shift.}
      red: {label: Changed, text: Your other FEATs this turn take the Changed action shift.}
    - name: burst
      title: Burst of speed
      summary: A sprint beyond what Endurance allows.
      ability: strength
      needs: yellow
      white: {label: Trip, text: You stumble and lose control.}
      green: {label: No gain}
      yellow: {label: Burst, extra_areas: 1}
      red: {label: Burst, extra_areas: 1}
    - name: exhaustion-1
      title: Exhaustion, first check
      summary: Made after moving for as many turns as the Endurance number.
      ability: endurance
      white: {label: Winded, rest_dice: 1}
      green: {label: Keep going, text: You can move for as long again.}
      yellow: {label: Keep going, text: You can move for as long again.}
      red: {label: Keep going, text: You can move for as long again.}
    - name: exhaustion-2
      title: Exhaustion, second check
      summary: Made after the second stretch of moving.
      ability: endurance
      needs: yellow
      white: {label: Winded, rest_dice: 2}
      green: {label: Winded, rest_dice: 2}
      yellow: {label: Keep going, text: You can move for as long again.}
      red: {label: Keep going, text: You can move for as long again.}
    - name: exhaustion-3
      title: Exhaustion, third check
      summary: Made after the third stretch of moving. There is no fourth check.
      ability: endurance
      needs: red
      white: {label: Winded, rest_dice: 3}
      green: {label: Winded, rest_dice: 3}
      yellow: {label: Winded, rest_dice: 3}
      red: {label: Keep going, text: "You can move for one last stretch, and must then rest or fall."}
  initiative:
    - {from: 0, modifier: 0}
    - {from: 11, modifier: 1}
    - {from: 21, modifier: 2}
    - {from: 31, modifier: 3}
    - {from: 41, modifier: 4}
    - {from: 51, modifier: 5}
    - {from: 76, modifier: 6}
  health:
    recovery_turns: 10
    care_multiplier: 2
    hold_on_karma: 50
    extra_check_karma: 200
    disability_above: Good
    tireless: Unearthly
  karma:
    per_point: 5
    least: 10
  crimes:
    - {name: Violent crime, stop: 30, arrest: 15, commit: -60, permit: -15}
    - {name: Destructive crime, stop: 20, arrest: 10, commit: -40, permit: -10}
    - {name: Theft, stop: 10, arrest: 5, commit: -20, permit: -5}
    - {name: Robbery, stop: 20, arrest: 10, commit: -40, permit: -10}
    - {name: Misdemeanor, stop: 5, arrest: 5, commit: -10, permit: -5}
    - {name: National offense, stop: 20, arrest: 10, commit: -40, permit: -10}
    - {name: Local conspiracy, stop: 30, arrest: 15, commit: -60, permit: -15}
    - {name: National conspiracy, stop: 40, arrest: 20, commit: -80, permit: -20}
    - {name: Global conspiracy, stop: 50, arrest: 25, commit: -100, permit: -25}
    - {name: Other crime, stop: 15, arrest: 5, commit: -10, permit: -5}
  awards:
    - {name: Rescue, amount: 20, per: People saved, most: 100}
    - {name: Defeated a foe, amount: 1, per: Foe's highest rank number, least: 26, summary: Only a foe with a rank of Remarkable or better counts.}
    - {name: Kept a commitment, amount: 5}
    - {name: Weekly award, amount: 1, per: Points, most: 10, summary: For seeing to a job and a home life.}
    - {name: Charity appearance, amount: 1, per: Popularity, most: 20, summary: Once a week at most.}
    - {name: "Act of charity, automatic FEAT", amount: 10}
    - {name: "Act of charity, green FEAT", amount: 20}
    - {name: "Act of charity, yellow FEAT", amount: 30}
    - {name: "Act of charity, red FEAT", amount: 40}
    - {name: Small donation, amount: 10, summary: One that needs no Resource FEAT.}
    - {name: Large donation, amount: 1, per: Rank number of the Resource FEAT}
    - {name: Good role-playing, amount: 1, per: Points, most: 10}
    - {name: Stumped the judge, amount: 1, per: Points, most: 15}
    - {name: Made the table laugh, amount: 5}
    - {name: Public defeat, amount: -40}
    - {name: Private defeat, amount: -20}
    - {name: Property damage, amount: -5, per: Areas damaged}
    - {name: Missed a commitment, amount: -10}
    - {name: Left a commitment early, amount: -5}
    - {name: Used negative Popularity, amount: -1, per: Points of Popularity below 0}
    - {name: Noble death, amount: -50, summary: Someone gave their life for others.}
    - {name: Mysterious death, amount: -50, summary: "Someone seems to have died, but no body was found."}
    - {name: Self-destruction, amount: -50, summary: A foe died by their own doing.}
    - {name: Killed or allowed a death, lose_all: true, summary: The advancement fund is not touched.}
  advancement:
    ability: {multiplier: 10, fee: 400}
    power: {multiplier: 20, fee: 500}
    resources: {multiplier: 10, fee: 200}
    popularity: {multiplier: 10, fee: 0, note: Takes a well-publicized act of charity within the last three weeks.}
    new_power: {base: 3000, per_point: 40}
    new_contact: {base: 500, per_point: 10}
    new_talent: {from_npc: 1000, from_player: 2000}
    discounts:
      - {name: Student, from_npc: 800, from_player: 1000}
      - {name: Languages, only: Languages, from_npc: 500, from_player: 500}
    stunt_karma: 100
    stunts:
      - {from: 0, needs: red}
      - {from: 1, needs: yellow}
      - {from: 4, needs: green}
      - {from: 11, needs: automatic}
npc_types:
  - name: bystander
    summary: Someone who was only passing by.
    origins: [Normal Human]
    ranks: Poor to Good
    abilities: {fighting: Feeble to Typical, strength: Poor to Typical}
    resources: Poor to Good
    talents:
      count: 1
      from: [Artist, Performer, Trivia, Languages, First Aid, Repair/Tinkering, Computers, Journalism, Law, Charisma, Knowledge, Streetwise, Tech, Trade, Vehicles]
    motives:
      - Is late for a job interview.
      - Wants a photograph, and keeps edging closer.
      - Will not leave without the dog.
      - Saw everything, and has most of it wrong.
      - Is about to do something brave and unhelpful.
      - Only wants to know who is paying for the car.
  - name: thug
    summary: Hired muscle with no powers and one weapon.
    origins: [Normal Human]
    ranks: Poor to Typical
    abilities: {fighting: Typical to Excellent, agility: Typical to Good, strength: Typical to Good, endurance: Typical to Good}
    resources: Feeble to Poor
    kits:
      - {talents: [Guns, Personal Weaponry], equipment: [Pistol]}
      - {talents: [Guns, Personal Weaponry], equipment: [Pistol]}
      - {talents: [Guns, Personal Weaponry], equipment: [Shotgun]}
      - {talents: [Sharp Weapons, Brawling/Blades], equipment: [Knife]}
      - {talents: [Blunt Weapons, Brawling/Blades], equipment: [Crowbar]}
      - {talents: [Blunt Weapons, Brawling/Blades], equipment: [Club]}
    talents: {count: 0 to 1, from: [Wrestling, Martial Arts B, Sleight of Hand, Streetwise, Vehicles, Brawling/Blades]}
    motives:
      - Was told that this would be an easy night.
      - Runs as soon as the boss is out of sight.
      - Wants to be noticed by someone higher up.
      - Is on parole, and cannot afford to be caught.
      - Has been knocked out by three heroes, and is proud of it.
      - Will talk for a sandwich and a ride home.
      - Has not been paid in a month.
      - Picks on the smallest person in the room.
  - name: police
    summary: A patrol officer or a detective.
    origins: [Normal Human]
    ranks: Typical to Good
    abilities: {fighting: Good to Excellent, psyche: Poor to Good}
    resources: Typical
    popularity: 2
    kits:
      - {talents: [Law-Enforcement, Personal Weaponry], equipment: [Pistol, Nightstick]}
      - {talents: [Law-Enforcement, Personal Weaponry], equipment: [Pistol, Nightstick]}
      - {talents: [Law-Enforcement, Personal Weaponry], equipment: [Pistol, Shotgun, Flak Vest]}
    talents: {count: 0 to 1, from: [Detective/Espionage, First Aid, Blunt Weapons, Wrestling, Streetwise, Vehicles, Brawling/Blades]}
    contacts: {count: 1, from: [Law-Enforcement]}
    motives:
      - Has eleven days to go until the pension.
      - Thinks that masks belong in a cell, whichever side they are on.
      - Wants a detective's badge very badly.
      - Cannot let go of one unsolved case.
      - Takes an envelope every Friday, and hates it.
      - Knows everyone on the beat by name.
  - name: soldier
    summary: A trained and well-armed member of a regular force.
    origins: [Normal Human]
    ranks: Typical to Good
    abilities: {fighting: Good to Excellent, agility: Good to Excellent, endurance: Good to Excellent}
    resources: Poor to Typical
    kits:
      - {talents: [Guns, Military, Personal Weaponry], equipment: [Assault Rifle, Knife, Flak Vest]}
      - {talents: [Guns, Military, Personal Weaponry], equipment: [Assault Rifle, Knife, Flak Vest]}
      - {talents: [Marksman, Military, Personal Weaponry], equipment: [Rifle, Pistol]}
      - {talents: [Marksman, Military, Heavy Weaponry], equipment: [Machine Gun, Flak Vest]}
    talents: {count: 0 to 1, from: [First Aid, Martial Arts B, Pilot, Repair/Tinkering, Brawling/Blades, Vehicles, Primal, Medical]}
    motives:
      - Leaves nobody behind, whatever the orders.
      - Enlisted to pay for college.
      - Has begun to doubt the colonel.
      - Is the last of an earlier squad.
      - Follows orders to the letter, and no further.
  - name: agent
    summary: A spy or a government operative.
    origins: [Normal Human]
    ranks: Typical to Excellent
    abilities: {fighting: Good to Excellent, agility: Good to Excellent, strength: Typical to Good, intuition: Good to Excellent}
    resources: Typical to Excellent
    kits:
      - {talents: [Detective/Espionage, Guns, Personal Weaponry], equipment: [Pistol]}
      - {talents: [Detective/Espionage, Guns, Personal Weaponry], equipment: [Pistol, Stun Pistol]}
      - {talents: [Detective/Espionage, Guns, Personal Weaponry], equipment: [Sub-Machine Gun, Flak Vest]}
    talents:
      count: 1 to 2
      from: [Martial Arts A, Martial Arts B, Languages, Computers, Electronics, Pilot, Sleight of Hand, Resist Domination, Charisma, Streetwise, Vehicles, Tech, Brawling/Blades]
    contacts: {count: 0 to 1, from: [National, Other National, International]}
    motives:
      - Reports to two agencies, and is loyal to a third.
      - Has been undercover too long to want to come back.
      - Keeps a file on every hero, just in case.
      - Is hunting the mole who blew the last mission.
      - Has orders that the rest of the team has not seen.
  - name: ninja
    summary: A silent killer, quick and lightly built.
    origins: [Normal Human]
    ranks: Typical to Good
    abilities: {fighting: Excellent to Remarkable, agility: Excellent to Remarkable, endurance: Good to Excellent, intuition: Good to Excellent}
    resources: Poor to Typical
    kits:
      - {talents: [Oriental Weapons, Martial Arts B, Brawling/Blades], equipment: [Katana, Throwing Stars]}
      - {talents: [Oriental Weapons, Martial Arts E, Brawling/Blades], equipment: [Dagger, Throwing Stars]}
      - {talents: [Bows, Sharp Weapons, Brawling/Blades], equipment: [Longbow, Katana]}
    talents: {count: 1 to 2, from: [Acrobatics, Tumbling, Martial Arts A, Martial Arts D, Trance, Primal, Streetwise, Weird]}
    motives:
      - Failed the clan once, and will not be allowed to twice.
      - Seeks one opponent who is worth the trouble.
      - Has not spoken in nine years.
      - Is working off a parent's debt to the school.
      - Secretly spares anyone who asks politely.
  - name: scientist
    summary: A researcher to rescue, consult or stop.
    origins: [Normal Human]
    ranks: Poor to Typical
    abilities: {fighting: Feeble to Poor, reason: Excellent to Incredible, intuition: Typical to Excellent, psyche: Typical to Good}
    resources: Typical to Excellent
    kits:
      - {talents: [Physics, Knowledge]}
      - {talents: [Chemistry, Knowledge]}
      - {talents: [Biology, Knowledge]}
      - {talents: [Genetics, Knowledge]}
      - {talents: [Electronics, Knowledge]}
    talents: {count: 1 to 2, from: [Scientific Skills, Engineering, Medicine, Repair/Tinkering, Tech, Medical, Starships]}
    contacts: {count: 1, from: [Scientific]}
    motives:
      - Needs only one more test subject.
      - Was laughed out of the academy, and was right.
      - Will take funding from anybody.
      - Is trying to undo an old experiment before anyone finds out.
      - Would rather take notes than take cover.
  - name: henchman
    summary: A villain's uniformed trooper, with one modest power or gadget.
    origins: [Altered Human, High Technology, Mutant, Mutant - Induced, Cyborg - Mechanically Augmented]
    ranks: Poor to Good
    abilities: {fighting: Good to Excellent, agility: Typical to Excellent, strength: Typical to Excellent, endurance: Good to Excellent}
    resources: Poor to Typical
    popularity: -2
    powers:
      count: 1
      ranks: Good to Excellent
      attacks: true
      from: [Energy Emission, Natural Weaponry, Missile Creation, Webcasting, Spray, Distance Attacks, Claws, Energy Touch]
    kits:
      - {talents: [Guns, Personal Weaponry], equipment: [Laser Pistol]}
      - {talents: [Guns, Personal Weaponry], equipment: [Sub-Machine Gun]}
      - {talents: [Blunt Weapons, Brawling/Blades], equipment: [Staff, Flak Vest]}
    talents: {count: 0 to 1, from: [Martial Arts B, Wrestling, Pilot, Repair/Tinkering, Vehicles, Streetwise, Tech]}
    motives:
      - Believes every word of the boss's speeches.
      - Is in it for the dental plan.
      - Has worked for five villains, and has opinions.
      - Dreams of a costume with no number on it.
      - Knows where the self-destruct switch is.
  - name: lieutenant
    summary: A gang's second in command, and a match for one hero.
    origins: [Altered Human, Altered Human, Mutant, Mutant, High Technology, Robot, Mutant - Induced, Mutant - Random, Modified Human - Muscular, Cyborg - Exoskeleton, Android]
    ranks: Typical to Excellent
    abilities: {fighting: Excellent to Incredible, agility: Good to Remarkable, strength: Good to Remarkable, endurance: Excellent to Remarkable}
    resources: Typical to Good
    popularity: -5
    powers:
      count: 2
      ranks: Excellent to Incredible
      attacks: true
      from: [Energy Emission, Fighting, Body Armor, Armor Skin, Force Field, Reflection, Missile Creation, Webcasting, Spray, Hyper-Speed, Hyper-Leaping, Spiderclimb, True Flight, Rocket, Invisibility, Growth, Elongation, Phasing, Stealth, Danger Sense, Regeneration, Distance Attacks, Body Alterations/Offensive, Flight, Leaping, Wall-Crawling, Lightning Speed, Force Field Generation]
    kits:
      - {talents: [Guns, Personal Weaponry], equipment: [Sub-Machine Gun]}
      - {talents: [Sharp Weapons, Brawling/Blades], equipment: [Sword]}
      - {talents: [Martial Arts B, Brawling/Blades]}
    talents: {count: 1 to 2, from: [Crime, Military, Leadership, Wrestling, Martial Arts E, Streetwise, Charisma, Vehicles]}
    motives:
      - Is waiting for the boss to make one mistake.
      - Owes the boss a life, and means to repay it.
      - Looks after the crew, and takes their injuries personally.
      - Does the real planning, and gets none of the credit.
      - Wants a rematch with one hero in particular.
  - name: street-villain
    summary: A costumed crook who robs banks.
    origins: [Altered Human, Altered Human, Mutant, Mutant, High Technology, Robot, Mutant - Induced, Mutant - Random, Modified Human - Muscular, Cyborg - Exoskeleton, Android]
    ranks: Typical to Excellent
    abilities: {fighting: Good to Remarkable, agility: Good to Remarkable, endurance: Good to Remarkable}
    resources: Poor to Good
    popularity: -5
    powers: {count: 1 to 3, ranks: Good to Remarkable, attacks: true, from: [Energy Emission, Fighting, Body Armor, Armor Skin, Force Field, Reflection, Missile Creation, Webcasting, Spray, Hyper-Speed, Hyper-Leaping, Spiderclimb, True Flight, Rocket, Invisibility, Growth, Elongation, Phasing, Stealth, Danger Sense, Regeneration, Distance Attacks, Body Alterations/Offensive, Flight, Leaping, Wall-Crawling, Lightning Speed, Force Field Generation]}
    talents:
      count: 1 to 2
      from: [Crime, Martial Arts B, Wrestling, Acrobatics, Sleight of Hand, Repair/Tinkering, Thrown Objects, Streetwise, Brawling/Blades, Vehicles, Tech]
    contacts: {count: 0 to 1, from: [Crime]}
    motives:
      - Wants one score big enough to retire on.
      - Cannot resist leaving a clue.
      - Is tired of being called second-rate.
      - Needs money for a cure that may not exist.
      - Robs only the firm that caused the accident.
      - Is auditioning for a place in a bigger outfit.
  - name: villain
    summary: A threat to a city, and a hard fight for a team.
    origins: [Altered Human, Altered Human, Mutant, Mutant, High Technology, Robot, Alien, Wizard, Mutant - Induced, Mutant - Random, Android, Humanoid Race, Cyborg - Mechanical Body, Angel/Demon (Demon), Mineral, Energy]
    ranks: Good to Incredible
    abilities: {fighting: Excellent to Incredible, strength: Good to Amazing, endurance: Remarkable to Amazing}
    resources: Good to Remarkable
    popularity: -15
    powers: {count: 3 to 5, ranks: Remarkable to Monstrous, attacks: true}
    talents:
      count: 1 to 3
      from: [Fighting Skills, Crime, Military, Engineering, Physics, Genetics, Occult Lore, Resist Domination, Brawling/Blades, Charisma, Knowledge, Streetwise, Tech, Weird]
    contacts: {count: 0 to 2, from: [Crime, Business World, Military, Other National, Occult Lore]}
    motives:
      - Will make the city feel what it did.
      - Believes that the strong should rule, and is keen to be measured.
      - Is trying to bring someone back, at any price.
      - Was a hero once, and remembers who turned away.
      - Needs a rare fuel to stay alive.
      - Wants to be feared, having failed at being loved.
  - name: mastermind
    summary: The brain and the money behind it all.
    origins: [Altered Human, Mutant, High Technology, High Technology, Wizard, Mutant - Random, Cyborg - Mechanical Body]
    ranks: Typical to Excellent
    abilities: {reason: Remarkable to Amazing, intuition: Excellent to Incredible, psyche: Excellent to Amazing}
    resources: Incredible to Monstrous
    popularity: -20
    powers:
      count: 0 to 3
      ranks: Remarkable to Amazing
      from: [Mind Control, Hypnotic Control, Hypnotic Voice, Emotion Control, Mind Blast, Telepathy, Telekinesis, Illusion-Casting, Hyper-Invention, Total Memory, Precognition, Machine Animation, Force Field, "Resist: Mental", Teleport Self, Weakness Detection, Psionic Attack, Image Generation, Force Field Generation, Psi-Screen, Computer Links, Teleportation]
    kits:
      - {talents: [Leadership, Business/Finance, Privilege], equipment: [Pistol]}
      - {talents: [Leadership, Engineering, Privilege], equipment: [Laser Pistol]}
      - {talents: [Leadership, Crime, Privilege], equipment: [Stun Pistol]}
    talents:
      count: 1 to 2
      from: [Law, Psychiatry, Computers, Genetics, Physics, Occult Lore, Resist Domination, Charisma, Knowledge, Tech, Trade]
    contacts: {count: 2 to 3, from: [Crime, Business World, Law, Local, State, National, Other National]}
    motives:
      - Could run the world better, and has the figures to prove it.
      - Is buying the city one official at a time.
      - Needs the heroes to win this round.
      - Wants a worthy heir, and is testing candidates.
      - Has foreseen a catastrophe, and will do anything to prevent it.
      - Cannot bear for a plan to go unadmired.
  - name: cosmic
    summary: A power from beyond the stars, to be outwitted and not outfought.
    origins: [Cosmic Entity, Deity, Alien]
    ranks: Monstrous to Shift X
    abilities: {strength: Unearthly to Shift Z, endurance: Shift X to Class 1000, psyche: Unearthly to Shift Y}
    resources: Unearthly to Class 1000
    powers:
      count: 5 to 8
      ranks: Unearthly to Class 1000
      attacks: true
      from: [Energy Emission, Energy Control, Matter Conversion, Matter Control, Cosmic Awareness, True Invulnerability, Force Field, Reality Alteration, Self-Sustenance, Telepathy, Telekinesis, True Flight, Gateway, Time Travel, Growth, Lifeform Creation, Energy Generation, Body Armor, Life Support, Immortality, Flight, Teleportation, Dimensional Travel]
    talents: {count: 1 to 2, from: [Physics, Genetics, Occult Lore, Languages, Knowledge, Starships, Weird]}
    motives:
      - Has come to judge the planet, and is open to argument.
      - Collects the last member of each species.
      - Is keeping a promise made before the sun was lit.
      - Has not noticed that anyone lives here.
      - Is bored, and proposes a game.
      - Is running from something larger.
labels: {origin: Kind of being, talent: Trait}
creation:
  assign: [Excellent, Good, Good, Good, Typical, Typical, Poor]
  talent_picks: 3
  free_equipment: true
origins:
  - name: Normal Human
    summary: A person, however well trained.
    effects: [{max_rank: Excellent}]
  - name: High Technology
    aliases: [High Tech, Hi-Tech]
    summary: A person whose gear does what flesh cannot.
    effects: [{max_rank: Remarkable}]
  - name: Mutant
    summary: Born with something more than human.
    effects: [{max_rank: Amazing}]
  - name: Altered Human
    summary: Made more than human by accident or design.
    effects: [{max_rank: Amazing}]
  - name: Robot
    summary: A mind in a manufactured body.
    effects: [{max_rank: Monstrous}]
  - name: Alien
    summary: A native of some other world.
    effects: [{max_rank: Monstrous}]
  - name: Cosmic Entity
    summary: A god, an elder thing or a force of nature with a will.
    effects: [{max_rank: Class 5000}]
