# Chess Magic at the table; tableside-charts(5) explains the keys.
# Colours, Kings, Queens and Castling each take one line of the command zone, however many play.
variant: chess
title: Chess Magic
text: Two-colour decks built like chess sets. Tracks colours, Kings, Queens and Castling.
do:
  - effect:
      name: Chess Magic
      text: Pawns have haste. No legend rule. Wizards attack or block only if forced.
      owner: nobody
      until: game
      due:
        upkeep: You may exile a Pawn to raise your dead creature of its colour, tapped (no King).
  - effect:
      name: Castling
      text: Once a game each, at upkeep.
      owner: nobody
      until: game
      when:
        upkeep:
          - if: not castled
            then:
              - remind: >-
                  $you may castle: return a Rook to hand to put in the King or Queen of its colour,
                  or the King for its Rook, tapped
  - effect:
      name: Paris Mulligan
      text: Shuffle and draw one card fewer, as often as you like, until you keep.
      owner: nobody
  - find: Paris Mulligan
    then:
      - count: {name: cards, to: 7, for: all}

aids:
  - command: king
    key: K
    name: King dies
    text: The King goes from the battlefield to a graveyard, and the player loses half their life.
    do:
      - if: rule-king-loss-up
        then:
          - lose: half-up(max(life, 0))
        else:
          - lose: half-down(max(life, 0))

  - command: castle
    name: Castle
    text: Once a game, at upkeep, a Rook changes places with a King or Queen, or a King with a Rook.
    do:
      - find: Castling
        then:
          - if: castled
            then:
              - refuse: $you has already castled in this game
          - count: {name: castled, to: 1, for: you}
      - say: $you castles

  - command: colours
    name: Name the two colours
    text: Note the colours of the player's King's side and Queen's side.
    do:
      - choose:
          question: Which colour is $you's King's side?
          name: first
          options: [White, Blue, Black, Red, Green]
      - choose:
          question: Which colour is $you's Queen's side?
          name: second
          options:
            - {name: White, if: first != 1}
            - {name: Blue, if: first != 2}
            - {name: Black, if: first != 3}
            - {name: Red, if: first != 4}
            - {name: Green, if: first != 5}
      - find: Colours
        else:
          - effect:
              name: Colours
              text: The King's side, then the Queen's.
              owner: nobody
              until: game
      - find: Colours
        then:
          - label: {text: $first and $second, for: you}

  - command: name-king
    name: Name the King
    text: Note which card is the player's King.
    card: Which card is the King?
    do:
      - find: Kings
        else:
          - effect:
              name: Kings
              text: Losing yours costs half your life.
              owner: nobody
              until: game
      - find: Kings
        then:
          - label: {text: $card, for: you}
      - say: $card is $you's King

  - command: name-queen
    name: Name the Queen
    text: Note which card is the player's Queen.
    card: Which card is the Queen?
    do:
      - find: Queens
        else:
          - effect:
              name: Queens
              text: Sacrifice her and tap a King's-side creature to counter the King's removal.
              owner: nobody
              until: game
      - find: Queens
        then:
          - label: {text: $card, for: you}
      - say: $card is $you's Queen

  - command: mulligan
    name: Take a mulligan
    text: The player shuffles their hand in and draws one card fewer.
    do:
      - find: Paris Mulligan
        then:
          - if: cards = 0
            then:
              - refuse: $you has no cards left to mulligan
          - count: {name: cards, to: "max(cards - 1, 0)", for: you}
          - say: $you mulligans to $cards
        else:
          - refuse: Mulligans come just before the first turn, after any pools and decider
