chapter: Weapons and equipment
topics:
  - id: weapons
    title: Common weapons
    also: unarmed damage price buying
    text:
      - A bare-handed blow does the attacker's Strength number as damage. Hand weapons are rolled on Fighting; anything shot or thrown, on Agility.
      - >-
        {{if .Play.Combat.MaterialDamage}}A hand weapon deals the lower of Strength and its material, and never less than its listed damage.
        A blunt one of a material above its wielder's Strength deals the lowest number of the next rank up. One that strikes something harder than itself may break.
        {{- else}}A weapon deals its listed damage, and a blunt one its wielder's Strength if that is higher.{{end}}
      - '{{if .HasPrices}}An item is bought with a Resource FEAT against its price, which is a rank higher on the black market. Reloading takes a turn.{{end}}'
    tables:
      - {from: weapons, screen: true}
  - {catalog: equipment, also: equipment gear}
