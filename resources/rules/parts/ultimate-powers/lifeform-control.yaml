powers:
  - name: Biophysical Control
    class: Lifeform Control
    roll: 01-14
    slots: 2
    summary: "Rules living bodies in one chosen way: healing, regrowing, reviving, aging, decaying or disrupting."
    against: Endurance
    epithets: [Surgeon, Remedy, Marrow, Suture]
  - name: Bio-Vampirism
    class: Lifeform Control
    roll: 15
    slots: 2
    summary: Feeds on blood or flesh to heal and grow stronger, and weakens without it.
    against: Endurance
    epithets: [Lamprey, Sanguine, Bloodletter]
  - name: Body Transformation - Others
    class: Lifeform Control
    roll: 16-18
    summary: Turns a living target into another substance, such as stone or glass, for a time.
    against: Endurance
    epithets: [Basilisk, Cockatrice, Statuary]
  - name: Emotion Control
    class: Lifeform Control
    roll: 19-26
    summary: Fills targets with a feeling, such as fear, love or despair, and they act on it.
    against: Intuition
    ranged: true
    epithets: [Heartstring, Swoon, Panic, Mood]
  - name: Exorcism
    class: Lifeform Control
    roll: 27-32
    summary: Frees a victim from possession or mind control, and drives the intruder out.
    against: the controller's rank
    ranged: true
    epithets: [Bell, Censer, Absolver]
  - name: Force Field vs. Hostiles
    class: Lifeform Control
    roll: 33-34
    summary: Raises a barrier that lets friends pass and holds back anyone who means harm, though not their missiles.
    against: Psyche
    epithets: [Sanctuary, Doorman, Truce]
  - name: Forced Reincarnation
    class: Lifeform Control
    roll: 35
    summary: Catches a spirit that has no body and binds it into a new one.
    against: Psyche
    ranged: true
    epithets: [Ferryman, Midwife, Wheel]
  - name: Grafting
    class: Lifeform Control
    roll: 36-39
    slots: 2
    summary: Joins living parts from different bodies by surgery, and they take and work.
    epithets: [Patchwork, Sawbones, Splice]
  - name: Hypnotic Control
    class: Lifeform Control
    roll: 40-51
    summary: Puts a target in a trance and plants orders, to be carried out now or later.
    against: Psyche
    ranged: true
    epithets: [Mesmer, Pendulum, Spiral, Trance]
  - name: Mind Control
    class: Lifeform Control
    roll: 52-60
    slots: 2
    summary: Takes command of a target's mind, and the victim obeys until it breaks free.
    against: Psyche
    ranged: true
    epithets: [Marionette, Thrall, Overseer, Tyrant]
  - name: Mind Transferral
    class: Lifeform Control
    roll: 61-62
    slots: 2
    summary: Moves minds between bodies, the character's own or other people's.
    against: Psyche
    ranged: true
    epithets: [Switcheroo, Tenant, Cuckoo]
  - name: Neural Manipulation
    class: Lifeform Control
    roll: 63-65
    summary: Tampers with a target's nerves to cause numbness, pain, spasms or paralysis.
    against: Endurance
    ranged: true
    epithets: [Synapse, Twitch, Nerve]
  - name: Plague Carrier
    class: Lifeform Control
    roll: 66
    summary: Carries diseases without harm and infects others at will.
    against: Endurance
    resists: disease
    epithets: [Fever, Miasma, Contagion, Blight]
  - name: Plant Control
    class: Lifeform Control
    roll: 67-69
    summary: "Makes nearby plants move and obey: vines bind, roots trip and branches strike."
    attack: grappling
    ranged: true
    epithets: [Bramble, Briar, Creeper, Thicket]
  - name: Plant Growth
    class: Lifeform Control
    roll: 70-71
    summary: Makes seeds and plants grow to full or giant size in moments.
    ranged: true
    epithets: [Bloom, Harvest, Beanstalk, Sprout]
  - name: Sense Alteration
    class: Lifeform Control
    roll: 72-80
    summary: Dulls, sharpens or scrambles what a target sees, hears and feels.
    against: Psyche
    ranged: true
    epithets: [Blindfold, Kaleidoscope, Muddle]
  - name: Shapechange - Others
    class: Lifeform Control
    roll: 81-83
    slots: 2
    summary: Forces a target into another shape, such as an animal's. Its mind stays its own.
    against: Psyche
    epithets: [Enchanter, Menagerie, Fable]
  - name: Sleep - Induced
    class: Lifeform Control
    roll: 84-89
    summary: Puts targets into a deep sleep from which noise alone will not wake them.
    against: Endurance
    ranged: true
    epithets: [Lullaby, Slumber, Poppy, Nod]
  - name: Spirit Storage
    class: Lifeform Control
    roll: 90
    summary: Traps bodiless spirits in a world inside the character, and can question them there.
    against: Psyche
    ranged: true
    epithets: [Reliquary, Urn, Lantern]
  - name: Summoning
    class: Lifeform Control
    roll: 91-95
    summary: Calls a creature from another dimension, which obeys if its will is overcome.
    against: Psyche
    epithets: [Conjurer, Beckoner, Pentacle]
  - name: Undead Control
    class: Lifeform Control
    roll: 96-00
    summary: Commands zombies, vampires and other walking dead.
    against: Psyche
    ranged: true
    epithets: [Sexton, Gravedigger, Dirge]
