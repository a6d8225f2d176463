# After Okabe and Ito's palette, lightened for a dark ground. Nothing sets red against green:
# gain is blue, and danger is vermilion and underlined.
theme: colour-blind
based-on: dark
roles:
  focus: bold 117/cyan
  key: bold 227/yellow
  gain: 117/cyan
  warning: bold 227/yellow
  danger: bold underline 202/red
  world: 43/cyan
  plane: 117/cyan
  enchantment: 175/magenta
  players: [117/cyan, 214/yellow, 231/white, 175/magenta, 36/blue, 227/yellow, 33/cyan, 248/white]
  charts: [214/yellow, 43/cyan, 175/magenta, 227/white, 117/blue]
