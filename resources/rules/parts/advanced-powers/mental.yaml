powers:
  - name: Telepathy
    class: Mental Powers
    roll: 1
    summary: Reads surface thoughts and speaks mind to mind. A stronger mind can shut it out.
    epithets: [Whisper, Mindreader, Murmur]
    rules:
      - Reaches anyone willing, or with Psyche below {rank of psyche}, without a roll. An unwilling mind with higher Psyche cannot be reached.
      - Equal Psyche takes a yellow FEAT at {rank}. A mind with mental powers or a screen takes red.
      - Stunts are a bolt, a Mental Probe at {rank -2CS}, and linking a Karma pool's members at half range, who then share the user's Intuition.
    ranged: true
    modes:
      - {name: Mental bolt, stunt: true, attack: energy, ranged: true}
  - name: Image Generation
    class: Mental Powers
    roll: 2
    slots: 2
    summary: Puts lifelike images into watchers' minds. Cameras and mindless machines see nothing.
    epithets: [Figment, Glamour, Phantasm, Charade]
    rules:
      - Lasts while the user concentrates and can see the image. Only a watcher who doubts it gets a roll, and a player's robot has +1CS.
      - A believer takes make-believe damage, and "death" is 1-10 turns unconscious. Nothing in the image can bear weight or move matter.
    against: Intuition
    damage_kind: emotion
    causes: swayed
    ranged: true
  - name: Telekinesis
    class: Mental Powers
    roll: 3
    summary: Lifts, holds and throws things by thought, with its rank as Strength.
    epithets: [Poltergeist, Lever, Mindhand]
    rules:
      - Counts as {rank} Strength for lifting ({lift}), throwing and wielding things.
      - Stunts are a force bolt, a force field at {rank -2CS}, and flight at {flight -1CS} for all it can lift within one area.
    ranged: true
    modes:
      - {name: Hold, attack: grappling, rolled_on: rank, ranged: true}
      - {name: Force bolt, stunt: true, attack: force, damage: number -1CS, ranged: true, range: "{range -1CS}"}
  - name: Force Field Generation
    class: Mental Powers
    roll: 4
    summary: Projects a barrier that is best against energy. One made to cover only the character is a rank higher.
    epithets: [Aegis, Barrier, Redoubt, Bubble]
    rules:
      - Falls when one turn's damage adds up to more than {number}. Force attacks count as energy, and it also bars a Psionic Attack.
    armor: all
    physical_armor: -10
    force_field: true
    variant_label: Kind of field
    variants:
      - name: Projected
        summary: Can shelter others, and can learn stunts.
        rules:
          - Covers one area. Each further area costs it 1CS, and it needs 10 points for every area then covered.
          - The blow that fells it harms no one inside, but the user makes a Psyche FEAT against that blow or is out for 1-10 turns.
          - Stunts are a missile, a cage, a grab, a cushion that stops {number} of a fall, and {number} damage inside a suit, past its armor.
          - Another rides a column of force, {levitation -2CS|story|stories} up or 6 areas along in a turn.
        ranged: true
        modes:
          - {name: Force missile, stunt: true, attack: force, damage: number -1CS, ranged: true, range: "{range -1CS}"}
          - {name: Grab, stunt: true, attack: grabbing, rolled_on: rank, ranged: true}
      - name: Personal
        summary: Covers the user alone and starts one rank higher. It can learn no stunts.
        rank_shift: 1
        rules:
          - When it falls, the user takes the rest of the damage and the blow's effects. Body Armor does not add to it.
  - name: Animal Communication and Control
    class: Mental Powers
    roll: 5
    summary: Talks with animals, and with a good roll persuades them to help.
    epithets: [Whisperer, Drover, Falconer]
    rules:
      - Talking needs no roll. A request is a Popularity FEAT made at {rank}, and on a failure the animal may attack.
      - An animal that is not a contact is Neutral at best.
    variant_label: Animals
    variants:
      - {name: All animals}
      - name: One class
        summary: Works on one broad group, such as birds or sea life, and starts one rank higher.
        rank_shift: 1
        rules:
          - Talks with the next broader group at {rank -1CS}.
      - name: One family
        summary: Works on one narrow group, such as owls, and starts two ranks higher.
        rank_shift: 2
        rules:
          - That family counts as a Friendly contact and never attacks. Talks with the rest of its class at {rank -1CS}.
      - name: One companion
        summary: Works on a single animal, who comes with the character, and starts three ranks higher.
        rank_shift: 3
        rules:
          - The companion is Friendly and never attacks. Talks with the rest of its family at {rank -1CS}.
  - name: Empathy
    class: Mental Powers
    roll: 6
    summary: Reads what others feel, though not what they think.
    epithets: [Kindred, Solace, Confidant]
    rules:
      - Reads anyone willing, or with Psyche below {rank of psyche}. Equal Psyche takes a yellow FEAT at {rank}, and a screened mind red.
      - Fails on an unwilling mind with higher Psyche, and on one with Empathy or Emotion Control. It sends nothing back.
    ranged: true
  - name: Psi-Screen
    class: Mental Powers
    roll: 7
    min_rank: {ability: psyche, shift: 1}
    summary: Guards the mind in place of Psyche, and can be stretched to cover companions.
    epithets: [Cloister, Deadbolt, Citadel]
    rules:
      - A Psyche FEAT against any mental power can be rolled at {rank}.
      - Each companion covered takes a FEAT at {rank}, and shows the user's mind to the attacker. A failure drops the whole screen for 1-10 turns.
    resists: mental
  - name: Mental Probe
    class: Mental Powers
    roll: 8
    summary: Digs through a target's memories for a particular fact.
    epithets: [Inquisitor, Delver, Confessor]
    rules:
      - Name the fact first. A target who resists is safe from probes for 24 hours.
      - Either way, the target makes a second Psyche FEAT or has -1CS Psyche for 24 hours.
    against: Psyche
    damage_kind: mental
    ranged: true
  - name: Astral Projection
    class: Mental Powers
    roll: 9
    summary: Leaves the body in a trance and flies about unseen, passing through walls.
    epithets: [Wayfarer, Silvercord, Ether]
    rules:
      - Goes anywhere in range in one turn. Going farther, or staying out over {number|turn}, makes the body roll as for a Kill result.
      - Only Astral Detection and Telepathy find the astral form, and only mental powers and force fields affect it. It can act only on the astral.
      - Crosses dimensions at {rank}; finding a given one is a Psyche FEAT. If the body dies, the user stays astral. Sensing other travelers is a stunt.
    ranged: true
  - name: Psionic Attack
    class: Mental Powers
    roll: 10
    summary: Strikes straight at a mind, to knock it out without a wound.
    epithets: [Migraine, Brainstorm, Mindspike]
    rules:
      - A target resists with Psi-Screen if it has one, or may use the rank of another mental power. Force fields work against it.
    against: Psyche
    damage_kind: mental
    causes: unconscious
    lasts: d10
    ranged: true
  - name: Mind Control
    class: Mental Powers
    slots: 2
    summary: Takes command of a target's mind, and the victim obeys until it breaks free.
    epithets: [Marionette, Thrall, Overseer, Tyrant]
    rules:
      - Once made, the hold reaches for miles. Orders must be spoken or sent by Telepathy, and the victim remembers nothing.
      - An order that would cost the victim Karma, or risk its life, allows a new roll. Only for its life can it spend Karma on that.
      - Karma won or lost by the victim's deeds goes to the user.
    against: Psyche
    damage_kind: mental
    causes: controlled
    ranged: true
    range: 1 area
    karma_cost: 10
  - name: Emotion Control
    class: Mental Powers
    slots: 2
    summary: Fills a target with a feeling, such as fear, love or doubt, and it acts on it.
    epithets: [Heartstring, Swoon, Panic, Mood]
    rules:
      - One feeling at a time, and no second dose until it fades. Robots and inhuman aliens are immune. An act that would cost Karma allows a new roll.
      - Respect makes a Friendly contact, loyalty obeys, love risks its life, fear flees, hatred attacks friends, and doubt sets Intuition at Good.
      - Pleasure idles the target for 1-10 turns, then leaves it Friendly.
    against: Intuition
    damage_kind: emotion
    causes: swayed
    lasts: d10 *10
    ranged: true
    range: same area
    variant_label: Feelings
    variants:
      - {name: Any two, summary: Starts with two feelings. Each further one is a stunt.}
      - {name: Respect only, summary: Starts two ranks higher and can learn no other., rank_shift: 2}
      - {name: Love only, summary: Starts two ranks higher and can learn no other., rank_shift: 2}
      - {name: Fear only, summary: Starts two ranks higher and can learn no other., rank_shift: 2}
      - {name: Hatred only, summary: Starts two ranks higher and can learn no other., rank_shift: 2}
      - {name: Loyalty only, summary: Starts two ranks higher and can learn no other., rank_shift: 2}
      - {name: Doubt only, summary: Starts two ranks higher and can learn no other., rank_shift: 2}
      - {name: Pleasure only, summary: Starts two ranks higher and can learn no other., rank_shift: 2}
  - name: Mechanical Intuition
    class: Mental Powers
    fixed_rank: Unearthly
    summary: Just knows how machines work. Its rank counts only for the roll to see whether an invention succeeds.
    epithets: [Wrench, Eureka, Sprocket]
    rules:
      - Whether something built or repaired works is rolled at {rank}, whatever the user's Reason, and takes no shifts. Parts cost the usual Resources.
  - name: Animal Empathy
    class: Mental Powers
    summary: Senses what animals feel, and can calm or frighten them.
    epithets: [Shepherd, Whisperer, Tamer]
    rules:
      - Reading an animal's mood takes a FEAT at {rank}, and so does changing it.
    ranged: true
  - name: Animate Drawings
    class: Mental Powers
    summary: Brings a drawing to life for 1 to 10 turns, with abilities and powers of up to this rank.
    epithets: [Sketch, Easel, Fresco, Doodle]
    rules:
      - The figure has only the powers that the picture shows in use, and no number above {number}. The judge rolls its turns in secret.
      - It vanishes early at 0 Health. The same picture then cannot be used for 24 hours.
    variant_label: Pictures
    variants:
      - {name: Any picture, summary: Even one that the user has just drawn.}
      - {name: One kind, summary: "Works on one sort, such as playing cards, and starts one rank higher.", rank_shift: 1}
  - name: Possession
    class: Mental Powers
    slots: 2
    summary: Enters a target's body and runs it from inside.
    epithets: [Tenant, Dybbuk, Squatter]
    rules:
      - Fails on anyone whose Psyche is above {rank}. No orders are needed, and only the user's own Karma can be spent.
      - The victim rolls again only when its life is in danger. Its Karma does not change, though its Popularity can suffer.
    against: Psyche
    damage_kind: mental
    causes: controlled
    ranged: true
    range: 1 area
  - name: Transferral
    class: Mental Powers
    slots: 2
    summary: Trades bodies with a target, whose mind wakes in the user's.
    epithets: [Switcheroo, Tenant, Cuckoo]
    rules:
      - Always takes a red FEAT at {rank}, whatever the target. A failure knocks the user out for 1-10 turns and bars another try for a day.
      - Reason, Intuition, Psyche, talents and mental powers go with each mind. All else stays with the body, Karma included.
    ranged: true
    range: 1 area
  - name: Precognition
    class: Mental Powers
    slots: 2
    needs_limitation: true
    summary: Glimpses a likely future, once a day and up to a week ahead.
    epithets: [Sibyl, Tomorrow, Portent, Foresight]
    rules:
      - The judge rolls at {rank} in secret, with no Karma. White may lie, green is partly true, yellow is sound, and red gives away something of value.
      - As a stunt, a yellow FEAT at the start of a turn reveals the foes' plans. Allies can act on them if their side wins initiative.
  - name: Postcognition
    class: Mental Powers
    summary: Sees the past of an object by handling it. Older events are harder.
    epithets: [Hindsight, Yesterday, Chronicle]
    rules:
      - A FEAT at {rank} looks back a day on green, a week on yellow and a year on red. Anything older gives only an impression, on red.
      - The judge then rolls again in secret. White may lie, green is partly true, yellow is sound, and red gives away something of value.
    range: touch
  - name: Plant Control
    class: Mental Powers
    summary: Commands plants while concentrating. Making them do what no plant can is a stunt.
    epithets: [Bramble, Briar, Creeper, Thicket]
    rules:
      - Works on plants of {rank} material strength or less. One that can think resists with a Reason FEAT against {rank}.
      - Stunts are binding vines of {rank} material, walking trees with {number} Health and armor, and leafy doubles of people.
      - Others command fungi, or ask plants who has passed in the last day.
    ranged: true
    modes:
      - {name: Binding vines, stunt: true, attack: force, rolled_on: rank, damage: 0, causes: entangled, ranged: true}
  - name: Ultimate Skill
    class: Mental Powers
    fixed_rank: Unearthly
    summary: Is the best in the world at one talent.
    epithets: [Virtuoso, Champion, Prodigy]
    rules:
      - That talent's FEATs are rolled at {rank} in place of its usual bonus.
      - It cannot be a professional, mystic or mental one, nor Student, Heir to Fortune or Leadership.
      - A character who ends up with no such talent takes another mental power instead.
