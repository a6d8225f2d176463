# Romus at the table; tableside-charts(5) explains the keys.
# No list of the set's cards survives, so each is named as it is played. A card that is out of play
# is an effect named after it, in the group that says where it is.
variant: romus
title: Romus
text: Aids for the Romus set. Tracks removed cards, Dual spells, Scriptures, Events and more.
do:
  - remind: Before play, each player may resolve an Event from hand, $you first and then clockwise

aids:
  - command: remove
    name: Remove a card
    text: The player's card is removed from the game, where a Wish can still reach it.
    card: Which card is removed?
    do:
      - &stop-tracking
        find: {name: $card, group: Dual cast once, owner: you}
        then: [end]
      - &end-scripture
        find: {name: $card, group: Scriptures}
        then: [end]
      - &list-as-removed
        effect: {name: $card, text: A Wish can fetch it., group: Removed, until: done}

  - command: singular
    name: Singular card hits a graveyard
    text: The player's Singular card is removed instead of staying there. A Wish can still reach it.
    card: Which Singular card?
    do:
      - find: {name: $card, group: Removed, owner: you}
        then:
          - refuse: $you has one $card, and it is removed already
      - *end-scripture
      - *list-as-removed

  - command: remove-entirely
    name: Remove a card entirely
    text: No Wish can reach it. This befalls any Dual spell or Event that goes to a graveyard.
    card: Which card is removed entirely?
    do:
      - *stop-tracking
      - *end-scripture
      - effect: {name: $card, text: No Wish can fetch it., group: Removed entirely, until: done}

  - command: wish
    name: Wish for a removed card
    text: The player takes back a card of theirs that was removed, but not entirely.
    card: Which card?
    do:
      - find: {name: $card, group: Removed, owner: you}
        then:
          - end
          - say: $you wishes for $card
        else:
          - &refuse-if-gone
            find: {name: $card, group: Removed entirely, owner: you}
            then:
              - refuse: $card was removed entirely, and nothing brings it back
          - find: {name: $card, group: Events played}
            then:
              - refuse: $card is an Event, which no Wish can reach
          - refuse: $you has no removed card named $card

  - command: dual
    name: Cast a Dual spell
    text: Its first cast shuffles it into its owner's library. Its second, by anybody, removes it.
    card: Which Dual spell?
    do:
      - *refuse-if-gone
      # Two decks may each hold a copy, so only the table knows whether it is the same card.
      - each: all
        do:
          - if: not again
            then:
              - find: {name: $card, group: Dual cast once, owner: player}
                then:
                  - if: player = you
                    then:
                      - set: {name: again, value: 1}
                    else:
                      - confirm:
                          question: Is it the same card that $player cast?
                          name: again
                          default: yes
                  - if: again
                    then:
                      - end
                      - effect:
                          name: $card
                          text: No Wish can fetch it.
                          group: Removed entirely
                          owner: player
                          until: done
      - if: again
        then:
          - remind: Remove $card from the game entirely
        else:
          - effect:
              name: $card
              text: Its next cast removes it entirely.
              group: Dual cast once
              until: done
          - remind: Shuffle $card into its owner's library

  - command: scripture
    name: Use a Scripture
    text: The player becomes its only user, whoever owns it, and picks its victim.
    card: Which Scripture?
    do:
      - *end-scripture
      - pick: {name: victim, from: opponents, or-none: nobody, question: "Who is its victim?"}
      - if: victim
        then:
          - ask:
              question: How much life does $victim lose as each turn begins?
              name: drain
              default: 0
          - effect:
              name: $card
              text: Only you have its effect.
              group: Scriptures
              until: done
              when: &drain-the-victim
                arrive:
                  - label: against $victim
                  - say: $you turns it on $victim
                each-turn-start:
                  - if: victim
                    then:
                      - lose: {to: victim, amount: drain}
                    else: [end]
        else:
          - effect: {name: $card, text: Only you have its effect., group: Scriptures, until: done}

  - command: malefic
    name: Use Malefic Knowledge
    text: It is shuffled into a library. While an opponent has it, they lose 1 life every turn.
    do:
      - find: {name: Malefic Knowledge, group: Scriptures}
        then: [end]
      - pick: {name: victim, question: "Whose library does it go into?"}
      - remind: $victim shuffles Malefic Knowledge into their library
      - if: victim != you
        then:
          - set: {name: drain, value: 1}
          - effect:
              name: Malefic Knowledge
              text: $victim loses 1 life as each turn begins, while it is in their hand or library.
              group: Scriptures
              until: done
              when: *drain-the-victim

  - command: event
    name: Resolve an Event
    text: Play it as it is drawn, active player first. Each Event resolves only once in a game.
    card: Which Event?
    do:
      - find: {name: $card, group: Events played}
        then:
          - refuse: $card has already resolved in this game
      - choose:
          question: How long does its effect last?
          default: 4
          options:
            - It is over at once
            - name: This turn
              do:
                - effect: {name: $card, text: Event in force.}
            - name: Until your next turn
              do:
                - effect: {name: $card, text: Event in force., until: your-next-turn}
            - name: The rest of the game
              do:
                - effect: {name: $card, text: Event in force., until: game}
      # Made last, so that ending the Event by name ends its effect and leaves it played.
      - effect:
          name: $card
          text: Removed entirely. Nobody can play it again.
          group: Events played
          until: game

  - command: schism
    name: Set a Schism colour
    text: The first colour a player uses in a turn, even to block, is their only one for that turn.
    do:
      - find: {name: Schism, owner: you}
        then:
          - refuse: $you already has a colour for this turn
          - end
      - choose:
          question: Which colour does $you use this turn?
          name: colour
          options: [White, Blue, Black, Red, Green, Gold, Colourless]
      - effect:
          name: Schism
          text: For spells, mana, attackers and blockers.
          when:
            arrive:
              - label: $colour only

  - command: horizon
    name: Start Event Horizon
    text: A contest of high and low cards for the whole game. The player calls the first round.
    do:
      - find: Event Horizon
        then:
          - refuse: Event Horizon is already being played
          - end
      # The caller owns the effect, so that the command zone shows whose call it is.
      - effect:
          name: Event Horizon
          text: Call high or low; all show a card. First to 4 points, or most after 7 rounds, wins.
          until: game
          counters: {round: 1}
          uses:
            - name: High
              do:
                - say: The call in round $round is high
                - pick:
                    name: scorer
                    from: &contenders who(round <= 7 or points = highest(points))
                    question: Round $round. Whose card has the highest mana value?
                    or-none: a tie
                    targeted: no
                - &score
                  count: {name: points, for: scorer}
                - &find-the-leaders
                  set: {name: leaders, value: who(points = highest(points))}
                - &win-or-pass-the-call
                  if: highest(points) >= 4 or (round >= 7 and leaders = 1)
                  then: &crown-the-leader
                    - end
                    - win: leaders
                  else:
                    - count: round
                    - hand-over: right
            - name: Low
              do:
                - say: The call in round $round is low
                - pick:
                    name: scorer
                    from: *contenders
                    question: Round $round. Whose card has the lowest mana value?
                    or-none: a tie
                    targeted: no
                - *score
                - *find-the-leaders
                - *win-or-pass-the-call
            - name: No cards are left
              do:
                - *find-the-leaders
                - if: leaders = 1
                  then: *crown-the-leader
                  else:
                    - end
                    - say: Event Horizon ends level, and the game goes on

  - command: thinning
    name: Play Thinning the Knowledge
    text: Every library is shuffled and turned face up.
    do:
      - remind: Everyone shuffles their library and turns it face up
      - effect:
          name: Thinning the Knowledge
          text: Libraries are face up. Draw from the top as usual.
          until: done
          due:
            leave: Turn the libraries face down.

  - command: vault
    name: Play Remwel's Vault
    text: The player's library is removed from the game, in one of the card's two versions.
    do:
      - choose:
          question: Which version of Remwel's Vault?
          default: 1
          options:
            - name: Draw from the library, and get it back
              do:
                - effect:
                    name: Remwel's Vault
                    text: Your library is removed until this leaves. You still draw from it.
                    until: done
                    due:
                      leave: Bring the library back into the game.
            - name: Play from the library, and never get it back
              do:
                - effect:
                    name: Remwel's Vault
                    text: Your library is removed for good. Play its cards as if from your hand.
                    until: done
                    when:
                      arrive:
                        - label: second version
                      leave:
                        - if: you
                          then:
                            - effect:
                                name: No Library
                                text: Your next draw loses the game, with no Spite Roll.
                                until: done
                                due:
                                  draw: You have no library, so drawing puts you out.
