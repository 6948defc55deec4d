powers:
  - name: Control
    class: Power Control
    roll: 01-08
    slots: 2
    summary: "Reaches into others' powers in one chosen way: steering, boosting and weakening, or shutting them off."
    against: Psyche
    ranged: true
    epithets: [Rheostat, Governor, Veto]
  - name: Creation
    class: Power Control
    roll: 09-12
    summary: Gives other people brand-new powers, three ranks below this one. A red result makes them last.
    ranged: true
    epithets: [Kingmaker, Benefactor, Muse]
  - name: Domination
    class: Power Control
    roll: 13-18
    slots: 2
    summary: Takes over another's powers and decides how they are used. The victim's mind stays free.
    against: Psyche
    ranged: true
    epithets: [Hijack, Regent, Reins]
  - name: Duplication
    class: Power Control
    roll: 19-23
    summary: Copies a power that the character has met, one at a time and at this rank. Its owner keeps it.
    epithets: [Copycat, Ditto, Facsimile]
  - name: Energy Source
    class: Power Control
    roll: 24-37
    summary: The other powers run on one outside source, such as sunlight or a gem, and fade without a recharge.
    epithets: [Conduit, Reactor, Socket]
  - name: Energy Source Creation
    class: Power Control
    roll: 38-39
    slots: 2
    summary: Makes objects charged with power, which fuel or grant powers for whoever holds them.
    epithets: [Powerhouse, Generator, Keystone]
  - name: Focus
    class: Power Control
    roll: 40-49
    summary: Pours all of the character's power into one great burst, and is spent afterward.
    epithets: [Haymaker, Apex, Finale]
  - name: Gestalt
    class: Power Control
    roll: 50-55
    summary: Joins powers with a partner's to make a new one that neither has alone.
    epithets: [Tandem, Chorus, Synergy]
  - name: Nemesis
    class: Power Control
    roll: 56-60
    summary: Replaces all other powers. Studies a foe, then grows whichever power will best defeat that foe.
    epithets: [Foil, Antidote, Checkmate]
  - name: Power Transferral
    class: Power Control
    roll: 61-64
    summary: Hands the character's own powers to someone else, and goes without them meanwhile.
    epithets: [Donor, Lender, Baton]
  - name: Power Vampirism
    class: Power Control
    roll: 65-73
    slots: 2
    summary: Drains a victim's powers to feed the character's own strength.
    against: Psyche
    epithets: [Tithe, Remora, Tick]
  - name: Residual Absorption
    class: Power Control
    roll: 74-83
    summary: Picks up a power from the traces left where it was lately used.
    epithets: [Scavenger, Residue, Ragpicker]
  - name: Selection
    class: Power Control
    roll: 84-96
    summary: Holds a large stock of powers, but can use only one at a time and must stop to switch.
    epithets: [Roulette, Carousel, Wildcard]
  - name: Weakness Creation
    class: Power Control
    roll: 97-00
    slots: 2
    summary: Gives a target a new weakness, such as an allergy to iron or to daylight.
    against: Psyche
    ranged: true
    epithets: [Achilles, Malady, Mistletoe]
