# The words by which a stat block is read. Letter case and punctuation do not count.

# Under each label that is written, the others that people use. Text fields have more where they are declared.
labels:
  Identity is: [Identity type, Identity status, Secrecy]
  Rules: [Rule set]
  Origin: [Form, Body type, Species]
  Fighting: [F, Fight, Fgt, Fig, Ftg]
  Agility: [A, Agi, Agil, Agl, Agy]
  Strength: [S, Str]
  Endurance: [E, End, Endur]
  Reason: [R, Rea, Reas, Rsn, Reasoning]
  Intuition: [I, Int, Intu]
  Psyche: [P, Psy, Psych]
  Health: [H, Hlth, Hth, HP, Health points, Max Health]
  Group of: [Count]
  Karma: [K, Kar, Karma points, Starting Karma]
  Advancement fund: [Advancement Karma, Advancement pool, Karma fund]
  Resources: [Resource, Res]
  Popularity: [Pop]
  Powers: [Power, Known powers, Superpowers, Special powers, Special abilities, Powers and abilities, Abilities and powers, Mutant powers,
    Superhuman powers, Known superhuman powers, Innate powers, Natural powers, Magic powers, Magical powers, Spells, Known spells,
    Personal spells, Universal spells, Dimensional spells]
  Talents: [Talent, Traits, Skills, Known talents, Talents and skills, Skills and talents]
  Contacts: [Contact, Known contacts, Allies]
  Equipment: [Gear, Weapons, Weapon, Weaponry, Items, Possessions, Gadgets, Weapons and equipment, Equipment and weapons, Special equipment]
  Weaknesses: [Weakness, Drawbacks, Drawback, Limitations, Limitation, Vulnerabilities, Vulnerability, Flaws]
  Other forms: [Forms]
  # The name, where a plain "Name" beside it is the real one.
  Code name: [Call name, Hero name, Villain name, Superhero name, Hero, Villain]
  # Headings over the abilities, which say nothing themselves.
  Abilities: [Primary abilities, Secondary abilities, Variable abilities, Major abilities, Attributes, Primary attributes, Secondary attributes,
    Statistics, Primary statistics, Secondary statistics, Stats, Primary stats, Secondary stats, FASERIP, Physical, Mental, Physical abilities, Mental abilities, Ability, Stat, Attribute]
  # Headings of prose, which goes to the notes with its label.
  History: [Background, Biography, Bio, Backstory, Background story, Brief history, Personality, Description, Role-playing notes, Origin story]
  # Facts that a character has no field for. They go to the notes too.
  Occupation: [Sex, Gender, Legal status, Marital status, Place of birth, Birthplace, Known relatives, Aliases, Alias, Other aliases,
    Other known aliases, Former aliases, Past group affiliations, First appearance, Nationality, Citizenship, Enemies, Quote, Initiative,
    Skin, Education, Origin of power, Origin of powers, Power origin]

# The same for the lines under an entry, with the written label first.
sublines:
  - [Limitation, Limitations, Limit]
  - [Stunt, Stunts, Power stunt, Power stunts]
  - [Note, Notes]
  - [Summary]
  - [Source]
  - [Spell]
  - [Only in form]
  - [Learned stunt]
  - [Failed try]
  - [Variant]
  - [Subject]
  - [Type]
  - [Karma worth]
  - [Changes]
  - [Numbers]
  - [Stunt numbers]
  - [To hit]
  - [In play]
  - [Rule]
  - [Works as]
  - [Worked out]

# The lists below hold regular expressions, each for whole words.

# Labels that are sure enough with no colon, before a capital or a number.
run_in: [known powers, powers, talents, contacts, equipment, weaknesses, origin, real name, name, age, height, weight, hair, eyes]
# A row of these words alone heads a table, if it has one of the first list.
value_columns: [primary, secondary, 'ranks?', 'numbers?', 'values?', 'scores?', 'roll(?:ed)?', notes, description, effect]
other_columns: ['abilit(?:y|ies)', 'stats?', 'attributes?', 'powers?', 'talents?', name, initial, current, health, karma, resources, popularity]
# A line above a name that has one of these is the title of a page or a post.
page_title: [villains, heroes, 'characters?', npcs, pcs, foes, enemies, allies, roster, campaign, stats, 'write-?ups?', faserip, msh, rpg,
  "rogues'? gallery", 'of the (?:day|week|month)', '(?:part|chapter|issue|session|volume) #?(?:\d+|[ivx]+|one|two|three)']
# These tell a sentence from a list, and one that denies from one that grants.
verbs: [is, are, has, have, was, were, knows, possesses, can, gains, receives]
denials: ["no", not, never, 'lacks?', without, except, '\w+n[''’]t']
nothing: [none, none known, 'n/?a', nil, nan, 'null', not applicable]
# In another program's data: the keys that hold a rank or its number, those that name an entry, and those that say nothing of the character.
value_keys: [rank, powerrank, rankname, ranknumber, rankvalue, number, value, score, level, current, max]
name_keys: ['(?:power|talent|skill|contact|item)?name', power, talent, skill]
bookkeeping: ['(?:schema)?version', id, uuid, 'slots?', index, locked, count, min]

# The words about an entry are read in lower case, with a comma for any punctuation. These first stand for the word beside them.
same: {versus: vs, against: vs, armour: armor, molten: heat, areas: area, miles: mile, yards: yard, feet: foot, ft: foot,
  two: "2", three: "3", four: "4", five: "5", six: "6", seven: "7", eight: "8", nine: "9", ten: "10", twelve: "12", twenty: "20"}
# What the first sentence can state. RANK is a rank, KIND a kind of damage of the rule set, and KINDS one or a list of them.
# A statement opens a clause or follows one of the lead-ins, and what `then` matches must come after it.
lead_ins: [and, with, has, at, of, 'giv(?:es?|ing)', 'provid(?:es?|ing)', 'grant(?:s|ing)?', 'inflict(?:s|ing)?', 'do(?:es|ing)?', 'deal(?:s|ing)?',
  'caus(?:es?|ing)', fires, shoots]
statements:
  - {says: material, words: 'RANK (?:strength )?material(?: strength)?', then: '\S+'}
  - {says: protection, words: 'RANK (?:(?:rank|natural|body) )*(?:protection|armor|resistance) (?:vs|from|to) (?:both )?KINDS', then: ',|and rank_'}
  - {says: protection, words: 'RANK KINDS (?:protection|armor|resistance)', then: ',|and rank_'}
  - {says: armor, words: 'RANK (?:vs|to) KINDS', then: ',|and rank_'}
  - {says: armor, words: 'RANK (?:(?:rank|level|strength|natural|body) )*(?:protection|armor)', then: ',|and rank_'}
  - {says: speed, words: 'RANK (?:air|land|ground|water)? ?speeds?', then: '\S+'}
  - {says: speed, words: '(?:RANK )?(?:on|using) (?:\w+ ){0,2}wings', then: '\S+'}
  - {says: attack, words: 'RANK (?:(?:KIND|throw(?:n|ing)|slashing|cutting|piercing|slugfest|crushing|concussive|concussion|grappling|charging) ){0,2}(?:damage|attacks?)', then: '\S+'}
  - {says: attack, words: 'RANK (?:KIND )?(?:KIND|grappling|concussive)(?: touch| throw(?:n|ing))?|RANK throw(?:n|ing) KIND',
    then: ',|\d|(?:to|at|with|up|out|on|for|within|from|and|or|that|which|when|by) '}
# Of several attacks or ways to move that fit, the first counts. The names say what plain "damage" is.
attacks:
  - {attack: throwing-edged, words: ['throw(?:n|ing) kind_edged', 'kind_edged throw(?:n|ing)']}
  - {attack: throwing-blunt, words: ['throw(?:n|ing) kind_blunt', 'kind_blunt throw(?:n|ing)']}
  - {attack: edged, words: [kind_edged, slashing, cutting, piercing], names: [bite, 'fangs?', teeth, 'claws?', 'talons?', 'blades?', 'horns?', 'tusks?', beak, 'sting(?:er)?']}
  - {attack: blunt, words: [kind_blunt, slugfest, crushing], names: ['fists?', punch, kick, hooves, stomp, tail, hammer, mace]}
  - {attack: shooting, words: [kind_shooting], names: ['guns?', 'cannons?', 'missiles?', 'pistols?', 'rifles?']}
  - {attack: force, words: [kind_force, concussive, concussion]}
  - {attack: grappling, words: [grappling]}
  - {attack: charging, words: [charging]}
  - {attack: energy, words: [kind_energy], names: ['blast(?:er)?s?', 'bolts?', 'beams?', 'rays?']}
moves:
  - {moves: flight, words: ['air ?speeds?', 'fl(?:y|ies|ying|ight)', wings]}
  - {moves: swim, words: ['water ?speeds?', 'swim(?:s|ming)?']}
  - {moves: dig, words: ['dig(?:s|ging)?', 'burrow(?:s|ing)?', 'tunnel(?:s|ing)?']}
  - {moves: climb, words: ['climb(?:s|ing)?']}
  - {moves: swing, words: ['swing(?:s|ing)?']}
  - {moves: ground, words: ['(?:land|ground) ?speeds?', 'run(?:s|ning)?']}
touch: ['touch(?:es|ing)?', contact, holds]
pierces: ['(?:ignor|bypass)(?:es|ing) (?:all )?(?:body )?armor']

# An entry in no catalog is sure to strike up close, to reach as far as its rank, or to protect all of the body, only if its name ends in one of these.
close_weapons: [bite, 'fangs?', teeth, 'jaws?', 'claws?', 'talons?', '\w*blades?', 'horns?', 'tusks?', beak, 'sting(?:er)?', 'fists?', punch, kick, hooves, stomp, tail,
  'tentacles?', 'pincers?', '\w*hammers?', mace, 'clubs?', '\w*swords?', 'sab(?:er|re)s?', 'katanas?', 'kni(?:fe|ves)', 'daggers?', '\w*axe?s?', '\w*staff', 'batons?', cane,
  spear, trident, scythe, 'hand\w+']
far_weapons: ['\w*blast(?:er)?s?', '\w*bolts?', 'beams?', 'rays?', '\w*guns?', 'cannons?', 'missiles?', 'pistols?', 'rifles?', 'launchers?']
coverings: ['armou?r', skin, hide, scales, shell, body, form, '\w*suit', costume, uniform, vest, cape, cloak, coat, '\w*mail', 'plat(?:e|es|ing)']
# A power that gives only this needs no figures.
quiet: ['communications?']

# What is left of an entry's words, beyond its statements and what its figures show, decides whether it is marked.
# These say nothing by themselves,
fillers: [she, he, it, they, her, his, him, its, their, them, a, an, the, this, these, that, which, is, are, has, have, can, able, and, at, of, to, up, out, with, per, /,
  'giv(?:es?|ing)', 'provid(?:es?|ing)', 'grant(?:s|ing)?', 'inflict(?:s|ing)?', 'do(?:es|ing)?', 'deal(?:s|ing)?', following, perform, 'powers?', 'stunts?',
  'abilit(?:y|ies)', rank, level, intensity, range, rate, resistance, 'communications?', 'points?', round, turn]
# these are mere color beside a statement: where it comes from, or what else it is good for,
color: ['(?:a|an|the|his|her|its)(?: \w+){1,4} (?:gives|provides|grants)', 'from (?:a|an|his|her|its)(?: \w+){1,4}', 'of \w+', 'can(?: \w+){1,7}',
  'to (?:whatever \w+ holds|a held \w+)']
# and these are terms of the game or conditions, as is any rank, number or kind of damage.
terms: [only, except, unless, but, if, 'when\w*', while, until, or, must, cannot, "\\w+n['’]t", not, "no", never, without, 'requir\w+', 'need\w*', 'limit\w*', also, instead,
  once, twice, 'doubl\w+', 'tripl\w+', 'hal[fv]\w*', each, every, all, '(?:any|every)(?:one|body|thing)', 'others?', 'all(?:y|ies)', multiple, several, vs, 'under\w*',
  martial, fighting, agility, strength, endurance, reason, intuition, psyche, end, str, health, karma, initiative, 'feats?', 'rolls?', cs, 'columns?', 'shifts?', 'bonus\w*', 'penalt\w+',
  area, radius, cone, mile, 'sight', rounds, turns, 'minutes?', 'hours?', 'days?', 'shots?', 'charges?', 'damage', 'armor\w*', 'protect\w*', 'resist\w*', 'immun\w+', 'invulnerab\w+',
  'shield\w*', 'fields?', 'absor[bp]\w*', 'reflect\w*', 'deflect\w*', 'detect\w*', 'sens\w+', control, 'manipulat\w+', 'ignor\w+', 'bypass\w*', 'penetrat\w+', 'stun(?:s|n\w+)?', 'slam\w*',
  'kill\w*', 'knock\w*', 'unconscious\w*', 'paraly\w+', 'blind\w*', 'deaf\w*', 'drain\w*', 'heal\w*', 'entangl\w+', 'ensnar\w+', 'explo[ds]\w+', 'thr[eo]w\w*', 'hurl\w*', 'touch\w*',
  '\w*speeds?', 'fl(?:y|ies|ying|ight)', 'teleport\w*', 'rais\w+', 'increas\w+', 'reduc\w+', 'los(?:e|es|ing)', 'takes?', 'suffer\w*', 'gains?']

# The rest are single regular expressions, in which letter case counts.

# What can divide the cells of a row, the likeliest first.
cell_breaks: ['\s*[|\t]\s*', '\s{2,}', '\s*[,;/]\s*']

# Matches "(secret)" or ", publicly known" at the end of an identity, or standing for all of it.
secrecy_mark: '(?i)(?:^|\s*[(\[,–-]\s*)(secret|public)(?:ly known| id| identity)?[)\].]?$'
# Matches an origin that goes on to its story, or to the die that was rolled.
origin_remark: '^(?:([\pL -]+) \(.*\d|(?:\S+ ){8})'

# Matches a line whose value or name the writer put in quotes.
verbatim: '^(?:[-•] )?(?:[A-Z][A-Za-z'' ]{2,16}: )?"'
# Matches a bullet or the number of an item.
bullet_mark: '^(?:[-*+•·▪◦‣–—●○■□►→»\x{f0b7}]+|\d{1,2}[.)]\s|o\t)'
# Matches the line by which this program's output is known.
rules_line: '(?m)^(- \*\*)?Rules:'
# Matches a row between bars.
table_row: '^\|(.*?)\|?$'
# Matches the line under a heading.
underline: '^\s*(?:={3,}|-{3,})\s*$'
# Splits a character that is all on one line at its first ability.
first_ability: '^(.+?)[\s:,;–—-]*[\s(\[]((?:F|Fighting|FASERIP)\b.*)$'

# Matches a run of names within a sentence.
capitalized: '\p{Lu}[\pL/-]*(?:,? (?:and |& )?\p{Lu}[\pL/-]*)*'

# Matches a name with commas or brackets of its own.
listing_name: '^[\pL'' /-]+(?:(?:, [\pL'' /&-]+)+| \([\pL'', /-]+\))$'
# Matches a name that is set as a sentence: "STEEL FORM. His hide is hard."
full_stop: '^((?:\p{Lu}[\pL''-]* ){0,3}\p{Lu}[\pL''-]{3,})\. '
# Matches what divides an entry's name from the rest.
name_end: '\s*(?::|\s-+\s?|-+\s|--|[–—=|\t]|\.{2,}|…|[(\[]|,\s|[+-]\d+ ?(?i:CS)\b)'
# Matches a space, or a hyphen before a word with a capital.
word_break: ' \S|-\p{Lu}\pL'
# Matches text that opens with brackets, and gives what is in them and what follows.
bracketed: '(?s)^\s*\(([^)]*)\)(.*)'
# Matches the punctuation before a description, and gives any minus sign that follows it.
lead: '^[\s:=|,;.…–—]*(?:(-+\d)|-+\s*)?'
# Matches a full stop after a word that is too long to be an abbreviation.
last_word_stop: '((?:^| )[^ .]{5,})\.$'
# Matches up to a comma or a semicolon that is in no brackets and no quoted name.
list_member: '^\s*(?:"(?:[^"]|"")*")?(?:[^,;(\[]|[(\[](?:[^()\[\]]|\([^()]*\))*[)\]]?)*'
# Matches a name that ends in a letter, and a letter after it: "Martial Arts A, B".
lettered: '^(.+ )[A-Z], ([A-Z])\.?$'
# Matches the last member of a list, and any before it that has no comma.
conjunction: '^(?:(.+?) )?(?:and|&) (.+)$'

# Matches a dash between a label and its value.
spaced_dash: ' [-–—] '
# Matches what can follow a label: a count or a second name in brackets, then punctuation.
label_end: '^(?:\s*\(([\d/ ]+|\pL+)\))?\s*(\.?[:=]|[)\]][:.]?|\||\.{2,}|…+|[–—]|-+\s)'
# Matches the start of a value that only a space sets off.
runs_in: '^ +[\p{Lu}\d]'
# Matches the words of which a label may be made. An initial is a whole label: "S Ex" is no "Sex".
label_words: '^[(\[]?(?:\pL[)\]]*[ /-]|(?:\pL+[ &/)\]-]*){1,4})'
# Matches a word.
letters: '\pL+'
# Matches what can follow a label that has no value.
only_label: '^\s*(?:\([\d/ ]+\))?$'

# Matches the start of a line that is quoted in a reply.
quote_mark: '(?m)^[ \t]*(?:> ?)+'

# Matches the heading of another form: "In armor", "Bronze Form".
form_title: '(?i)^(?:in|with|without|as|when|while) \S.{0,40}$|^\S.{0,30} (?:form|mode)\)?:?$'
# Matches a word that stays in capitals: a numeral, initials, or one with a digit.
kept_capitals: '^[IVX]+\W*$|\..*\.|\d'
# Splits a name from a second one in brackets or after "a.k.a.".
real_name: '^(.+?)(?:\s*[(\[](?i:a\.?k\.?a\.? )?([^()\[\]]+)[)\]]|,? (?i:a\.?k\.?a\.?) (.+))$'
# Matches what a plain name does not have: punctuation, or a fifth word.
beyond_name: '[,:;/|(\[!?–—]| - |(?: .*){4}'
# Matches what goes on with a sentence, where it could have ended a name: a comma or a shift.
goes_on: '^(?:,|\s*[+-]\d)'
# Matches text in capitals that is too long to be initials.
capitals: '^\P{Ll}{4,}$'
# Matches a few words that are no sentence.
few_words: '^[^ .:,!?]*(?: [^ .:,!?]*){0,3}$'
# Matches two to four words with capitals.
personal_name: '^\p{Lu}\S*(?: ["“]?\p{Lu}\S*){1,3}$'
# Splits a name in capitals from what follows it: "SLAGHEAP, a foundry worker", "THIMBLE™ Odo Brannock".
run_on_name: '^([^\p{Ll}(]{4,}?(?: \([^()]*\))?)(?:[™®] *|, | [-–—] | )(\p{Lu}?\p{Ll}\S* .*[^.])$'

# Finds the last of the ranks in a row that has a column for each stage of creation.
last_rank: '^.*\b(\pL+(?:\W+\d+)?)'
# Splits "Good [Monstrous]" and "Good/Monstrous".
second_rank: '^(.+?)\s*(?:[(\[](\W*\d*\W*\pL[^()\[\]]*(?:\(\d+\))?)[)\]]|/\s*(\pL[^/]*))$'
# Matches "116", "-5", "1,200", "20.0" or "82/100" at the start of text, and any digit that shows it to be a fraction.
amounts: '^[(\[]?((?:[-+−–—]|(?i:minus|negative))? ?\d+(?:,\d{3})*)(?:[.,]00?\b)?(?:\s*/\s*((?:[-+−–—]|(?i:minus|negative))? ?\d+)|\s*[(\[]((?:[-+−–—]|(?i:minus|negative))? ?\d+)[)\]])?[)\].]*(\d?)'
# Matches a minus sign, however it is written.
minus: '^\s*(?:[-−–—]|(?i:minus|negative))'
# Matches "(30)", which some people write for -30.
in_brackets: '^[(\[] ?[1-9]\d* ?[)\]]'
# Matches what a rank's reader passes over, though it may mean something: a sign before a number or at an end, or the star of a footnote.
stray_sign: '\*|^[-−–—]|[(\[] ?[-+−–—]|[-+−–—][)\]]?$'
# Matches a number that is given with the name of a rank: "Monstrous (66)".
named_amount: '^\pL[\pL -]*?[ (\[]*(\d+)[)\]]?$'
# Matches what divides names that stand on a line with no heading.
star_break: ' [*•·|] '

# Divides a header that has no bars or tabs.
header_break: '[\s/,.;:-]+'
# Matches a cell of a row that single spaces divide. It keeps "Shift X" and "Ex (20)" whole.
spaced_cell: '(?:(?i:shift|sh|class|cl) \w+|\S+)(?: +[(\[]\S+)*'

# Matches text that opens in quotes, and gives what is in them and what follows.
quoted_start: '(?s)^"((?:[^"]|"")*)"([^"].*|)$'

# Matches "2 Pistols".
counted: '^([2-9])(?: ?[x×])? (.+)$'
# Matches "(x2)" at the start of a description.
count_first: '^\(?[x×] ?([2-9])\b[):,\s]*'

# Matches where a name goes on to a remark, a count or a second name: "Eldritch Beams/Bolts", "Claws x2".
name_break: '\s*[(\[/,]|\s(?:and|or|by|via|through|&|-)\s|\s[x×]?\d'
# Matches the code that a book gives a power: "D1", "MCo5".
book_code: '\b\p{Lu}\pL{0,2}\d{1,2}\b'
# Splits a name at its word for a resistance or an immunity.
guarding: '^(?:(resist(?:ance|ant)?s?|protection)|immun(?:e|ity)|invulnerab(?:le|ility))\b(.*)|(.*)\b(?:(resistance)|immunity)$'

# Matches the end of the first sentence, and what follows it.
sentence_end: '(?:\pL{3}|[\d)])[.!]\s|\n\p{Lu}|$'
# Matches a word, a number or punctuation in the words about an entry.
token: 'vs\.|\pL+(?:[''’]\pL+)?|[+-]?\d+(?:,\d{3})*|[,;.:(!/]'
# Matches a kind of damage among those.
kind_token: 'kind_(\w+)'
# Joins a number to its unit, so that "7 areas" is not accounted for by a damage of 7.
measure: '(\d) (area|mile|mph|foot|yard|cs)\b'
# Matches a range, and not a speed or the area that is struck.
reach: '(?:^|, |(?:up to|out to|within|at|range|range of|kind_\w+|damage) )(\d{1,3}) area (?:range |away )?,'
