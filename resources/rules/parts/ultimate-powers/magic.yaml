powers:
  - name: Enchantment
    class: Magic
    roll: 01-08
    slots: 2
    summary: Puts magic into objects, making charms, potions and weapons that anyone can use.
    epithets: [Runesmith, Amulet, Trinket]
  - name: Energy Source
    class: Magic
    roll: 09-15
    summary: Draws magic from a patron, relic or place that fuels the other powers. They fail if it is cut off.
    epithets: [Wellspring, Leyline, Font]
  - name: Internal Limbo
    class: Magic
    roll: 16-17
    summary: The character's body is the door to a pocket world, in which the character sets the scene.
    against: Strength
    epithets: [Oubliette, Limbo, Abyss]
  - name: Magic Control
    class: Magic
    roll: 18-25
    slots: 2
    summary: Bends spells that are already at work, to redirect, strengthen, weaken or end them.
    against: the spell's rank
    ranged: true
    epithets: [Counterspell, Unraveler, Spellbinder]
  - name: Magic Creation
    class: Magic
    roll: 26-28
    slots: 2
    summary: Invents new magical powers and bestows them on people or things.
    epithets: [Grimoire, Artificer, Godmother]
  - name: Magic Domination
    class: Magic
    roll: 29-33
    summary: Takes over another caster's magic and decides how it is used. The victim's mind stays free.
    against: Psyche
    ranged: true
    epithets: [Usurper, Archon, Geas]
  - name: Magic Transferral
    class: Magic
    roll: 34-39
    summary: Lends the character's own magic to someone else, and goes without it meanwhile.
    epithets: [Patron, Boon, Bequest]
  - name: Magic Vampirism
    class: Magic
    roll: 40-41
    slots: 2
    summary: Drains magic from casters and relics to grow stronger, and weakens without it.
    against: Psyche
    ranged: true
    epithets: [Spelleater, Snuffer, Hexleech]
  - name: Power Simulation
    class: Magic
    roll: 42-71
    summary: Casts a spell that works as one other power, picked at creation, at this rank.
    epithets: [Cantrip, Sigil, Incantor]
  - name: Reality Alteration
    class: Magic
    roll: 72-77
    slots: 2
    summary: Rewrites what is so, tilting the odds of the future or changing the present or the past.
    ranged: true
    epithets: [Paradox, Wish, Revision, Kismet]
  - name: Spirit Vampirism
    class: Magic
    roll: 78-79
    slots: 2
    summary: Feeds on a victim's soul, draining Intuition and Psyche to grow stronger.
    against: Psyche
    epithets: [Souleater, Hollow, Barrow]
  - name: Sympathetic Magic
    class: Magic
    roll: 80-95
    summary: Works on a likeness that holds a token of the target, who feels whatever is done to it.
    against: Psyche
    ranged: true
    epithets: [Effigy, Poppet, Pincushion]
  - name: Warding
    class: Magic
    roll: 96-00
    summary: Leaves a dormant spell on a place or thing, set to go off when someone trespasses.
    epithets: [Glyph, Seal, Hexmark]
