powers:
  - name: Animate Image
    class: Illusory
    roll: 01-15
    summary: Makes a drawing or photograph seem to step off the page, as a moving illusion.
    ranged: true
    epithets: [Sketch, Easel, Fresco, Doodle]
  - name: Illusion-Casting
    class: Illusory
    roll: 16-70
    slots: 2
    summary: Projects lifelike images that everyone, cameras too, can see. They have no substance.
    against: Intuition
    ranged: true
    epithets: [Figment, Glamour, Phantasm, Charade]
  - name: Illusory Invisibility
    class: Illusory
    roll: 71-85
    summary: Wraps the character in a picture of the scene behind, so that watchers see nobody.
    against: Intuition
    epithets: [Backdrop, Veil, Scrim]
  - name: Illusory Duplication
    class: Illusory
    roll: 86-00
    summary: Projects harmless copies of the character, so that foes must guess which to hit.
    against: Intuition
    ranged: true
    epithets: [Decoy, Shellgame, Encore]
