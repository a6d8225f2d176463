# What `tableside deck chess` looks for in a card's rules text.
#
# Each of `words` and `unless` is a POSIX extended regular expression, tried in any letter case on
# one ability at a time. Reminder text is gone by then, and ~ stands for the card itself. An ability
# counts if it matches one of the words and none of the exceptions.

combat:
  name: banding, first strike, flanking, flying, haste, protection, rampage, shadow or trample
  words:
    - '(^|[,;] )(banding|first strike|flanking|flying|haste|shadow|trample)($|[,;])'
    - '(^|[,;] )(protection from|rampage [0-9])'
  unless:
    # A sentence grants the ability, or has it only at times.
    - '[.:]'

every-type:
  name: makes it every creature type, and so a Wall
  words:
    - '(^|[,;] )changeling($|[,;])'
    - '^~ is every creature type'

tapping:
  name: has tapping in a cost
  words:
    - '^[^:"]*[{]T[}][^:"]*:'
    - '^[^:".]*tap [^:".]*untapped[^:".]*:'

mirroring:
  name: makes only mana that the deck has anyway
  words:
    - 'that a [a-z ]*you control could produce'
    - "in your commander's color identity"

inflatable:
  name: raises its own power or toughness
  words:
    - '~ (gets|[^.,"]* and gets) (an additional )?([+][1-9X][0-9]*/[-+][0-9X]+|[-+][0-9X]+/[+][1-9X][0-9]*)'
    - '~[^."]*, (you may have )?it gets? ([+][1-9X][0-9]*/[-+][0-9X]+|[-+][0-9X]+/[+][1-9X][0-9]*)'
    - '(^|[,:] |• )(attacking )?creatures you control get ([+][1-9X][0-9]*/[-+][0-9X]+|[-+][0-9X]+/[+][1-9X][0-9]*)'
    - '[+][0-9]/[+][0-9] counters? on ~'
    - '~ (attacks|blocks|becomes|deals|dealt|enters|is dealt|mutates)[^."]*([.] if you do, )?put [a-z ]*[+][0-9]/[+][0-9] counters? on it'
    - '(~|~[^"]*[,.] it) (enters|escapes)[^.,"]* with [^."]*[+][0-9]/[+][0-9] counters?'
    - 'exert ~[^"]* it gets [+][0-9]/[+][0-9]'
    - '~ (becomes|has) ([^.,"]* )?(base power|an? [0-9X]+/[0-9X]+)'
    - "(change|double|switch) ~'s (base )?power"
    - "~'s (power|toughness)[^.]* equal to"
    - '(~|it) (explores|connives|endures)'
    - '(^|[,;:] )(adapt|amplify|backup|bloodthirst|bushido|devour|fabricate|graft|modular) [0-9X]+'
    - '(^|[,;:] )(monstrosity|rampage|renown|tribute) [0-9X]+'
    - '^(level up|megamorph|outlast)'
    - '(^|[,;] )(dethrone|evolve|exalted|melee|prowess|ravenous|riot|sunburst)($|[,;])'
    - '(^|[,;] )(training|undying|unleash)($|[,;])'
  unless:
    # An ability in quotes is given to something else.
    - '(token|enchanted|equipped|other)[^"]*".*[+/].*"'

# Whether these reach the Pawn itself takes a reader, so they only warn.
boosting:
  name: raises some creature's power or toughness
  words:
    - '[^.:,"]*([+][1-9X][0-9]*/[-+][0-9X]+|[-+][0-9X]+/[+][1-9X][0-9]*)[^.,"]*'
    - '(bolster|frenzy) [0-9X]+'
  unless:
    - '(other|equipped|enchanted) '

banned:
  source: the Duelist original
  # The magazine calls its own list incomplete.
  names:
    - Ali from Cairo
    - Clone
    - Drop of Honey
    - Knowledge Vault
    - Millstone
    - Mirror Universe
    - Petra Sphinx
    - Ring of Ma'ruf
    - Shahrazad
    - Tawnos's Coffin
    - The Abyss
    - Time Vault
    - Winds of Change
  kinds:
    - name: damages or destroys creatures en masse
      words:
        - '(destroy|exile|sacrifices?) (all|each) [^.]*(creatures?|permanents?)'
        - 'damage [^.]*to each [^.]*creature'
        - '(all [a-z ,-]*creatures|creatures your opponents control|each [a-z -]*creature) gets? [-+][0-9X]+/-[1-9X][0-9]*'
      unless:
        - '(blocked by|blocking) ~'
        - 'prevent '
        - 'each of '
        - 'cards? (from|in) '
    - name: takes control of creatures
      words:
        - '(gains?|exchange) control of [^.]*(creature|permanent)s?'
        - 'creature[^.]* gains? control of (it|them)'
        - 'you control enchanted (creature|permanent)'
    - name: removes cards from graveyards
      words:
        - 'exiles? [^.:]*cards? [^.:]*(from|in) [^.:]*graveyards?'
        - "exiles? (all|each|target|that|their|your) ((player|opponent)'?s'? )?graveyards?"
    - name: forces a discard
      words:
        - '(player|opponent|controller)s? ([^.:,]* )?discards( [^.,]*)?'
      unless:
        - 'whenever (a player|an opponent) discards[^.]*\.$'
    - name: makes creatures, an ability that goes unused there
      words:
        - 'creates? [^.]*creature tokens?'
