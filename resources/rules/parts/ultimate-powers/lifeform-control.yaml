powers:
  - name: Biophysical Control
    class: Lifeform Control
    roll: 01-14
    slots: 2
    summary: "Rules living bodies in one chosen way: healing, regrowing, reviving, aging, decaying or disrupting."
    rules:
      - Works by touch, or at -1CS for each 10 feet away and for each further target. What it does is permanent.
      - Has one form only, and most heal or deal {number} Health. Karma and Popularity are at stake when it hurts a person.
    range: touch
    links: {optional: [Biophysical Control], nemesis: [Serial Immortality, immortality]}
    variant_label: Form
    variants:
      - name: Healing
        roll: 01-24
        heals: number
        rules:
          - Once a day for each patient. Green FEAT for simple wounds and illness, yellow for organs, poison or fatal disease, red for mortal harm.
      - name: Regeneration
        roll: 25-44
        heals: number
        rules:
          - "Heals once a day for each patient: green FEAT for simple harm, yellow for grave, red for mortal."
          - Regrows a limb on green, an organ on yellow, brain or nerves on red.
      - name: Revival
        roll: 45-48
        rules:
          - Raises someone who died up to {number|day} ago. Green FEAT for a whole, fresh body, yellow if decayed, red if embalmed or in part.
      - name: Damage Transferral
        roll: 49-68
        heals: number
        rules:
          - "Heals once a day for each patient: green FEAT for simple harm, yellow for grave, red for mortal."
          - The user takes on the injury, and must mend it, at {rank}, before helping anyone else.
      - name: Decay
        roll: 69-76
        against: Endurance
        damage: number
        rules:
          - Rots flesh each turn that it is kept up, until only dust is left.
      - name: Disruption
        roll: 77-92
        against: Endurance
        damage: number
        rules:
          - The damage comes as sudden illness, and can kill.
      - name: Aging
        roll: 93-00
        against: Endurance
        rules:
          - Red on a power FEAT makes the target grow younger, yellow halts aging, and green hastens it. The usual pace is multiplied by {number}.
    epithets: [Surgeon, Remedy, Marrow, Suture]
  - name: Bio-Vampirism
    class: Lifeform Control
    roll: 15
    slots: 2
    summary: Feeds on blood or flesh to heal and grow stronger, and weakens without it.
    rules:
      - The first successful FEAT holds the victim still. The user rolls again each turn, and takes {number} Health with each success.
      - The points are split among the user's Strength, Endurance, Psyche and other powers, which each lose 1 an hour. With all at 0, the user lies dormant.
      - One failure makes that victim immune to the user for good. Stopping takes a Psyche roll, and on red the user cannot stop.
      - The user must have a weakness. A victim drained dry in such a frenzy rolls Psyche, and on red gains this power at Feeble.
    against: Psyche
    user_rolls: true
    damage: number
    damage_kind: bio-vampirism
    range: touch
    links: {bonus: [Mind Control]}
    variant_label: Weaknesses
    variants:
      - {name: One weakness}
      - {name: Two weaknesses, rank_shift: 1}
      - {name: Three weaknesses, rank_shift: 2}
      - {name: Four weaknesses, rank_shift: 3}
    epithets: [Lamprey, Sanguine, Bloodletter]
  - name: Body Transformation - Others
    class: Lifeform Control
    roll: 16-18
    summary: Turns a living target into another substance, such as stone or glass, for a time.
    rules:
      - The target stays alive, and a willing one need not resist. Each further target costs -1CS.
      - Can change just one part, which goes numb. Someone turned to liquid or gas can take any shape.
    against: Endurance
    causes: transformed
    lasts: number
    ranged: true
    variant_label: Change
    variants:
      - name: Chemical
        summary: Into another substance.
      - name: Physiological
        summary: Into an animal, a plant or life of another chemistry.
      - name: Energy
        summary: Into a field of energy that holds together.
    epithets: [Basilisk, Cockatrice, Statuary]
  - name: Emotion Control
    class: Lifeform Control
    roll: 19-26
    summary: Fills targets with a feeling, such as fear, love or despair, and they act on it.
    rules:
      - Reaches everyone in range, with one feeling at a time. It can set off or hold back a power that depends on mood.
    against: Intuition
    damage_kind: emotion
    causes: swayed
    lasts: number
    ranged: true
    whole_area: true
    variant_label: Feelings
    variants:
      - {name: Any feeling}
      - name: One feeling
        rank_shift: 2
        rules:
          - Only one chosen feeling can be caused.
    epithets: [Heartstring, Swoon, Panic, Mood]
  - name: Exorcism
    class: Lifeform Control
    roll: 27-32
    summary: Frees a victim from possession or mind control, and drives the intruder out.
    rules:
      - Breaks the hold of a weaker power on a FEAT against Typical, an equal one against Remarkable, and a stronger one against Amazing.
      - Success sends an intruder back to its own dimension. The same FEAT wards off an attempt to control the user, but only as it begins.
    ranged: true
    range: 10 feet
    epithets: [Bell, Censer, Absolver]
  - name: Force Field vs. Hostiles
    class: Lifeform Control
    roll: 33-34
    summary: Raises a barrier that lets friends pass and holds back anyone who means harm, though not their missiles.
    rules:
      - Fills its range, as a wall of {rank} material that foes must break to enter. Anyone who turns hostile inside is thrown out unhurt.
      - It stops close combat only. Machines, and minds with Mental Invisibility, walk through it.
    against: Strength
    ranged: true
    epithets: [Sanctuary, Doorman, Truce]
  - name: Forced Reincarnation
    class: Lifeform Control
    roll: 35
    summary: Catches a spirit that has no body and binds it into a new one.
    rules:
      - The body may be a newborn, clone, robot, animal or plant, or the user's own. The spirit keeps its memory, mental abilities and mental powers.
      - "While it waits for a body, roll daily against Typical: a failure leaves 10 turns before it slips away."
      - Its only ways out are death, Exorcism and a red Psyche FEAT.
    ranged: true
    epithets: [Ferryman, Midwife, Wheel]
  - name: Grafting
    class: Lifeform Control
    roll: 36-39
    slots: 2
    summary: Joins living parts from different bodies by surgery, and they take and work.
    rules:
      - Needs no equipment, and the patient neither bleeds nor needs time to recover.
      - "Power FEAT: green for minor surgery, yellow for a transplant or graft, red for the impossible, such as moving a brain."
    range: touch
    epithets: [Patchwork, Sawbones, Splice]
  - name: Hypnotic Control
    class: Lifeform Control
    roll: 40-51
    summary: Puts a target in a trance and plants orders, to be carried out now or later.
    rules:
      - Works through one chosen means, such as a gesture, song or device. An order takes a green FEAT, or red if it offends the target's morals.
      - An order can wait for a trigger, and its time runs only from then.
    against: Psyche
    damage_kind: mental
    causes: controlled
    lasts: number
    ranged: true
    epithets: [Mesmer, Pendulum, Spiral, Trance]
  - name: Mind Control
    class: Lifeform Control
    roll: 52-60
    slots: 2
    summary: Takes command of a target's mind for a time.
    rules:
      - The target must stay in range. It can be an aware puppet, an unconscious one, or left with no mind at all.
      - It can instead lift a target's Reason, Intuition or Psyche as high as {rank}, for the same time.
    against: Psyche
    damage_kind: mental
    causes: controlled
    lasts: number
    ranged: true
    epithets: [Marionette, Thrall, Overseer, Tyrant]
  - name: Mind Transferral
    class: Lifeform Control
    roll: 61-62
    slots: 2
    summary: Moves minds between bodies, the character's own or other people's.
    rules:
      - Mental abilities, talents and mental powers go with the mind. All else stays with the body. Range matters only at the moment of the switch.
      - One mind can be put into several bodies, but each extra body takes 2CS off the rank that sets how long it lasts.
    against: Psyche
    damage_kind: mental
    causes: transformed
    lasts: number
    ranged: true
    epithets: [Switcheroo, Tenant, Cuckoo]
  - name: Neural Manipulation
    class: Lifeform Control
    roll: 63-65
    summary: Tampers with a target's nerves to cause limpness, rigidity, spasms or wild overreaction.
    rules:
      - The victim stays aware, and heart and lungs are untouched. Each further target takes 1CS off the rank that sets how long it lasts.
    against: Psyche
    damage_kind: mental
    causes: paralyzed
    lasts: number
    ranged: true
    variant_label: Effect
    variants:
      - {name: Any effect}
      - name: Disruption
        rank_shift: 2
        rules:
          - Only makes the victim go numb and collapse.
      - name: Paralysis
        rank_shift: 2
        rules:
          - Only locks the victim rigid, which no drug undoes.
      - name: Seizure
        rank_shift: 2
        causes: stunned
        rules:
          - Only throws the victim into spasms.
      - name: Exaggeration
        rank_shift: 2
        causes: confused
        rules:
          - Only makes the victim's every movement go too far.
    epithets: [Synapse, Twitch, Nerve]
  - name: Plague Carrier
    class: Lifeform Control
    roll: 66
    summary: Carries diseases without harm and infects others at will.
    rules:
      - Symptoms start in 1-10 turns, and victims infect nobody else. Each further target costs -1CS.
      - "Anything worse than a common illness must first be collected: from a lab sample, or on a red FEAT from a patient, who is cured."
      - Biophysical Control or heavy antibiotics can shut the power off.
    against: Endurance
    damage_kind: disease
    causes: sickened
    lasts: number
    ranged: true
    immune: disease
    epithets: [Fever, Miasma, Contagion, Blight]
  - name: Plant Control
    class: Lifeform Control
    roll: 67-69
    summary: "Makes nearby plants move and obey: vines bind, roots trip and branches strike."
    rules:
      - Commands {number|plant} for {number|turn}. Each 10% more plants takes 1CS off the rank that sets that time.
      - They act at {rank} and make dim-witted servants and lookouts. A daisy stays the size of a daisy.
    attack: grappling
    ranged: true
    epithets: [Bramble, Briar, Creeper, Thicket]
  - name: Plant Growth
    class: Lifeform Control
    roll: 70-71
    summary: Makes seeds and plants grow to full or giant size in moments.
    rules:
      - Power FEAT against Typical with good light, soil and water, Remarkable where they are scarce, as in a city, or Unearthly with none.
      - "The plant does what its kind does, at {rank}: vines bind, thorns bar the way, pollen chokes. It dies young."
      - Works on what is growing nearby, or on seeds that the user carries.
    ranged: true
    epithets: [Bloom, Harvest, Beanstalk, Sprout]
  - name: Sense Alteration
    class: Lifeform Control
    roll: 72-80
    summary: Dulls, sharpens or scrambles what a target sees, hears and feels.
    rules:
      - Power FEAT against Typical to shut senses off, Remarkable to distort them, or Monstrous to make targets share one person's perceptions.
    against: Psyche
    causes: confused
    lasts: number
    ranged: true
    modes:
      - {name: Blind, against: Psyche, causes: blinded, lasts: number, ranged: true}
      - {name: Deafen, against: Psyche, causes: deafened, lasts: number, ranged: true}
    epithets: [Blindfold, Kaleidoscope, Muddle]
  - name: Shapechange - Others
    class: Lifeform Control
    roll: 81-83
    slots: 2
    summary: Forces a target into another shape, such as an animal's. Its mind stays its own.
    rules:
      - Any animal, plant or mineral shape will do, but the body inside works as before.
      - Sealing off the target's air, or the like, is a killing and costs Karma as one.
    against: Psyche
    causes: transformed
    ranged: true
    links: {optional: [Body Transformation - Others]}
    epithets: [Enchanter, Menagerie, Fable]
  - name: Sleep - Induced
    class: Lifeform Control
    roll: 84-89
    summary: Puts targets into a deep sleep from which noise alone will not wake them.
    rules:
      - Reaches everyone in range, and nothing wakes them while it lasts. They then sleep on for 1-10 hours, unless someone rouses them.
    against: Endurance
    causes: unconscious
    lasts: number
    ranged: true
    whole_area: true
    epithets: [Lullaby, Slumber, Poppy, Nod]
  - name: Spirit Storage
    class: Lifeform Control
    roll: 90
    summary: Traps bodiless spirits in a world inside the character, and can question them there.
    rules:
      - "Capture is a power FEAT: green if the spirit's Psyche is below {rank}, yellow if equal, red if above."
      - Only a spirit with Psyche above {rank} can escape, on a red Psyche FEAT. None can possess the user, and there is room for any number.
    against: Psyche
    user_rolls: true
    ranged: true
    epithets: [Reliquary, Urn, Lantern]
  - name: Summoning
    class: Lifeform Control
    roll: 91-95
    summary: Calls a creature from another dimension, which obeys if its will is overcome.
    rules:
      - "Calls a known being on a power FEAT: green if its Psyche is below {rank}, yellow if equal, red if above. Each further being costs -1CS."
      - One summons buys one service, and may make an enemy. Cosmic entities cannot be called.
    against: Psyche
    user_rolls: true
    epithets: [Conjurer, Beckoner, Pentacle]
  - name: Undead Control
    class: Lifeform Control
    roll: 96-00
    summary: Commands zombies, vampires and other walking dead.
    rules:
      - A green power FEAT commands mindless undead, and a red one those that think. Each new order needs a new FEAT.
      - It does nothing to the living. Exorcism, or anything that negates magic or powers, breaks it.
    ranged: true
    links: {optional: [Zombie Animation]}
    epithets: [Sexton, Gravedigger, Dirge]
