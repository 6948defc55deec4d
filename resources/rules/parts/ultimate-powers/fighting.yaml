powers:
  - name: Berserker
    class: Fighting
    roll: 01-20
    summary: Flies into a rage that lifts Fighting and Strength and ignores pain, while Reason and Psyche sink.
    epithets: [Frenzy, Amok, Tantrum, Bloodrush]
  - name: Martial Supremacy
    class: Fighting
    roll: 21-60
    summary: Takes one martial art past human limits, to feats such as splitting steel barehanded.
    attack: blunt
    epithets: [Sensei, Fist, Kata, Duelist]
  - name: Natural Weaponry
    class: Fighting
    roll: 61-75
    summary: Has claws, fangs, horns or spines that cut in close combat.
    attack: edged
    epithets: [Fang, Tusk, Barb, Sickle]
  - name: Weapons Creation
    class: Fighting
    roll: 76-80
    slots: 2
    summary: Conjures any weapon that the character knows well, at a passing cost in Health.
    epithets: [Armory, Quiver, Scabbard]
  - name: Weapons Tinkering
    class: Fighting
    roll: 81-00
    summary: Builds a working weapon out of whatever is lying around, with its rank in place of Reason.
    epithets: [Gunsmith, Juryrig, Scrapper]
