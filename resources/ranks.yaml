# The 18 ranks, lowest first. green, yellow and red are the lowest d100 rolls that give each color.
# A rank runs from its min up to the next min. Beyond has no number: it is infinite.
- name: Shift 0
  abbreviation: Sh0
  aliases: [Shift Zero, S0]
  standard: 0
  min: 0
  colors: {green: 66, yellow: 95, red: 100}
- name: Feeble
  abbreviation: Fe
  aliases: [FB]
  standard: 2
  min: 1
  colors: {green: 61, yellow: 91, red: 100}
- name: Poor
  abbreviation: Pr
  standard: 4
  min: 3
  colors: {green: 56, yellow: 86, red: 100}
- name: Typical
  abbreviation: Ty
  aliases: [Typ]
  standard: 6
  min: 5
  colors: {green: 51, yellow: 81, red: 98}
- name: Good
  abbreviation: Gd
  aliases: [Go]
  standard: 10
  min: 8
  colors: {green: 46, yellow: 76, red: 98}
- name: Excellent
  abbreviation: Ex
  aliases: [Exc]
  standard: 20
  min: 16
  colors: {green: 41, yellow: 71, red: 95}
- name: Remarkable
  abbreviation: Rm
  aliases: [Re]
  standard: 30
  min: 26
  colors: {green: 36, yellow: 66, red: 95}
- name: Incredible
  abbreviation: In
  aliases: [Inc]
  standard: 40
  min: 36
  colors: {green: 31, yellow: 61, red: 91}
- name: Amazing
  abbreviation: Am
  aliases: [Amz]
  standard: 50
  min: 46
  colors: {green: 26, yellow: 56, red: 91}
- name: Monstrous
  abbreviation: Mn
  standard: 75
  min: 63
  colors: {green: 21, yellow: 51, red: 86}
- name: Unearthly
  abbreviation: Un
  standard: 100
  min: 88
  colors: {green: 16, yellow: 46, red: 86}
- name: Shift X
  abbreviation: ShX
  aliases: [SX]
  standard: 150
  min: 126
  colors: {green: 11, yellow: 41, red: 81}
- name: Shift Y
  abbreviation: ShY
  aliases: [SY]
  standard: 200
  min: 176
  colors: {green: 7, yellow: 41, red: 81}
- name: Shift Z
  abbreviation: ShZ
  aliases: [SZ]
  standard: 500
  min: 351
  colors: {green: 4, yellow: 36, red: 76}
- name: Class 1000
  abbreviation: Cl1000
  aliases: [C1000]
  standard: 1000
  min: 1000
  colors: {green: 2, yellow: 36, red: 76}
- name: Class 3000
  abbreviation: Cl3000
  aliases: [C3000]
  standard: 3000
  min: 3000
  colors: {green: 2, yellow: 31, red: 71}
- name: Class 5000
  abbreviation: Cl5000
  aliases: [C5000]
  standard: 5000
  min: 5000
  colors: {green: 2, yellow: 26, red: 66}
- name: Beyond
  abbreviation: B
  aliases: [By]
  colors: {green: 2, yellow: 21, red: 61}
