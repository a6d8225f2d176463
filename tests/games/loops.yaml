chart: loops
title: Loops
dice: 1d5
rows:
  1:
    name: Treadmill
    text: Gain 1 life, for ever.
    do:
      - repeat: {while: yes, do: [gain: 1]}
  2:
    name: Hydra
    text: Roll twice more.
    do:
      - roll: {chart: loops, times: 2}
  3:
    name: Shadow
    text: Name a number and gain that much.
    do:
      - ask: {question: How much?, name: life, min: 1, max: 9}
      - gain: life
  4:
    name: Windfall
    text: Everybody gains a fortune.
    do:
      - gain: {to: all, amount: 999999999}
      - counter: {name: gold, amount: 999999999 * 2}
  5:
    name: Insomnia
    text: Every turn ends in its upkeep.
    do:
      - effect: {until: game, when: {each-upkeep: [end-turn]}}
