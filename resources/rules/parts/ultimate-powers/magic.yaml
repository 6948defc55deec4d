powers:
  - name: Enchantment
    class: Magic
    roll: 01-08
    slots: 2
    summary: Puts magic into objects, making charms, potions and weapons that anyone can use.
    rules:
      - Stores the user's other spells in a mindless object, up to {number} rank points in all. Without touch, they lose 1CS for each 10 feet.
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
      - Draws in what is in front of the user and no wider than their outstretched body. A moving target takes an Agility FEAT to catch.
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
      - Power FEAT against a loose spell's rank, or a mage's Psyche. It holds one kind of spell, or all of one mage's, for {number|minute}.
      - It can be dodged, unless spread in a sphere out to {range -4CS}. Each form beyond the first costs -1CS on all of them.
    against: the spell's rank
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
    summary: Invents new magical powers and bestows them on people or things.
    rules:
      - Gives a thinking being a spell at {rank -3CS}, from a list of {number} that includes the user's own. At least half of the list is rolled.
      - "A Reason FEAT sets how long: on green, a day for each point of both parties' Reason; on yellow, ten times that; on red, for good."
    links: {optional: [Hyper-Intelligence, Total Memory], nemesis: [Magic Control]}
    epithets: [Grimoire, Artificer, Godmother]
  - name: Magic Domination
    class: Magic
    roll: 29-33
    summary: Takes over another caster's magic and decides how it is used. The victim's mind stays free.
    rules:
      - A power FEAT against the target's Psyche makes a mage or magical creature cast as the user wishes, while the user concentrates.
      - Every 10 turns the victim may break free with a Psyche FEAT against {rank}. Each further victim takes -1CS from the range.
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
      - Each turn, a power FEAT against the victim's Psyche (an item's best rank) takes {number|point}, evenly from its magic.
      - Strength, Endurance, Psyche and other powers share the points. Each loses 1 an hour; all at 0 is a trance.
      - "A failed FEAT makes that victim immune for good. To stop, roll Psyche: red is a frenzy that empties the victim."
      - Needs a weakness. An emptied victim who rolls red on Psyche gains this power at Feeble.
    against: Psyche
    user_rolls: true
    damage_kind: vampirism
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
      - "It counts as magic, and needs the user's way of casting: a word, chant, song, gesture, potion, talisman, familiar or rite."
      - A chant, song or potion takes {number /10|turn} at full rank, and gestures take {number /20|turn}.
    imitates: true
    epithets: [Cantrip, Sigil, Incantor]
  - name: Reality Alteration
    class: Magic
    roll: 72-77
    slots: 2
    summary: Changes the odds of the future, the shape of the present, the events of the past or the pace of time.
    rules:
      - "Has one form only: future, present, past or flow of time."
      - "To change an event, make a power FEAT: green for one chance happening, yellow for a chain or one person's choice, red for several people's."
    links: {nemesis: [the same form of Reality Alteration]}
    variant_label: Form
    variants:
      - name: Future
        roll: 01-40
        links: {optional: [Precognition]}
        rules:
          - Decides an event up to {number|turn} ahead, at a place in sight. After a failure, only a different approach can be tried.
      - name: Present
        roll: 41-65
        links: {optional: [Clairvoyance]}
        rules:
          - "Swaps all within {number|mile} for another timeline's: green if much alike, yellow if history differs, red if nature does."
          - Up to {number} people keep their memories. A Reason FEAT holds it {number of reason *2|hour} on green, {number of reason|day} on yellow, {number of reason *10|day} on red.
      - name: Past
        roll: 66-75
        links: {optional: [Postcognition]}
        rules:
          - Rewrites an event up to {number|week} ago, at -1CS for each mile from where it happened. The judge may forbid this form.
      - name: Flow of time
        roll: 76-00
        ranged: true
        rules:
          - Makes time run up to {number} times faster or slower for the user or a target. Defenses against magic, and Time Travel, resist it.
    epithets: [Paradox, Wish, Revision, Kismet]
  - name: Spirit Vampirism
    class: Magic
    roll: 78-79
    slots: 2
    summary: Feeds on a victim's soul, draining Intuition and Psyche to grow stronger.
    rules:
      - Each turn, a power FEAT against the better of the victim's Intuition and Psyche takes {number|point}, evenly from the two.
      - Strength, Endurance, Psyche and other powers share the points. Each loses 1 an hour; all at 0 is a trance.
      - "A failed FEAT makes that victim immune for good. To stop, roll Psyche: red is a frenzy that empties the victim."
      - Needs a weakness. An emptied victim who rolls red on Psyche gains this power at Feeble.
    against: Intuition or Psyche
    user_rolls: true
    damage_kind: vampirism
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
      - Knows {number|ward}, each a rolled power at {rank}, and can have as many set. One more erases the oldest.
      - Setting one is a FEAT against Remarkable, or Amazing if it is to reset itself. It waits until triggered, or until its surface is destroyed.
      - A ward covers {number|foot|feet} around its mark and cannot overlap another. It spends itself in one turn.
    links: {nemesis: [Energy Detection, Magic Detection, Psionic Detection, Power Detection, "Resist: Magic"]}
    epithets: [Glyph, Seal, Hexmark]
