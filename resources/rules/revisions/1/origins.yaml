origins:
  - name: Robot
    effects:
      - popularity: {start: 0}
      - grant: {power: Robotic Construct, slot: true}
      - note: Repairs itself as others heal, and may be reactivated after death.
      - note: Destroying this character costs no Karma.
