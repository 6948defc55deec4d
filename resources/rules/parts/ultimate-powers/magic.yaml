powers:
  - name: Enchantment
    class: Magic
    roll: 01-08
    slots: 2
    summary: Puts magic into objects, making charms, potions and weapons that anyone can use.
    rules:
      - Stores the user's other spells in a mindless object, up to {number|rank point} in all. Without touch, they lose 1CS for each 10 feet.
      - They keep until a trigger that the user sets, or a holder's wish, spends them. One that changes only the object itself can be permanent.
    range: touch
    links:
      optional: [Elemental Conversion, Molecular Conversion, Molding]
      nemesis: [Force Field vs. Magic, "Resist: Magic", Magic Control, Magic Domination]
    epithets: [Runesmith, Amulet, Trinket]
  - name: Energy Source
    class: Magic
    roll: 09-15
    summary: Draws magic from a patron, relic or place that fuels the other powers. They soon run dry if it is cut off.
    rules:
      - The user must carry the source, visit it regularly or keep a mystic tie to it.
      - Cut off, the user has {number of psyche|point} of magic left, and each spell spends the rank number at which it is cast.
    extra_rolls: 1
    epithets: [Wellspring, Leyline, Font]
  - name: Internal Limbo
    class: Magic
    roll: 16-17
    summary: The character's body is the door to a pocket world, in which the character sets the scene.
    rules:
      - Swallows what is in front of the user and fits within their arm span. Catching a moving target is an Agility FEAT.
      - A target may resist with Agility or a Travel power in place of Strength.
      - Inside is a timeless space {number|mile} on a side, where the user has Emotion Control at {rank +6CS}.
      - The user's own body cannot enter, and the user has only a dim sense of what goes on there.
    against: Strength
    damage_kind: magic
    causes: banished
    range: touch
    links:
      optional: [Energy Doppelganger, Illusory Duplication, Lifeform Creation, Free Spirit, Anatomical Separation, Self-Duplication, Astral Body]
      nemesis: [Dimension Travel]
    epithets: [Oubliette, Limbo, Abyss]
  - name: Magic Control
    class: Magic
    roll: 18-25
    slots: 2
    summary: Bends spells that are already at work, to redirect, strengthen, weaken or end them.
    rules:
      - Holds one kind of spell, or all of one mage's, for {number|minute}. For a spell already cast, roll against its rank in place of Psyche.
      - "Can be dodged, unless cast as a sphere (radius: {range -4CS}). Each form beyond the first costs -1CS on all of them."
    against: Psyche
    user_rolls: true
    damage_kind: power manipulation
    ranged: true
    links: {nemesis: [an opposing or stronger Magic Control]}
    variant_label: Form
    variants:
      - name: Manipulation
        roll: 01-40
        rules:
          - Green turns a spell aside, yellow alters its effect, and red makes it some other, harmless spell.
      - name: Magnification and reduction
        roll: 41-70
        rules:
          - Adds or takes up to {number} from the rank of any magic but the user's own.
      - name: Negation
        roll: 71-00
        causes: powerless
        lasts: number *10
        rules:
          - Ends spells and undoes their work. Mages lose their magic, and magical creatures may be hurt or die.
    epithets: [Counterspell, Unraveler, Spellbinder]
  - name: Magic Creation
    class: Magic
    roll: 26-28
    slots: 2
    summary: Invents new magical powers and bestows them on other people.
    rules:
      - Gives a thinking being a spell at {rank -3CS}, from a list of {number|spell} that includes the user's own. At least half of the list is rolled.
      - "A Reason FEAT sets how long: on green, a day for each point of both parties' Reason; on yellow, ten times that; on red, for good."
    links: {optional: [Hyper-Intelligence, Total Memory], nemesis: [Magic Control]}
    epithets: [Grimoire, Artificer, Godmother]
  - name: Magic Domination
    class: Magic
    roll: 29-33
    summary: Takes over another caster's magic and decides how it is used. The victim's mind stays free.
    rules:
      - Works only on a mage or magical creature, who casts as ordered while the user concentrates. A willing one needs no roll.
      - Every 10 turns the victim may break free with a Psyche FEAT against {rank}. Each further victim is -1CS range.
    against: Psyche
    user_rolls: true
    damage_kind: power manipulation
    causes: controlled
    ranged: true
    links: {optional: [Mind Control, Domination], nemesis: [a heightened Psyche, Magic Domination]}
    epithets: [Usurper, Archon, Geas]
  - name: Magic Transferral
    class: Magic
    roll: 34-39
    summary: Lends the character's own magic to someone else, and goes without it meanwhile.
    rules:
      - Each casting hands over all or part of one other spell's rank. Without touch, 1CS is wasted for each 10 feet.
      - "A Reason FEAT sets how long: on green, 10 minutes for each point of both parties' Reason; on yellow, 100 times that; on red, for good."
    range: touch
    links: {optional: [Mind Transferral, Power Transferral], nemesis: [Force Field vs. Magic, "Resist: Magic", Magic Control]}
    epithets: [Patron, Boon, Bequest]
  - name: Magic Vampirism
    class: Magic
    roll: 40-41
    slots: 2
    summary: Drains magic from casters and relics to grow stronger, and weakens without it.
    rules:
      - Each turn's FEAT takes {number|point}, spread evenly over the victim's magic. For an item, roll against its highest rank.
      - The points are split among the user's Strength, Endurance, Psyche and other powers, which each lose 1 an hour. With all at 0, the user lies dormant.
      - One failure makes that victim immune to the user for good. Stopping takes a Psyche roll, and on red the user cannot stop.
      - The user must have a weakness. A victim drained dry rolls Psyche, and on red gains this power at Feeble.
    against: Psyche
    user_rolls: true
    damage_kind: magic vampirism
    causes: weakened
    ranged: true
    links: {nemesis: [a Psyche two ranks above this power]}
    variant_label: Weaknesses
    variants:
      - {name: One weakness}
      - {name: Two weaknesses, rank_shift: 1}
      - {name: Three weaknesses, rank_shift: 2}
      - {name: Four weaknesses, rank_shift: 3}
    epithets: [Spelleater, Snuffer, Hexleech]
  - name: Power Simulation
    class: Magic
    roll: 42-71
    summary: Casts a spell that works as one other power, rolled at creation, at this rank.
    rules:
      - "It counts as magic, and needs the user's way of casting: word, chant, song, gesture, potion, talisman, familiar, remains, summoned helper or a mix."
      - A chant, song or potion takes {number /10|turn} at full rank, and gestures {number /20|turn}.
      - As a Resources number, a potion's price is {number /10} and a plain talisman's {number}.
    imitates: true
    epithets: [Cantrip, Sigil, Incantor]
  - name: Reality Alteration
    class: Magic
    roll: 72-77
    slots: 2
    summary: Changes the odds of the future, the shape of the present, the events of the past or the pace of time.
    rules:
      - "Has one form only: future, present, past or flow of time."
    links: {nemesis: [the same form of Reality Alteration]}
    variant_label: Form
    variants:
      - name: Future
        roll: 01-40
        links: {optional: [Precognition]}
        rules:
          - Decides an event up to {number|turn} ahead, at a place in sight. After a failure, only a different approach can be tried.
          - "Power FEAT: green for one chance event, yellow for a chain of them or one person's choice, red for several people's choices."
      - name: Present
        roll: 41-65
        links: {optional: [Clairvoyance]}
        rules:
          - "Swaps all within {number|mile} for another timeline. Power FEAT: green for one much like this, yellow if history differs, red if nature does."
          - Brings along up to {number|person|people}, with memories intact. A Reason FEAT holds it {number of reason *2|hour} on green, {number of reason|day} on yellow, {number of reason *10|day} on red.
      - name: Past
        roll: 66-75
        links: {optional: [Postcognition]}
        rules:
          - Rewrites an event up to {number|week} ago, at -1CS for each mile from where it happened. The judge may forbid this form.
          - "Power FEAT: green for one chance event, yellow for a chain of them or one person's choice, red for several people's choices."
      - name: Flow of time
        roll: 76-00
        ranged: true
        rules:
          - Multiplies or divides the pace of time by up to {number}, for the user or a target. Defenses against magic, and Time Travel, resist it.
    epithets: [Paradox, Wish, Revision, Kismet]
  - name: Spirit Vampirism
    class: Magic
    roll: 78-79
    slots: 2
    summary: Feeds on a victim's soul, draining Intuition and Psyche to grow stronger.
    rules:
      - Each turn's FEAT is against the higher of the victim's Intuition and Psyche, and takes {number|point}, half from each.
      - The points are split among the user's Strength, Endurance, Psyche and other powers, which each lose 1 an hour. With all at 0, the user lies dormant.
      - One failure makes that victim immune to the user for good. Stopping takes a Psyche roll, and on red the user cannot stop.
      - The user must have a weakness. A victim drained dry in such a frenzy rolls Psyche, and on red gains this power at Feeble.
    against: Intuition or Psyche
    user_rolls: true
    damage_kind: spirit vampirism
    causes: weakened
    range: touch
    links: {optional: [Bio-Vampirism], nemesis: [a heightened Psyche]}
    variant_label: Weaknesses
    variants:
      - {name: One weakness}
      - {name: Two weaknesses, rank_shift: 1}
      - {name: Three weaknesses, rank_shift: 2}
      - {name: Four weaknesses, rank_shift: 3}
    epithets: [Souleater, Hollow, Barrow]
  - name: Sympathetic Magic
    class: Magic
    roll: 80-95
    summary: Works on a likeness that holds a token of the target, who feels whatever is done to it.
    rules:
      - The likeness needs a hair or belonging of the target's, and works until that is removed. It takes both hands, and reaches one target at a time.
      - "Through it, at {rank}: Biophysical, Emotion, Hypnotic and Mind Control, sleep, shapechange, Summoning, Hallucinations and Telepathy."
      - Also Empathy, Remote Sensing, speech with an animal, and detection of life, magic, powers, psionics and weaknesses.
    against: Psyche
    damage_kind: magic
    ranged: true
    range: "{range B}"
    modes:
      - {name: Harm, against: Psyche, damage: number, damage_kind: magic, ranged: true, range: "{range B}"}
      - {name: Command, against: Psyche, damage_kind: magic, causes: controlled, lasts: number, ranged: true, range: "{range B}"}
    links: {nemesis: [Iron Will]}
    epithets: [Effigy, Poppet, Pincushion]
  - name: Warding
    class: Magic
    roll: 96-00
    summary: Leaves a dormant spell on a place or thing, set to go off when someone trespasses.
    rules:
      - Knows {number|kind} of ward, each a rolled power at {rank}. Up to {number|ward} can be set at once; one more erases the oldest.
      - Setting one is a FEAT against Remarkable, or Amazing if it is to reset itself. It waits until triggered, or until its surface is destroyed.
      - A ward covers {number|foot|feet} around its mark and cannot overlap another. It spends itself in one turn.
    links: {nemesis: [Energy Detection, Magic Detection, Psionic Detection, Power Detection, "Resist: Magic"]}
    epithets: [Glyph, Seal, Hexmark]
