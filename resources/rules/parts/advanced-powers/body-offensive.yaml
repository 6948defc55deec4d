powers:
  - name: Extra Body Parts
    class: Body Alterations/Offensive
    roll: 1-3
    summary: Has more arms, legs or eyes than usual, or a tail or wings, and the knack of using them.
    epithets: [Centipede, Octopod, Chimera]
    rules:
      - The player chooses how many.
    variant_label: Parts
    variants:
      - {name: Arms, links: {bonus: [Extra Attacks]}}
      - {name: Legs, links: {bonus: [Lightning Speed]}}
      - name: Grasping tail
        summary: Serves as a hand, at full Agility.
        links: {bonus: [Climbing]}
      - name: Wings
        summary: The Flight that they bring starts one rank higher.
        links: {bonus: [Flight], bonus_shift: 1}
      - name: Fighting tail
        summary: Strikes harder than a fist, but is no help in climbing.
        attack: blunt
        damage: number of strength +1CS
      - name: Eyes or other organs
        links:
          bonus_one_of: [Enhanced Senses, Emotion Detection, Energy Detection, Magic Detection, Magnetic Detection, Mutant Detection, Psionic Detection, Astral Detection]
      - name: Claws
        summary: The Claws that they bring have +1CS material strength.
        links: {bonus: [Claws]}
      - name: Spines
        summary: The Projectile Missile that they bring starts one rank higher.
        links: {bonus: [Projectile Missile], bonus_shift: 1}
  - name: Extra Attacks
    class: Body Alterations/Offensive
    roll: 4
    rank_of: {ability: fighting, shift: 1}
    summary: Is rolled in place of Fighting to make several attacks in a turn. It starts one rank above Fighting.
    epithets: [Flurry, Drumroll, Windmill]
    rules:
      - A failed roll brings no penalty, and leaves the usual single attack.
    rolled_for: [multiple attacks]
  - name: Energy Touch
    class: Body Alterations/Offensive
    roll: 5
    summary: A touch delivers a jolt that hurts or stuns, and carries through metal and water.
    epithets: [Joybuzzer, Stingray, Spark]
    rules:
      - A Bullseye counts as a Stun. Damage and color can be held back. Everyone in contact with the same conductor is struck.
    attack: energy
    rolled_on: rank of fighting
    damage_kind: electricity
    range: touch
    links: {bonus: [Resistance to Electricity]}
  - name: Paralyzing Touch
    class: Body Alterations/Offensive
    roll: 6
    summary: A touch puts the target out for 1 to 10 turns. It cannot be switched off.
    epithets: [Curare, Standstill, Manowar]
    rules:
      - Works on anyone touched, friend or foe. The user has no immunity to such a touch.
    attack: blunt
    damage: 0
    range: touch
    against: Endurance
    causes: unconscious
    lasts: d10
  - name: Claws
    class: Body Alterations/Offensive
    roll: 7-8
    limitation_shift: 0
    summary: Cuts with claws of its rank in material strength. A limitation adds 2CS to that strength, not to damage.
    epithets: [Sickle, Rake, Fang, Barb]
    rules:
      - Damage and color cannot be held back.
      - A Strength FEAT shreds an object or artificial armor, matching {rank} claws against its material. Natural armor and force fields are safe.
    attack: edged
  - name: Rotting Touch
    class: Body Alterations/Offensive
    roll: 9
    summary: A touch decays wood, cloth, flesh and anything else that once lived.
    epithets: [Mildew, Canker, Blight]
    rules:
      - Destroys organic material or natural Body Armor with a FEAT at {rank} against its strength.
    attack: blunt
    damage_kind: corrosion
    range: touch
  - name: Corrosive Touch
    class: Body Alterations/Offensive
    roll: 10
    summary: A touch eats through metal, stone and plastic, and burns flesh less badly.
    epithets: [Rust, Etcher, Tarnish]
    rules:
      - Destroys inorganic material or artificial Body Armor with a FEAT at {rank} against its strength. Wood and cloth suffer only as flesh does.
    attack: blunt
    damage: number -3CS
    damage_kind: corrosion
    range: touch
  - name: Health-Drain Touch
    class: Body Alterations/Offensive
    slots: 2
    summary: A touch takes its rank number in Health from the target and heals the character by as much.
    epithets: [Lamprey, Siphon, Wither]
    rules:
      - Health beyond the user's full total is wasted. A victim brought to 0 makes an Endurance FEAT or starts dying.
      - Giving the user's own Health to another is a stunt.
    attack: blunt
    drains: true
    range: touch
  - name: Blinding Touch
    class: Body Alterations/Offensive
    summary: A touch that scores a Stun or a Slam blinds the target for 1 to 10 turns.
    epithets: [Blindfold, Blinker, Whiteout]
    rules:
      - The target gets no roll to resist. Protected Senses, or a helmet that covers the eyes, can stop it.
    attack: blunt
    damage: 0
    causes: blinded
    lasts: d10
    on_slam_or_stun: true
    range: touch
